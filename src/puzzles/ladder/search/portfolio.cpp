#include "puzzles/ladder/search/portfolio.hpp"

#include <algorithm>
#include <utility>

namespace unstuck::ladder::search {
namespace {

constexpr std::int64_t shortest_turn = 200'000;

}  // namespace

void Portfolio::add(std::unique_ptr<Engine> engine, std::int64_t delay) {
    const auto earliest = std::ranges::min_element(members_, {}, &Member::virtual_time);
    const std::int64_t virtual_time = members_.empty() ? 0 : earliest->virtual_time;
    members_.push_back({.engine = std::move(engine), .delay = delay, .virtual_time = virtual_time});
}

void Portfolio::work(std::int64_t budget) {
    WorkCounter counter(bounds_);
    while (counter.spent() < budget && !bounds_.should_stop()) {
        Member* member = start_turn();
        if (member == nullptr) return;
        const std::int64_t before = counter.spent();
        const int weight = member->engine->weight(bounds_);
        const bool goes_on =
            member->engine->advance(shortest_turn + member->steps / 4, bounds_, counter);
        if (!goes_on) member->engine.reset();
        end_turn(*member, counter.spent() - before, weight, goes_on && !counter.stopped());
    }
}

Portfolio::Member* Portfolio::start_turn() {
    const std::scoped_lock lock(mutex_);
    const auto rank = [&](const Member& member) {
        return std::pair(member.delay > steps_, member.virtual_time);
    };
    Member* next = nullptr;
    for (Member& member : members_) {
        if (member.free && (next == nullptr || rank(member) < rank(*next))) next = &member;
    }
    if (next != nullptr) next->free = false;
    return next;
}

void Portfolio::end_turn(Member& member, std::int64_t steps, int weight, bool goes_on) {
    const std::scoped_lock lock(mutex_);
    steps_ += steps;
    member.steps += steps;
    member.virtual_time += 1 + steps / weight;
    member.free = goes_on;
}

}  // namespace unstuck::ladder::search

// The referee: the rules as stated, sharing nothing with any search.
#include <optional>

#include "base/format.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs {
namespace {

class Referee {
public:
    explicit Referee(const Tray& tray) : eggs_(tray.eggs()), count_(tray.size()) {}

    [[nodiscard]] int broken() const { return broken_; }

    // The egg that must hit next; nothing when every remaining turn passes.
    std::optional<int> next_turn() {
        while (turn_ < count_ && (!whole(turn_) || broken_ == count_ - 1)) ++turn_;
        return turn_ < count_ ? std::optional(turn_) : std::nullopt;
    }

    std::optional<Text> objection(Hit hit) {
        for (const int egg : {hit.held, hit.target}) {
            if (egg < 0 || egg >= count_) {
                return say("there is no egg {0}", "{0}번 계란은 없습니다", egg + 1LL);
            }
        }
        const std::optional<int> turn = next_turn();
        if (!whole(hit.held)) {
            return say("egg {0} is broken and cannot hit",
                       "{0}번 계란은 이미 깨져서 칠 수 없습니다", hit.held + 1);
        }
        if (!turn) return say("no turn is left", "남은 차례가 없습니다");
        if (hit.held != *turn) {
            return say("it is egg {0}'s turn, not egg {1}'s",
                       "{1}번이 아니라 {0}번 계란의 차례입니다", *turn + 1, hit.held + 1);
        }
        if (hit.target == hit.held) {
            return say("egg {0} cannot hit itself", "{0}번 계란은 자기 자신을 칠 수 없습니다",
                       hit.held + 1);
        }
        if (!whole(hit.target)) {
            return say("egg {0} is already broken", "{0}번 계란은 이미 깨졌습니다", hit.target + 1);
        }
        return std::nullopt;
    }

    void play(Hit hit) {
        eggs_[hit.held].durability -= eggs_[hit.target].weight;
        eggs_[hit.target].durability -= eggs_[hit.held].weight;
        broken_ += (whole(hit.held) ? 0 : 1) + (whole(hit.target) ? 0 : 1);
        ++turn_;
    }

private:
    [[nodiscard]] bool whole(int egg) const { return eggs_[egg].durability > 0; }

    std::vector<Egg> eggs_;
    int count_;
    int turn_ = 0;
    int broken_ = 0;
};

}  // namespace

Replay replay(const Tray& tray, std::span<const Hit> hits) {
    Referee referee(tray);
    for (std::size_t move = 0; move < hits.size(); ++move) {
        if (std::optional<Text> reason = referee.objection(hits[move])) {
            return {referee.broken(), Foul{move, *reason}};
        }
        referee.play(hits[move]);
    }
    if (const std::optional<int> turn = referee.next_turn()) {
        return {referee.broken(),
                Foul{std::nullopt,
                     say("egg {0} is whole and must still hit another egg",
                         "{0}번 계란이 깨지지 않았으므로 다른 계란을 쳐야 합니다", *turn + 1)}};
    }
    return {referee.broken()};
}

}  // namespace unstuck::eggs

#include "puzzles/eggs/search/local/annealer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

namespace unstuck::eggs::search {
namespace {

// These three are in units of a typical hit.
constexpr float first_temperature = 0.03F;
constexpr float last_temperature = 0.01F;
constexpr float fault_floor = 0.3F;

// Faults age once in this many steps for each egg.
constexpr int ageing_period = 10;
constexpr float urgency_rise = 0.2F;
constexpr float urgency_decay = 0.002F;

constexpr double fate_noise = 0.2;
constexpr int focused_percent = 60;
constexpr int guided_percent = 92;
constexpr int similar_percent = 50;
constexpr int fate_swap_percent = 4;
constexpr int single_percent = 20;
constexpr int exchange_percent = 50;

float typical_hit(std::span<const Egg> eggs) {
    double total = 0;
    for (const Egg& egg : eggs) total += std::min(egg.weight, egg.durability);
    return static_cast<float>(total / static_cast<double>(eggs.size()));
}

// Close to -ln(u) for a uniform u: a float's bits are nearly its logarithm.
float exponential_draw(Random& random) {
    const auto uniform = static_cast<float>(1 + random.below(1 << 16));
    constexpr auto top = std::bit_cast<std::int32_t>(65536.0F);
    return static_cast<float>(top - std::bit_cast<std::int32_t>(uniform)) * (0.693F / (1 << 23));
}

}  // namespace

Annealer::Annealer(std::span<const Egg> eggs, int goal, std::int64_t steps_per_egg,
                   std::shared_ptr<const Guide> guide, std::uint64_t seed)
    : eggs_(eggs),
      count_(static_cast<int>(eggs.size())),
      goal_(goal),
      steps_(steps_per_egg * count_),
      guide_(std::move(guide)),
      random_(seed),
      typical_hit_(typical_hit(eggs)),
      assignment_(eggs, static_cast<int>(fault_floor * typical_hit_)),
      by_weight_(count_),
      weight_ranks_(count_),
      records_(count_ + 1) {
    std::iota(by_weight_.begin(), by_weight_.end(), 0);
    std::ranges::sort(by_weight_, {}, [&](int egg) { return std::pair(eggs[egg].weight, egg); });
    for (int rank = 0; rank < count_; ++rank) weight_ranks_[by_weight_[rank]] = rank;
    choose_doomed();
    aim_afresh(by_weight_);
}

void Annealer::aim_afresh(std::span<const int> held_eggs) {
    for (const int held : held_eggs) {
        const int target = draw_target(held);
        assignment_.shift_damage(held, assignment_.target(held), target);
        assignment_.relink(held, target);
    }
    for (int egg = 0; egg < count_; ++egg) record_fault(egg, assignment_.fault(egg));
}

void Annealer::choose_doomed() {
    std::vector<double> toughness(count_);
    for (int egg = 0; egg < count_; ++egg) {
        toughness[egg] = guide_ ? fate_noise * random_.fraction() - guide_->break_chances[egg]
                                : eggs_[egg].durability;
    }
    doomed_first_ = by_weight_;
    std::ranges::sort(doomed_first_, {}, [&](int egg) { return std::pair(toughness[egg], egg); });
    for (int place = 0; place < goal_; ++place) assignment_.set_doomed(doomed_first_[place], true);
}

int Annealer::similar_in_weight(int egg) {
    const int reach = 1 + (std::max(3, count_ / 8) >> random_.below(3));
    const int rank = weight_ranks_[egg] + random_.between(-reach, reach);
    return rank >= 0 && rank < count_ ? by_weight_[rank] : random_.below(count_);
}

int Annealer::draw_target(int held) {
    const int current = assignment_.target(held);
    int target = 0;
    if (guide_ && !guide_->targets[held].empty() && random_.percent(guided_percent)) {
        target = random_.pick(guide_->targets[held]);
    } else if (current != assignment_.nobody() && random_.percent(similar_percent)) {
        target = similar_in_weight(current);
    } else {
        target = random_.below(count_);
    }
    return target == held ? assignment_.nobody() : target;
}

int Annealer::draw_hitter(int target, int rival) {
    if (guide_ && !guide_->hitters[target].empty() && random_.percent(guided_percent)) {
        return random_.pick(guide_->hitters[target]);
    }
    return rival != no_egg && random_.percent(similar_percent) ? similar_in_weight(rival)
                                                               : random_.below(count_);
}

int Annealer::some_hitter(int target) {
    const std::span<const int> hitters = assignment_.hitters(target);
    return hitters.empty() ? no_egg : random_.pick(hitters);
}

void Annealer::touch(int egg) {
    if (std::exchange(records_[egg].touched_in_step, step_) != step_) touched_.push_back(egg);
}

// At most once a step for each held egg.
void Annealer::retarget(int held, int to) {
    const Change change{held, assignment_.target(held), to == held ? assignment_.nobody() : to};
    changes_.push_back(change);
    assignment_.shift_damage(held, change.from, change.to);
    touch(held);
    touch(change.from);
    touch(change.to);
}

// One new hit. A rival that had the same target may take the freed one, or drive a third egg there.
void Annealer::propose_hits() {
    const bool focused = !faulty_.empty() && random_.percent(focused_percent);
    int held = focused ? random_.pick(faulty_) : random_.below(count_);
    const bool as_target = focused && random_.percent(50);
    const int target = as_target ? held : draw_target(held);
    const int rival = some_hitter(target);
    if (as_target) held = draw_hitter(target, rival);
    const int freed = assignment_.target(held);
    if (target == held || target == freed) return;
    retarget(held, target);

    const int kind = random_.below(100);
    if (rival == no_egg || kind < single_percent) {
        if (kind < single_percent / 3 && target != assignment_.nobody()) {
            retarget(target, random_.percent(50) ? held : draw_target(target));
        }
    } else if (kind < single_percent + exchange_percent) {
        retarget(rival, freed);
    } else {
        const int refuge = draw_target(rival);
        const int third = random_.percent(75) ? some_hitter(refuge) : no_egg;
        retarget(rival, refuge);
        if (third != no_egg && third != held && third != rival) retarget(third, freed);
    }
}

void Annealer::swap_fates(int doomed_place, int spared_place) {
    std::swap(doomed_first_[doomed_place], doomed_first_[spared_place]);
    assignment_.set_doomed(doomed_first_[doomed_place], true);
    assignment_.set_doomed(doomed_first_[spared_place], false);
}

void Annealer::step(float temperature) {
    changes_.clear();
    touched_.clear();
    const float allowance = temperature * exponential_draw(random_);
    if (goal_ == count_ || !random_.percent(fate_swap_percent)) {
        propose_hits();
        accept(allowance);
        return;
    }
    // Doom another egg instead, as a rule with the hitters of the two exchanged.
    const int doomed_place = random_.below(goal_);
    const int spared_place = random_.between(goal_, count_ - 1);
    const int one = doomed_first_[doomed_place];
    const int other = doomed_first_[spared_place];
    swap_fates(doomed_place, spared_place);
    touch(one);
    touch(other);
    if (random_.percent(75)) {
        for (const int hitter : assignment_.hitters(one))
            retarget(hitter, hitter == other ? one : other);
        for (const int hitter : assignment_.hitters(other))
            retarget(hitter, hitter == one ? other : one);
    }
    if (!accept(allowance)) swap_fates(doomed_place, spared_place);
}

// Keeps the changes if they add no more than `allowance` to the faults, or else undoes them.
bool Annealer::accept(float allowance) {
    const auto rise = [&](int egg, std::int64_t fault) {
        return records_[egg].urgency * static_cast<float>(fault - records_[egg].fault);
    };
    work_ += 20 * std::ssize(touched_) + 20;
    float least_rise = 0;
    for (const int egg : touched_) least_rise += rise(egg, assignment_.shortfall(egg));
    if (least_rise <= allowance) {
        for (const Change& change : changes_) assignment_.relink(change.held, change.to);
        new_faults_.clear();
        float total_rise = 0;
        for (const int egg : touched_) {
            total_rise += rise(egg, new_faults_.emplace_back(assignment_.fault(egg)));
            work_ += std::ssize(assignment_.hitters(egg));
        }
        if (total_rise <= allowance) {
            for (std::size_t index = 0; index < touched_.size(); ++index) {
                record_fault(touched_[index], new_faults_[index]);
            }
            return true;
        }
        for (const Change& change : changes_) assignment_.relink(change.held, change.from);
    }
    for (const Change& change : changes_)
        assignment_.shift_damage(change.held, change.to, change.from);
    return false;
}

void Annealer::record_fault(int egg, std::int64_t fault) {
    Record& record = records_[egg];
    if (record.fault == 0 && fault > 0) {
        record.place = static_cast<int>(faulty_.size());
        faulty_.push_back(egg);
    } else if (record.fault > 0 && fault == 0) {
        faulty_[record.place] = faulty_.back();
        records_[faulty_.back()].place = record.place;
        faulty_.pop_back();
    }
    record.fault = fault;
}

void Annealer::age_faults() {
    for (Record& record : records_) record.urgency -= (record.urgency - 1) * urgency_decay;
    for (const int egg : faulty_) records_[egg].urgency += urgency_rise;
    next_ageing_ = step_ + ageing_period * count_;
}

std::int64_t Annealer::advance() {
    const float progress = static_cast<float>(step_) / static_cast<float>(steps_);
    const float temperature =
        typical_hit_ * std::lerp(first_temperature, last_temperature, progress);
    work_ = 0;
    for (const std::int64_t end = std::min(steps_, step_ + 256); step_ < end; ++step_) {
        if (step_ >= next_ageing_) age_faults();
        step(temperature);
        if (!faulty_.empty()) continue;
        succeeded_ = goal_ != count_ - 1 || plan().broken >= goal_;
        work_ += 50 * count_;
        if (succeeded_) break;
        // The one spared egg passed although it was not alone.
        aim_afresh(std::span(doomed_first_).last(1));
    }
    return work_;
}

}  // namespace unstuck::eggs::search

// Backtracking: for each egg in turn try every whole target, and undo the hit afterwards.
// Up to (N - 1)^N plays, so this ends at about nine eggs.
#include "puzzles/eggs/rules/plain.hpp"

#include <cstdint>

namespace unstuck::eggs {
namespace {

class PlainSearch {
public:
    PlainSearch(const Tray& tray, SearchControl& control)
        : eggs_(tray.eggs()), count_(tray.size()), control_(control) {}

    Solution<Hit> run() {
        search(0);
        const bool proved = !stopped_ || best_ == count_;
        return {proved ? Outcome::solved(best_) : Outcome::stopped(best_, count_), best_hits_};
    }

private:
    void search(int held) {
        if (held == count_) {
            score_play();
            return;
        }
        bool has_hit = false;
        for (int target = 0; target < count_ && !stopped_; ++target) {
            if (target == held || !whole(held) || !whole(target)) continue;
            has_hit = true;
            hit(held, target);
            search(held + 1);
            undo_hit(held, target);
        }
        if (!has_hit) search(held + 1);  // the turn passes
    }

    void hit(int held, int target) {
        eggs_[held].durability -= eggs_[target].weight;
        eggs_[target].durability -= eggs_[held].weight;
        hits_.push_back({held, target});
    }

    void undo_hit(int held, int target) {
        eggs_[held].durability += eggs_[target].weight;
        eggs_[target].durability += eggs_[held].weight;
        hits_.pop_back();
    }

    void score_play() {
        int broken = 0;
        for (int egg = 0; egg < count_; ++egg) broken += whole(egg) ? 0 : 1;
        if (broken > best_) {
            best_ = broken;
            best_hits_ = hits_;
            control_.report(best_, count_);
        }
        if (++plays_ % 64 == 0) stopped_ = control_.should_stop();
    }

    [[nodiscard]] bool whole(int egg) const { return eggs_[egg].durability > 0; }

    std::vector<Egg> eggs_;
    int count_;
    SearchControl& control_;
    std::vector<Hit> hits_;
    std::vector<Hit> best_hits_;
    int best_ = -1;
    std::int64_t plays_ = 0;
    bool stopped_ = false;
};

}  // namespace

Solution<Hit> solve_plain(const Tray& tray, SearchControl& control) {
    return PlainSearch(tray, control).run();
}

}  // namespace unstuck::eggs

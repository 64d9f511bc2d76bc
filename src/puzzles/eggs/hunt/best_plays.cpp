#include "puzzles/eggs/hunt/best_plays.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace unstuck::eggs {
namespace {

enum class Plays { all, full_breaks };

class BestPlayWalk {
public:
    BestPlayWalk(std::span<const Egg> eggs, Plays plays, int most_calls)
        : count_(static_cast<int>(eggs.size())), plays_(plays), most_calls_(most_calls) {
        std::ranges::copy(eggs, eggs_.begin());
    }

    std::optional<BestPlayStats> run() {
        walk(0, everyone(), 0, 0);
        if (stats_.calls > most_calls_) return std::nullopt;
        stats_.breakable = std::popcount(ever_broken_);
        return stats_;
    }

private:
    // `whole` has a bit for each whole egg; `hits` and `turns` record the play so far.
    void walk(int held, unsigned whole, std::uint64_t hits, std::uint64_t turns) {
        if (++stats_.calls > most_calls_) return;
        if (plays_ == Plays::full_breaks && !may_break_all(held, whole)) return;
        if (held == count_) {
            count_play(everyone() & ~whole, hits, turns);
            return;
        }
        const unsigned others = whole & ~(1U << held);
        if (others == whole || others == 0) {
            const Turn pass = others == whole ? Turn::held_is_broken : Turn::no_target;
            walk(held + 1, whole, hits, turns | turn_bit(held, static_cast<int>(pass)));
            return;
        }
        for (unsigned left = others; left != 0; left &= left - 1) {
            const int target = std::countr_zero(left);
            const unsigned held_breaks = wear(held, eggs_[target].weight);
            const unsigned target_breaks = wear(target, eggs_[held].weight);
            const int kind = static_cast<int>(held_breaks + 2 * target_breaks);  // as in Turn
            walk(held + 1, whole & ~(held_breaks << held | target_breaks << target),
                 hits | turn_bit(held, target), turns | turn_bit(held, kind));
            wear(held, -eggs_[target].weight);
            wear(target, -eggs_[held].weight);
        }
    }

    // Each turn left brings two blows, and none is harder than the heaviest whole egg.
    [[nodiscard]] bool may_break_all(int held, unsigned whole) const {
        int heaviest = 0;
        for (unsigned left = whole; left != 0; left &= left - 1) {
            heaviest = std::max(heaviest, eggs_[std::countr_zero(left)].weight);
        }
        int spare_blows = 2 * std::popcount(whole >> held);
        for (unsigned left = whole; left != 0; left &= left - 1) {
            spare_blows -= (eggs_[std::countr_zero(left)].durability + heaviest - 1) / heaviest;
        }
        return spare_blows >= 0;
    }

    // 1 when the egg is broken afterwards.
    unsigned wear(int egg, int damage) { return (eggs_[egg].durability -= damage) <= 0 ? 1 : 0; }

    void count_play(unsigned broken, std::uint64_t hits, std::uint64_t turns) {
        ever_broken_ |= broken;
        const int score = std::popcount(broken);
        if (score > stats_.best) stats_ = {score, 0, hits, turns, 0, stats_.calls};
        if (score < stats_.best) return;
        ++stats_.best_plays;
        stats_.forced_hits &= hits;
        stats_.forced_turns &= turns;
    }

    [[nodiscard]] unsigned everyone() const { return (1U << count_) - 1; }

    std::array<Egg, official_eggs> eggs_{};
    int count_;
    Plays plays_;
    int most_calls_;
    unsigned ever_broken_ = 0;
    BestPlayStats stats_;
};

}  // namespace

std::optional<BestPlayStats> best_play_stats(std::span<const Egg> eggs, int most_calls) {
    return BestPlayWalk(eggs, Plays::all, most_calls).run();
}

std::optional<BestPlayStats> take_best_play_stats_full_breaks(std::span<const Egg> eggs,
                                                              int most_calls) {
    return BestPlayWalk(eggs, Plays::full_breaks, most_calls).run();
}

}  // namespace unstuck::eggs

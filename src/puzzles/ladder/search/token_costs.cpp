#include "puzzles/ladder/search/token_costs.hpp"

#include <algorithm>

namespace unstuck::ladder::search {
namespace {

// A million prices of any size cannot bring this down to half, nor make it overflow.
constexpr std::int64_t no_way = std::int64_t{1} << 60;

// Rounding a regret down keeps the bound true.
int regret_of(std::int64_t way, std::int64_t cheapest) {
    if (way > no_way / 2) return Regret::hopeless;
    return static_cast<int>(std::min<std::int64_t>(way - cheapest, Regret::hopeless - 1));
}

// Lets a token choose between its `way` home by staying and the way across.
inline Regret choose_way(std::int64_t& way, std::int64_t across) {
    const std::int64_t staying = way;
    way = std::min(staying, across);
    return {regret_of(staying, way), regret_of(across, way)};
}

// The two least regrets with which tokens can cross a place one way.
struct LeastRegrets {
    void offer(std::int64_t regret, int by_token) {
        second = std::min(second, std::max(regret, least));
        if (regret < least) token = by_token;
        least = std::min(least, regret);
    }
    [[nodiscard]] std::int64_t apart_from(int other) const {
        return other == token ? second : least;
    }

    std::int64_t least = no_way;
    std::int64_t second = no_way;
    int token = -1;
};

// A rung is crossed by two different tokens, one each way, and their regrets add up.
// `crossed` has each token's least regret after crossing rightwards, then leftwards.
Crossers crossers_within(const Window& window, const std::int64_t* crossed, std::int64_t slack) {
    LeastRegrets rightwards;
    LeastRegrets leftwards;
    for (int lane = 0; lane < window.count; ++lane) {
        rightwards.offer(crossed[2 * lane], lane);
        leftwards.offer(crossed[2 * lane + 1], lane);
    }
    Crossers crossers;
    for (int lane = 0; lane < window.count; ++lane) {
        if (crossed[2 * lane] + leftwards.apart_from(lane) > slack &&
            crossed[2 * lane + 1] + rightwards.apart_from(lane) > slack) {
            continue;
        }
        if (!crossers.possible) crossers.tokens.low = window.first + lane;
        crossers.tokens.high = window.first + lane;
        crossers.possible = true;
    }
    return crossers;
}

}  // namespace

std::size_t TokenCosts::bytes_needed(const TokenWindows& windows) {
    return 2 * sizeof(Regret) * windows.place_slots + sizeof(std::int64_t) * windows.strand_slots;
}

TokenCosts::TokenCosts(const Course& course, const TokenWindows& windows,
                       std::span<const int> prices, WorkCounter& counter)
    : windows_(windows),
      regrets_(std::make_unique_for_overwrite<Regret[]>(2 * windows.place_slots)),
      cheapest_(course.lines()) {
    // The cheapest way home for each token from each strand, working up from the bottom.
    std::vector<std::int64_t> ways(windows.strand_slots, no_way);
    const auto ways_from = [&](int strand, int token) {
        return &ways[windows.of_strand[strand].slot(token)];
    };
    for (int token = 0; token < course.lines(); ++token)
        *ways_from(course.home()[token], token) = 0;

    // A token that has crossed cannot cross again in that row, so it needs the ways from below.
    std::vector<std::int64_t> below_left;
    std::vector<std::int64_t> below_right;
    Window window_before;
    for (int index = course.place_count() - 1; index >= 0; --index) {
        const Window& window = windows.of_place[index];
        const Window shared = course.touches_next(index) ? window_before : Window{};
        window_before = window;
        if (window.count == 0) continue;
        std::int64_t* left = ways_from(course.places()[index].left_strand, window.first);
        std::int64_t* right = ways_from(course.places()[index].right_strand, window.first);
        below_right.swap(below_left);
        below_left.assign(left, left + window.count);
        for (int lane = 0; lane < window.count; ++lane) {
            const int token = window.first + lane;
            const std::int64_t landed =
                shared.holds(token) ? below_right[token - shared.first] : right[lane];
            Regret* regrets = &regrets_[2 * window.slot(token)];
            regrets[1] = choose_way(right[lane], left[lane] + rung_cost / 2 - prices[index]);
            regrets[0] = choose_way(left[lane], landed + rung_cost / 2 + prices[index]);
        }
        if (!counter.spend(20 + 5 * window.count)) return;
    }

    for (int token = 0; token < course.lines() && !token_stranded_; ++token) {
        cheapest_[token] = *ways_from(token, token);
        token_stranded_ = cheapest_[token] > no_way / 2;
        bound_ += cheapest_[token];
    }
}

std::vector<Crossers> TokenCosts::crossers(const Course& course, std::int64_t slack,
                                           WorkCounter& counter) const {
    // The least regret with which each token gets to each strand, working down from the top.
    std::vector<std::int64_t> least(windows_.strand_slots, no_way);
    const auto least_on = [&](int strand, int token) {
        return &least[windows_.of_strand[strand].slot(token)];
    };
    for (int token = 0; token < course.lines(); ++token) *least_on(token, token) = 0;

    std::vector<Crossers> found(course.place_count());
    std::vector<std::int64_t> crossed;
    for (int row = 0; row < course.rows(); ++row) {
        const auto for_each_place = [&](auto visit) {
            std::size_t passed = 0;
            for (int index = course.row_start(row); index < course.row_start(row + 1); ++index) {
                const Window& window = windows_.of_place[index];
                if (window.count == 0) continue;
                const Place& place = course.places()[index];
                crossed.resize(std::max(crossed.size(), passed + 2 * std::size_t(window.count)));
                visit(index, window, least_on(place.left_strand, window.first),
                      least_on(place.right_strand, window.first), &crossed[passed]);
                passed += 2 * std::size_t(window.count);
            }
            return counter.spend(static_cast<std::int64_t>(2 * passed));
        };
        for_each_place([&](int index, const Window& window, auto* left, auto* right, auto* over) {
            const Regret* regrets = &regrets_[2 * window.offset];
            for (int lane = 0; lane < window.count; ++lane) {
                over[2 * lane] = left[lane] + regrets[2 * lane].cross;
                over[2 * lane + 1] = right[lane] + regrets[2 * lane + 1].cross;
                left[lane] += regrets[2 * lane].stay;
                right[lane] += regrets[2 * lane + 1].stay;
            }
            found[index] = crossers_within(window, over, slack);
        });
        // Tokens that cross land only now, so that none crosses twice in a row.
        const bool going =
            for_each_place([](int, const Window& window, auto* left, auto* right, auto* over) {
                for (int lane = 0; lane < window.count; ++lane) {
                    right[lane] = std::min(right[lane], over[2 * lane]);
                    left[lane] = std::min(left[lane], over[2 * lane + 1]);
                }
            });
        if (!going) return {};
    }
    return found;
}

}  // namespace unstuck::ladder::search

#include "puzzles/ladder/search/prices.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>
#include <span>
#include <utility>

#include "base/vector_clones.hpp"

namespace unstuck::ladder::search {
namespace {

constexpr float far_away = 1e6F;
constexpr float highest_price_in_rungs = static_cast<float>(highest_price) / rung_cost;
constexpr float longest_price_step = 0.5F;
constexpr float momentum = 0.8F;

// Vectors pass by reference throughout: by value, their ABI would depend on the processor.
using Lanes [[gnu::vector_size(window_step * sizeof(float))]] = float;
struct alignas(sizeof(Lanes)) TokenBlock {
    Lanes cost;
};

// A polynomial stand-in for -T log(exp(-a / T) + exp(-b / T)), which cannot underflow.
struct SoftMinimum {
    explicit SoftMinimum(float temperature)
        : reach(8 * std::numbers::ln2_v<float> * temperature),
          scale(1 / (8 * reach * reach * reach)) {}

    [[gnu::always_inline]] void fold(Lanes& cost, const Lanes& other) const {
        const Lanes low = cost < other ? cost : other;
        const Lanes high = cost > other ? cost : other;
        Lanes overlap = (low - high) + reach;
        overlap = overlap > 0 ? overlap : Lanes{};
        overlap *= overlap;
        cost = low - overlap * overlap * scale;
    }

    // The soft minimum over the lanes of each.
    [[nodiscard, gnu::always_inline]] std::pair<float, float> of_lanes(const Lanes& one,
                                                                       const Lanes& other) const {
        Lanes both = __builtin_shufflevector(one, other, 0, 1, 2, 3, 8, 9, 10, 11);
        fold(both, __builtin_shufflevector(one, other, 4, 5, 6, 7, 12, 13, 14, 15));
        fold(both, __builtin_shufflevector(both, both, 2, 3, 0, 1, 6, 7, 4, 5));
        fold(both, __builtin_shufflevector(both, both, 1, 0, 3, 2, 5, 4, 7, 6));
        return {float{both[0]}, float{both[4]}};
    }

    float reach;
    float scale;
};

// One place's share of the tables, in blocks.
struct PlaceBlocks {
    int left_strand;
    int right_strand;
    int saved;
    int count;
};

struct PlaceBalance {
    float price;
    // What crossing here costs beyond a token's soft cheapest way, as a mean over both directions.
    float detour;
};

struct RowPass {
    std::span<const PlaceBlocks> places;
    PlaceBalance* balances;
    TokenBlock* on_strands;  // the costs from the side where this pass started
    TokenBlock* saved;       // beside each place, the costs that the last pass brought there
    float direction;         // 1 downwards, -1 upwards
    bool repricing;
};

// No way home uses two places of a row, so their prices can be balanced independently.
UNSTUCK_VECTOR_CLONES void balance_row(const RowPass pass, const SoftMinimum soft) {
    for (std::size_t index = 0; index < pass.places.size() && pass.repricing; ++index) {
        const PlaceBlocks& place = pass.places[index];
        if (place.count == 0) continue;
        const TokenBlock* left = pass.on_strands + place.left_strand;
        const TokenBlock* right = pass.on_strands + place.right_strand;
        const TokenBlock* beyond = pass.saved + place.saved;
        Lanes from_left = left[0].cost + beyond[1].cost;
        Lanes from_right = right[0].cost + beyond[0].cost;
        for (int block = 1; block < place.count; ++block) {
            soft.fold(from_left, left[block].cost + beyond[2 * block + 1].cost);
            soft.fold(from_right, right[block].cost + beyond[2 * block].cost);
        }
        const auto [rightwards, leftwards] = soft.of_lanes(from_left, from_right);
        const float balanced = pass.direction * (leftwards - rightwards) / 2;
        auto& [price, detour] = pass.balances[index];
        detour = (rightwards + leftwards + 1) / 2;
        price += std::clamp(balanced - price, -longest_price_step, longest_price_step);
        price = std::clamp(price, -highest_price_in_rungs, highest_price_in_rungs);
    }
    for (const PlaceBlocks& place : pass.places) {
        for (int block = 0; block < place.count; ++block) {
            pass.saved[place.saved + 2 * block] = pass.on_strands[place.left_strand + block];
            pass.saved[place.saved + 2 * block + 1] = pass.on_strands[place.right_strand + block];
        }
    }
    for (std::size_t index = 0; index < pass.places.size(); ++index) {
        const PlaceBlocks& place = pass.places[index];
        const float price = pass.direction * pass.balances[index].price;
        const TokenBlock* before = pass.saved + place.saved;
        for (int block = 0; block < place.count; ++block) {
            soft.fold(pass.on_strands[place.right_strand + block].cost,
                      before[2 * block].cost + (0.5F + price));
            soft.fold(pass.on_strands[place.left_strand + block].cost,
                      before[2 * block + 1].cost + (0.5F - price));
        }
    }
}

class Balancer {
public:
    Balancer(const Course& course, const TokenWindows& windows)
        : course_(course),
          windows_(windows),
          on_strands_(windows.strand_slots / window_step),
          saved_(
              std::make_unique_for_overwrite<TokenBlock[]>(2 * windows.place_slots / window_step)),
          head_starts_(course.lines()) {
        for (int index = 0; const Place& place : course.places()) {
            const Window& window = windows.of_place[index++];
            const auto block_on = [&](int strand) {
                return static_cast<int>(windows.of_strand[strand].slot(window.first) / window_step);
            };
            places_.push_back({block_on(place.left_strand), block_on(place.right_strand),
                               static_cast<int>(2 * window.offset / window_step),
                               window.count / window_step});
        }
    }

    // Each token starts with the head start that makes its whole flow one unit.
    bool pass(bool downwards, const SoftMinimum& soft, bool repricing,
              std::vector<PlaceBalance>& balances, WorkCounter& counter) {
        std::ranges::fill(on_strands_, TokenBlock{Lanes{} + far_away});
        for (int token = 0; token < course_.lines(); ++token) {
            const std::int64_t slot = end_slot(token, downwards);
            on_strands_[slot / window_step].cost[slot % window_step] = head_starts_[token];
        }
        for (int passed = 0; passed < course_.rows(); ++passed) {
            const int row = downwards ? passed : course_.rows() - 1 - passed;
            const int first = course_.row_start(row);
            const int count = course_.row_start(row + 1) - first;
            if (count == 0) continue;
            const std::span places(&places_[first], count);
            balance_row({places, &balances[first], on_strands_.data(), saved_.get(),
                         downwards ? 1.0F : -1.0F, repricing},
                        soft);
            if (!counter.spend(20 * count + 4 * (places.back().saved - places[0].saved)))
                return false;
        }
        soft_total_ = 0;
        for (int token = 0; token < course_.lines(); ++token) {
            const std::int64_t slot = end_slot(token, !downwards);
            const float arrived = on_strands_[slot / window_step].cost[slot % window_step];
            soft_total_ += arrived - head_starts_[token];
            head_starts_[token] = -arrived;
        }
        return true;
    }

    [[nodiscard]] double soft_total() const { return soft_total_; }

private:
    [[nodiscard]] std::int64_t end_slot(int token, bool top) const {
        return windows_.of_strand[top ? token : course_.home()[token]].slot(token);
    }

    const Course& course_;
    const TokenWindows& windows_;
    std::vector<PlaceBlocks> places_;
    std::vector<TokenBlock> on_strands_;
    std::unique_ptr<TokenBlock[]> saved_;
    std::vector<float> head_starts_;
    double soft_total_ = 0;
};

// Prices creep the same way for many trips, so carry each on by a share of its last move.
void push_on(std::vector<PlaceBalance>& balances, std::vector<PlaceBalance>& earlier) {
    for (std::size_t place = 0; place < balances.size(); ++place) {
        float& price = balances[place].price;
        price += momentum * (price - std::exchange(earlier[place].price, price));
    }
}

}  // namespace

std::vector<int> loop_prices(const Course& course) {
    const Loops loops(course.arrival());
    std::vector<int> prices(course.place_count());
    for (int index = 0; index < course.place_count(); ++index) {
        const Place& place = course.places()[index];
        const int loop = loops.loop_of[place.left_strand];
        if (loop != loops.loop_of[place.right_strand]) continue;
        const int length = loops.length[loop];
        const std::int64_t ahead =
            (loops.position[place.right_strand] - loops.position[place.left_strand] + length) %
            length;
        prices[index] = static_cast<int>(ahead * rung_cost / length) - rung_cost / 2;
    }
    return prices;
}

Relaxation balance_prices(const Course& course, const TokenWindows& windows, const Cooling& cooling,
                          std::vector<int>& prices, WorkCounter& counter) {
    std::vector<PlaceBalance> balances(prices.size());
    for (std::size_t place = 0; place < prices.size(); ++place) {
        balances[place] = {static_cast<float>(prices[place]) / rung_cost, far_away};
    }

    Balancer balancer(course, windows);
    std::vector<PlaceBalance> earlier = balances;
    for (int trip = 1; trip <= cooling.round_trips; ++trip) {
        const float cooled = static_cast<float>(trip) / static_cast<float>(cooling.round_trips);
        const SoftMinimum soft(cooling.hottest *
                               std::pow(cooling.coldest / cooling.hottest, cooled));
        // A pass reads the costs that the last one left, so changed prices need an extra pass.
        const bool pushing = trip > 2 && trip + 1 < cooling.round_trips;
        if (pushing) push_on(balances, earlier);
        if (trip == 2) earlier = balances;
        if ((trip == 1 || pushing) && !balancer.pass(false, soft, false, balances, counter)) break;
        if (!balancer.pass(true, soft, true, balances, counter)) break;
        if (!balancer.pass(false, soft, true, balances, counter)) break;
    }

    std::vector<float> flows(prices.size());
    for (std::size_t place = 0; place < prices.size(); ++place) {
        prices[place] = static_cast<int>(std::lround(balances[place].price * rung_cost));
        flows[place] =
            std::exp(std::clamp(-balances[place].detour / cooling.coldest, -30.0F, 0.0F));
    }
    return {std::move(flows), balancer.soft_total()};
}

// Moving the cut changes which ways home compete with one another. Charging each jump above the
// cut the difference between its strands' cheapest ways makes up for that exactly.
std::vector<int> prices_in_view(const Course& plain, const std::vector<int>& prices,
                                const TokenCosts& costs, const Course& viewed) {
    const View& view = viewed.view();
    const int sign = view.upside_down == view.mirrored ? 1 : -1;
    constexpr std::int64_t limit = std::int64_t{1} << 30;
    std::vector<int> moved(viewed.place_count());
    for (int row = 0; row < viewed.rows(); ++row) {
        const int first = viewed.row_start(row);
        const int count = viewed.row_start(row + 1) - first;
        if (count == 0) continue;
        const int board_row = viewed.on_board(viewed.places()[first]).row;
        for (int along = 0; along < count; ++along) {
            const int index =
                plain.row_start(board_row) + (view.mirrored ? count - 1 - along : along);
            const Place& place = plain.places()[index];
            std::int64_t price = prices[index];
            if (board_row < view.cut) {
                price += costs.cheapest()[place.right_strand] - costs.cheapest()[place.left_strand];
            }
            moved[first + along] = sign * static_cast<int>(std::clamp(price, -limit, limit));
        }
    }
    return moved;
}

}  // namespace unstuck::ladder::search

#include "puzzles/ladder/search/beam.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

namespace unstuck::ladder::search {
namespace {

using Token = std::uint16_t;

// A beam is trimmed at one and a half times its width, and one place can double it.
constexpr int slots_per_width = 3;
constexpr int steps_per_width = 128;
constexpr int fewest_steps = 1 << 16;
constexpr int buckets_per_width = 4;
// More could not be freed within the time allowed for stopping.
constexpr std::size_t most_beam_bytes = std::size_t{256} << 20;

struct BeamState {
    std::int64_t cost;      // the priced bound with the regrets so far
    std::uint64_t hash;     // of the tokens
    std::uint64_t blocked;  // the places still to come that touch a new rung
    int added;
    int missing;  // the cycle or inversion bound on the rungs still needed
    int slot;
    int last_step;
};

// What it takes to tell, from a state's slot alone, whether that state makes another needless.
struct SlotOwner {
    std::uint64_t hash;
    std::uint64_t blocked;
    int added;
    bool alive;
};

// The rungs of all states, as a tree.
struct TrailStep {
    int before;
    int place;
};

std::uint64_t token_hash(int strand, int token) {
    const std::uint64_t bits =
        (static_cast<std::uint64_t>(strand) << 16 | token) * 0x9E3779B97F4A7C15;
    return (bits ^ (bits >> 29)) * 0xBF58476D1CE4E5B9;
}

// A row has one such place at a time, or two neighbours while the sweep moves on between them.
std::uint64_t blocking_bit(const Place& place) {
    return std::uint64_t{1} << (2 * (place.row % most_diagonal_rows) + place.line % 2);
}

class Beam {
public:
    Beam(const Course& course, const TokenCosts& costs, const BeamShape& shape, Bounds& bounds,
         WorkCounter& counter)
        : course_(course), costs_(costs), shape_(shape), bounds_(bounds), counter_(counter) {
        // Reserving touches no memory, and spares a long copy that could not be interrupted.
        const std::size_t slots = std::size_t{slots_per_width} * shape.width + 2;
        tokens_.reserve(slots * course.lines());
        owners_.reserve(slots);
        states_.reserve(slots);
        trail_.reserve(fewest_steps + std::size_t{steps_per_width} * shape.width);
        buckets_.resize(256);

        const int slot = take_slot();
        std::iota(tokens_of(slot), tokens_of(slot) + course.lines(), 0);
        states_.push_back(
            {costs.bound(), 0, 0, 0, Loops(course.arrival()).cycle_bound(), slot, -1});
        enrol(states_[0]);
    }

    void sweep() {
        if (states_[0].missing == 0) bounds_.offer({});
        for (const int place : visiting_order()) {
            shape_.limit = std::min(shape_.limit, bounds_.ceiling());
            if (!counting_inversions_ && in_open_rows(place)) count_inversions();
            pass_place(place);
            if (counter_.stopped()) return;
            if (states_.empty()) break;
            if (std::ssize(states_) > shape_.width + shape_.width / 2) trim();
            if (buckets_.size() < 2 * states_.size()) rehash();
        }
        bounds_.raise_lower(std::min<std::int64_t>(least_dropped_rungs_, shape_.limit + 1));
    }

private:
    // A place comes after those above it that share a line, and after its left neighbour.
    [[nodiscard]] std::vector<int> visiting_order() const {
        std::vector<int> order(course_.place_count());
        std::iota(order.begin(), order.end(), 0);
        if (shape_.diagonal) {
            std::ranges::sort(order, {}, [&](int index) {
                const Place& place = course_.places()[index];
                return std::pair(place.row + place.line, place.row);
            });
        }
        return order;
    }

    void pass_place(int index) {
        const Place& place = course_.places()[index];
        const std::uint64_t place_bit = blocking_bit(place);
        const std::size_t count = states_.size();
        std::size_t kept = 0;
        for (std::size_t next = 0; next < count && counter_.spend(6); ++next) {
            BeamState state = states_[next];
            const Token* tokens = tokens_of(state.slot);
            const Regret right = costs_.on_right(index, tokens[place.right_strand]);
            if ((state.blocked & place_bit) != 0) {
                // The token on the left has just crossed, and is through with this row.
                state.cost += right.stay;
                owners_[state.slot].blocked = state.blocked &= ~place_bit;
                if (shape_.diagonal && viable(state)) merge_unblocked(state);
            } else {
                const Regret left = costs_.on_left(index, tokens[place.left_strand]);
                const std::int64_t crossed = state.cost + left.cross + right.cross;
                if (crossed <= cost_limit()) add_rung(state, index, crossed);
                state.cost += left.stay + right.stay;
            }
            if (viable(state)) {
                states_[kept++] = state;
            } else {
                release(state);
            }
        }
        states_.erase(states_.begin() + static_cast<std::ptrdiff_t>(kept),
                      states_.begin() + static_cast<std::ptrdiff_t>(count));
    }

    void add_rung(BeamState state, int index, std::int64_t cost) {
        const Place& place = course_.places()[index];
        const Token* parent = tokens_of(state.slot);
        const int left = parent[place.left_strand];
        const int right = parent[place.right_strand];
        counter_.spend(30 + course_.lines() / 8);
        state.cost = cost;
        ++state.added;
        const bool mends = counting_inversions_ ? left > right : in_one_cycle(parent, place);
        state.missing += mends ? -1 : 1;
        if (state.added + state.missing > shape_.limit) return;
        if (state.missing == 0) return offer_plan(state.last_step, index);
        const bool crowded = std::ssize(states_) > shape_.width && rank(state) > worst_rank_;
        if (crowded || trail_.size() == trail_.capacity()) return note_dropped(state);

        counter_.spend(60 + course_.lines() / 8);
        state.hash ^= token_hash(place.left_strand, left) ^ token_hash(place.left_strand, right) ^
                      token_hash(place.right_strand, right) ^ token_hash(place.right_strand, left);
        if (course_.touches_next(index)) state.blocked |= blocking_bit(course_.places()[index + 1]);
        state.slot = take_slot();
        Token* tokens = tokens_of(state.slot);
        std::copy_n(parent, course_.lines(), tokens);
        std::swap(tokens[place.left_strand], tokens[place.right_strand]);
        if (outdone(state)) return release(state);
        trail_.push_back({state.last_step, index});
        state.last_step = static_cast<int>(trail_.size()) - 1;
        enrol(state);
        states_.push_back(state);
    }

    // Walks from both strands at once, so that the shorter way round ends the walk.
    [[nodiscard]] bool in_one_cycle(const Token* tokens, const Place& place) const {
        const int* home = course_.home().data();
        for (int one = place.left_strand, other = place.right_strand;;) {
            one = home[tokens[one]];
            other = home[tokens[other]];
            if (one == place.right_strand || other == place.left_strand) return true;
            if (one == place.left_strand || other == place.right_strand) return false;
        }
    }

    [[nodiscard]] bool in_open_rows(int place) const {
        const int open_rows = course_.rows() - course_.first_open_row();
        return !shape_.diagonal && course_.places()[place].row >= course_.first_open_row() &&
               worth_counting_inversions(course_.lines(), open_rows);
    }

    void count_inversions() {
        counting_inversions_ = true;
        worst_rank_ = std::numeric_limits<std::int64_t>::max();
        const int lines = course_.lines();
        std::vector<int> on_line(lines);
        for (BeamState& state : states_) {
            if (!counter_.spend(lines * lines / 2)) return;
            state.missing = 0;
            for (int line = 0; line < lines; ++line) {
                const int token = on_line[line] = tokens_of(state.slot)[course_.home()[line]];
                state.missing +=
                    static_cast<int>(std::count_if(on_line.begin(), on_line.begin() + line,
                                                   [&](int before) { return before > token; }));
            }
        }
    }

    void offer_plan(int last_step, int last_place) {
        std::vector<int> plan{last_place};
        for (int step = last_step; step >= 0; step = trail_[step].before) {
            plan.push_back(trail_[step].place);
        }
        bounds_.offer(course_.on_board(plan));
        shape_.limit = std::min(shape_.limit, bounds_.ceiling());
    }

    [[nodiscard]] std::int64_t cost_limit() const { return std::int64_t{shape_.limit} * rung_cost; }

    [[nodiscard]] bool viable(const BeamState& state) const {
        return state.cost <= cost_limit() && state.added + state.missing <= shape_.limit &&
               owners_[state.slot].alive;
    }

    // Inversions are nearly exact; the cycle bound serves only to break near ties.
    [[nodiscard]] std::int64_t rank(const BeamState& state) const {
        return state.cost + (state.added + state.missing) *
                                (counting_inversions_ ? 8 * rung_cost : rung_cost / 4);
    }

    void trim() {
        const auto last_kept = states_.begin() + shape_.width - 1;
        std::ranges::nth_element(states_, last_kept, {},
                                 [&](const BeamState& one) { return rank(one); });
        worst_rank_ = rank(*last_kept);
        counter_.spend(25 * std::ssize(states_));
        for (; std::ssize(states_) > shape_.width; states_.pop_back()) {
            if (viable(states_.back())) note_dropped(states_.back());
            release(states_.back());
        }
    }

    void note_dropped(const BeamState& state) {
        const std::int64_t rungs =
            std::max<std::int64_t>(rungs_for(state.cost), state.added + state.missing);
        least_dropped_rungs_ = std::min(least_dropped_rungs_, rungs);
    }

    // True when a living state has the same tokens, no more rungs and no more places blocked.
    // When it is the other way round, the other state is marked to die.
    bool outdone(const BeamState& state) {
        const int slot = bucket(state.hash);
        SlotOwner& other = owners_[slot];
        if (slot == state.slot || !other.alive || other.hash != state.hash) return false;
        if (!std::equal(tokens_of(slot), tokens_of(slot) + course_.lines(),
                        tokens_of(state.slot))) {
            return false;
        }
        if (other.added <= state.added && (other.blocked & ~state.blocked) == 0) return true;
        other.alive = state.added > other.added || (state.blocked & ~other.blocked) != 0;
        return false;
    }

    void merge_unblocked(const BeamState& state) {
        if (outdone(state)) {
            owners_[state.slot].alive = false;
        } else {
            bucket(state.hash) = state.slot;
        }
    }

    // A bucket remembers one slot. Forgetting another only lets a twin live.
    int& bucket(std::uint64_t hash) { return buckets_[(hash >> 32) & (buckets_.size() - 1)]; }

    void enrol(const BeamState& state) {
        owners_[state.slot] = {state.hash, state.blocked, state.added, true};
        bucket(state.hash) = state.slot;
    }

    void rehash() {
        buckets_.assign(std::bit_ceil(buckets_per_width * states_.size()), 0);
        for (const BeamState& state : states_) bucket(state.hash) = state.slot;
    }

    Token* tokens_of(int slot) { return &tokens_[std::ptrdiff_t{slot} * course_.lines()]; }

    int take_slot() {
        if (free_slots_.empty()) {
            tokens_.resize(tokens_.size() + course_.lines());
            owners_.emplace_back();
            return static_cast<int>(owners_.size()) - 1;
        }
        const int slot = free_slots_.back();
        free_slots_.pop_back();
        return slot;
    }

    void release(const BeamState& state) {
        owners_[state.slot].alive = false;
        free_slots_.push_back(state.slot);
    }

    const Course& course_;
    const TokenCosts& costs_;
    BeamShape shape_;
    Bounds& bounds_;
    WorkCounter& counter_;

    std::vector<BeamState> states_;
    std::vector<Token> tokens_;
    std::vector<SlotOwner> owners_;
    std::vector<int> free_slots_;
    std::vector<int> buckets_;
    std::vector<TrailStep> trail_;
    bool counting_inversions_ = false;
    std::int64_t worst_rank_ = std::numeric_limits<std::int64_t>::max();
    std::int64_t least_dropped_rungs_ = std::numeric_limits<int>::max();
};

}  // namespace

int widest_beam(const Course& course, std::size_t memory_bytes) {
    if (course.lines() > std::numeric_limits<Token>::max()) return 0;
    const std::size_t slot_bytes = sizeof(BeamState) + sizeof(SlotOwner) + sizeof(int) +
                                   sizeof(Token) * course.lines() +
                                   2 * buckets_per_width * sizeof(int);
    const std::size_t width_bytes =
        slots_per_width * slot_bytes + steps_per_width * sizeof(TrailStep);
    return static_cast<int>(std::min(memory_bytes, most_beam_bytes) / width_bytes);
}

void sweep_beam(const Course& course, const TokenCosts& costs, const BeamShape& shape,
                Bounds& bounds, WorkCounter& counter) {
    Beam(course, costs, shape, bounds, counter).sweep();
}

}  // namespace unstuck::ladder::search

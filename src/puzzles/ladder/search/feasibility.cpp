#include "puzzles/ladder/search/feasibility.hpp"

#include <cadical.hpp>

#include <algorithm>
#include <limits>
#include <utility>

namespace unstuck::ladder::search {
namespace {

constexpr int always = 1;
constexpr int never = -always;
constexpr int satisfiable = 10;
constexpr int unsatisfiable = 20;

// With its share of variables, watches and learnt clauses.
constexpr std::size_t bytes_per_clause = 400;
// CaDiCaL cannot be interrupted while it collects or frees its clauses.
constexpr std::size_t most_clauses_to_stop_in_time = 400'000;
constexpr int steps_per_clause = 250;
// A conflict costs this, and a step more for every few clauses.
constexpr int steps_per_conflict = 5000;
constexpr int clauses_per_further_step = 2;
// Most boards are decided within this many, so every turn gets them.
constexpr int fewest_conflicts = 200;

int rung_variable(int place) { return always + 1 + place; }

// CaDiCaL 3 renamed this.
void reserve_variables(auto& solver, int count) {
    if constexpr (requires { solver.resize(count); }) {
        solver.resize(count);
    } else {
        solver.reserve(count);
    }
}

class BoundsTerminator : public CaDiCaL::Terminator {
public:
    explicit BoundsTerminator(const Bounds& bounds) : bounds_(bounds) {}
    bool terminate() override { return bounds_.should_stop(); }

private:
    const Bounds& bounds_;
};

}  // namespace

Feasibility::Feasibility(const Node& root, std::size_t memory_bytes)
    : root_(root),
      course_(root.course()),
      variables_(rung_variable(course_.place_count() - 1)),
      most_clauses_(static_cast<std::int64_t>(
          std::min(memory_bytes / bytes_per_clause, most_clauses_to_stop_in_time))) {}

Feasibility::~Feasibility() = default;

bool Feasibility::encode(WorkCounter& counter) {
    const TokenWindows windows(course_);
    // Few boards have less than a clause for each slot.
    if (windows.place_slots > most_clauses_) return false;
    const TokenCosts costs(course_, windows, root_.prices(), counter);
    if (counter.stopped()) return false;

    solver_ = std::make_unique<CaDiCaL::Solver>();
    solver_->set("quiet", 1);
    solver_->set("factor", 0);  // from version 3, it would claim variables of its own
    solver_->set("phase", 0);   // try without a rung first
    solver_->add(always);
    solver_->add(0);
    reserve_variables(*solver_, variables_);

    std::vector<Presences> on_strand(course_.lines());
    for (int token = 0; token < course_.lines(); ++token) on_strand[token] = {{token, always}};
    for (int index = 0; index < course_.place_count(); ++index) {
        const Place& place = course_.places()[index];
        const std::int64_t clauses_before = clauses_;
        encode_place(index, costs, on_strand[place.left_strand], on_strand[place.right_strand]);
        if (!counter.spend((clauses_ - clauses_before) * steps_per_clause) ||
            clauses_ > most_clauses_) {
            return false;
        }
    }
    return true;
}

// A token gets no variable where it could not get home, so at the bottom every token is home.
void Feasibility::encode_place(int index, const TokenCosts& costs, Presences& left,
                               Presences& right) {
    const int rung = rung_variable(index);
    if (course_.touches_next(index)) add_clause({-rung, -rung_variable(index + 1)});

    constexpr Presence end_mark{std::numeric_limits<int>::max(), never};
    left.push_back(end_mark);
    right.push_back(end_mark);
    const Presences old_left = std::exchange(left, {});
    const Presences old_right = std::exchange(right, {});
    auto on_left = old_left.begin();
    auto on_right = old_right.begin();
    for (int token = 0; (token = std::min(on_left->token, on_right->token)) != end_mark.token;) {
        const int was_left = on_left->token == token ? (on_left++)->literal : never;
        const int was_right = on_right->token == token ? (on_right++)->literal : never;
        const auto arrive = [&](Presences& side, int staying, int stay, int crossing, int cross) {
            const bool possible = (staying != never && stay != Regret::hopeless) ||
                                  (crossing != never && cross != Regret::hopeless);
            if (possible) side.push_back({token, ++variables_});
            encode_choice(possible ? variables_ : never, rung, crossing, staying);
        };
        const Regret from_left = costs.on_left(index, token);
        const Regret from_right = costs.on_right(index, token);
        arrive(left, was_left, from_left.stay, was_right, from_right.cross);
        arrive(right, was_right, from_right.stay, was_left, from_left.cross);
    }
    require_some(left);
    require_some(right);
}

void Feasibility::encode_choice(int result, int rung, int with_rung, int without_rung) {
    add_clause({-rung, -with_rung, result});
    add_clause({-rung, with_rung, -result});
    add_clause({rung, -without_rung, result});
    add_clause({rung, without_rung, -result});
    add_clause({with_rung, without_rung, -result});
}

// Implied by the other clauses, but far from easy to derive.
void Feasibility::require_some(const Presences& tokens) {
    for (const Presence& presence : tokens) solver_->add(presence.literal);
    solver_->add(0);
    ++clauses_;
}

void Feasibility::add_clause(std::initializer_list<int> literals) {
    if (std::ranges::find(literals, always) != literals.end()) return;
    for (const int literal : literals) {
        if (literal != never) solver_->add(literal);
    }
    solver_->add(0);
    ++clauses_;
}

bool Feasibility::advance(std::int64_t budget, Bounds& bounds, WorkCounter& counter) {
    if (bounds.has_plan() || (!solver_ && !encode(counter))) return false;
    const std::int64_t conflict_steps = steps_per_conflict + clauses_ / clauses_per_further_step;
    const std::int64_t conflicts =
        std::clamp<std::int64_t>(budget / conflict_steps, fewest_conflicts, 1 << 30);
    BoundsTerminator terminator(bounds);
    solver_->connect_terminator(&terminator);
    solver_->limit("conflicts", static_cast<int>(conflicts));
    const int result = solver_->solve();
    solver_->disconnect_terminator();
    if (result == 0) counter.spend(conflicts * conflict_steps);

    if (result == unsatisfiable) bounds.close();
    if (result == satisfiable) {
        std::vector<int> plan;
        for (int place = 0; place < course_.place_count(); ++place) {
            if (solver_->val(rung_variable(place)) > 0) plan.push_back(place);
        }
        bounds.offer(course_.on_board(plan));
    }
    return result == 0 && solver_->redundant() <= most_clauses_;
}

}  // namespace unstuck::ladder::search

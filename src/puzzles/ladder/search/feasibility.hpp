// SAT encoding: asks CaDiCaL whether there is any plan at all.
//
// Bounds cannot prove a board impossible when each token alone can get home, and a beam may find
// no plan on a crowded board. Clause learning is good at both, as the trouble is usually local.
// There is a variable for each place, and one for each token that can be on a strand after it.
// The clauses say exactly how tokens move, so the models are the plans, of any size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <vector>

#include "puzzles/ladder/search/engine.hpp"
#include "puzzles/ladder/search/node.hpp"
#include "puzzles/ladder/search/token_costs.hpp"

namespace CaDiCaL {  // NOLINT(readability-identifier-naming)
class Solver;
}

namespace unstuck::ladder::search {

// Offers one plan, or closes the bounds.
class Feasibility final : public Engine {
public:
    // `root` must outlive the engine, and have no stranded token.
    Feasibility(const Node& root, std::size_t memory_bytes);
    ~Feasibility() override;

    bool advance(std::int64_t budget, Bounds& bounds, WorkCounter& counter) override;
    [[nodiscard]] int weight(const Bounds& /*bounds*/) const override { return 4; }

private:
    struct Presence {
        int token;
        int literal;
    };
    using Presences = std::vector<Presence>;

    bool encode(WorkCounter& counter);
    void encode_place(int index, const TokenCosts& costs, Presences& left, Presences& right);
    void encode_choice(int result, int rung, int with_rung, int without_rung);
    void require_some(const Presences& tokens);
    void add_clause(std::initializer_list<int> literals);

    const Node& root_;
    const Course& course_;
    std::unique_ptr<CaDiCaL::Solver> solver_;
    int variables_ = 0;
    std::int64_t clauses_ = 0;
    std::int64_t most_clauses_;
};

}  // namespace unstuck::ladder::search

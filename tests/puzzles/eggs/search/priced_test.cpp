#include <algorithm>
#include <array>
#include <limits>

#include "puzzles/eggs/search/counting_bound.hpp"
#include "puzzles/eggs/search/priced/prover.hpp"
#include "puzzles/eggs/search/priced/split.hpp"
#include "puzzles/eggs/search/small/turn_search.hpp"
#include "puzzles/eggs/search/trays.hpp"
#include "support/properties.hpp"

namespace unstuck::eggs::search {
namespace {

RC_GTEST_PROP(EggsRowKernels, MatchAPlainLoopAtEveryWidth, ()) {
    Random random = any_random();
    const int cells = row_margin * random.between(1, 4);
    const int shift = random.between(-cells - 40, cells + 40);
    std::vector<std::int32_t> kept(cells);
    std::vector<std::int32_t> padded(cells + 2 * row_margin, 7);
    std::fill_n(padded.begin(), row_margin, -3);
    std::int32_t* const moved = &padded[row_margin];
    for (int cell = 0; cell < cells; ++cell) {
        kept[cell] = random.between(-99, 99);
        moved[cell] = random.between(-99, 99);
    }
    std::vector<std::int32_t> merged(cells);
    std::int32_t best_sum = std::numeric_limits<std::int32_t>::min();
    for (int cell = 0; cell < cells; ++cell) {
        const std::int32_t other = moved[std::clamp(cell + shift, -1, cells)];
        merged[cell] = std::max(kept[cell], other + 5);
        best_sum = std::max(best_sum, kept[cell] + other);
    }
    for (const RowKernels& kernels : supported_row_kernels()) {
        std::vector<std::int32_t> out(cells);
        kernels.merge(out.data(), kept.data(), moved, shift, 5, cells);
        RC_ASSERT(out == merged);
        RC_ASSERT(kernels.best_sum(kept.data(), moved, shift, cells) == best_sum);
    }
}

// Coarse cells half of the time, so that rounding matters.
int any_cell_count(Random& random) { return random.percent(50) ? random.between(1, 8) : 300; }

int choice_of(const Plan& game, int held) {
    return game.targets[held] == no_egg ? held : game.targets[held];
}

bool holds_game(const Choices& choices, const std::vector<Egg>& eggs, const Plan& game) {
    for (int held = 0; held < choices.size(); ++held) {
        if (!choices.allows(held, choice_of(game, held))) return false;
    }
    const std::vector<bool> broken = broken_by(eggs, game);
    for (int egg = 0; egg < choices.size(); ++egg) {
        if (choices.fate(egg) == (broken[egg] ? Fate::survives : Fate::breaks)) return false;
    }
    return true;
}

// A random set of games that holds `game`, at prices that start from another game.
Branch branch_around(const std::vector<Egg>& eggs, const Plan& game, Random& random) {
    const int count = static_cast<int>(eggs.size());
    Branch branch{Choices(count),
                  ConvexCombination(eggs, play_targets(eggs, std::vector(count, no_egg))), true};
    const int narrowing = random.pick(std::array{0, 30, 70, 100});
    const std::vector<bool> broken = broken_by(eggs, game);
    for (int held = 0; held < count; ++held) {
        if (random.percent(narrowing)) {
            branch.choices.set_fate(held, broken[held] ? Fate::breaks : Fate::survives);
        }
        for (int target = 0; target < count; ++target) {
            if (target != choice_of(game, held) && random.percent(narrowing))
                branch.choices.ban(held, target);
        }
    }
    return branch;
}

RC_GTEST_PROP(EggsPricedBound, HoldsForAnyGameLessTheLossOfAnyOfItsHits, ()) {
    Random random = any_random();
    const int count = random.between(1, 8);
    const auto eggs = any_tray(count, random);
    std::vector<int> preferred(count);
    for (int& choice : preferred) choice = random.below(count);
    const Plan game = fits_turn_search(eggs) && random.percent(70) ? search_turns(eggs)
                                                                   : play_targets(eggs, preferred);
    Branch branch = branch_around(eggs, game, random);
    const SearchOptions options;
    SearchControl control(options);
    PricedBound bound(eggs, any_cell_count(random), control);
    for (int round = 0; round < 10; ++round) {
        const std::int64_t value = *bound.tighten(branch, game.broken, RoundKind::ban_losers);
        std::int32_t largest_loss = 0;
        for (int held = 0; held < count; ++held) {
            largest_loss =
                std::max(largest_loss, bound.losses()[held * count + choice_of(game, held)]);
        }
        RC_ASSERT(value - largest_loss >= game.broken * bound.unit());
    }
    RC_ASSERT(holds_game(branch.choices, eggs, game));
}

TEST(EggsPricedBound, SeesWhatCountingMisses) {
    const auto eggs = family_tray("corr", 30, 1);
    const SearchOptions options;
    SearchControl control(options);
    PricedBound bound(eggs, official_value, control);
    Branch branch{Choices(30),
                  ConvexCombination(eggs, play_targets(eggs, std::vector(30, no_egg)))};
    std::int64_t lowest = std::numeric_limits<std::int64_t>::max();
    for (int round = 0; round < 80; ++round) {
        lowest = std::min(lowest, *bound.tighten(branch, 30, RoundKind::bound));
    }
    const int answer = *solve(Tray(eggs)).answer;
    EXPECT_EQ(lowest / bound.unit(), answer);
    EXPECT_GT(counting_bound(eggs), answer + 2);
}

RC_GTEST_PROP(EggsSplit, PutsEachGameOnOneSide, ()) {
    Random random = any_random();
    const auto eggs = any_tray(random.between(2, 4), random);
    const auto games = all_games(eggs);
    const Plan& seed_game = random.pick(games);
    Branch branch = branch_around(eggs, seed_game, random);
    const SearchOptions options;
    SearchControl control(options);
    PricedBound bound(eggs, official_value, control);
    for (int round = 0; round < 3; ++round)
        bound.tighten(branch, branch.choices.size(), RoundKind::bound);
    const Choices whole = branch.choices;
    const std::optional<Branch> other = split(eggs, branch);
    for (const Plan& game : games) {
        const int sides = (holds_game(branch.choices, eggs, game) ? 1 : 0) +
                          (other && holds_game(other->choices, eggs, game) ? 1 : 0);
        RC_ASSERT(sides == (holds_game(whole, eggs, game) ? 1 : 0));
        if (!other && sides == 1) RC_ASSERT(game.targets == seed_game.targets);
    }
}

struct TreeResult {
    Plan plan;
    int upper;
    bool abandoned;
};

// The proof tree with no counting bound and no local search, worked by two provers in turn.
TreeResult prove_alone(const std::vector<Egg>& eggs, int cells, std::size_t memory_bytes) {
    const SearchOptions options;
    SearchControl control(options);
    const int count = static_cast<int>(eggs.size());
    Bounds bounds(play_targets(eggs, std::vector(count, no_egg)), count, control);
    OpenBranches open(eggs, bounds, memory_bytes);
    Prover one(eggs, cells, open, bounds, control);
    Prover other(eggs, cells, open, bounds, control);
    while (!bounds.proved() && one.advance() + other.advance() > 0) continue;
    return {bounds.plan(), bounds.upper(), open.abandoned()};
}

RC_GTEST_PROP(EggsProofTree, MatchesPlainAlone, ()) {
    Random random = any_random();
    const auto eggs = any_tray(random.between(1, 5), random);
    const TreeResult result = prove_alone(eggs, any_cell_count(random), 1 << 20);
    RC_ASSERT(result.upper == plain_answer(eggs));
    RC_ASSERT(result.plan.broken == result.upper);
    RC_ASSERT(replays(eggs, result.plan));
}

TEST(EggsProofTree, StaysTrueWhenMemoryRunsOut) {
    Random random(1);
    int proved = 0;
    int abandoned = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const auto eggs = official_tray(6, random);
        const TreeResult result = prove_alone(eggs, 8, random.below(3'000));
        const int answer = plain_answer(eggs);
        ASSERT_GE(result.upper, answer) << "trial " << trial;
        ASSERT_TRUE(result.abandoned || result.plan.broken == answer) << "trial " << trial;
        ++(result.abandoned ? abandoned : proved);
    }
    EXPECT_GT(proved, 0);
    EXPECT_GT(abandoned, 0);
}

TEST(EggsProofTreeSlow, MatchesTheTurnSearchOnFullTrays) {
    Random random(2);
    for (int trial = 0; trial < 1'000; ++trial) {
        const auto eggs = official_tray(official_eggs, random);
        const TreeResult result = prove_alone(eggs, official_value, 1 << 20);
        ASSERT_EQ(result.upper, search_turns(eggs).broken) << "trial " << trial;
        ASSERT_EQ(result.plan.broken, result.upper) << "trial " << trial;
    }
}

}  // namespace
}  // namespace unstuck::eggs::search

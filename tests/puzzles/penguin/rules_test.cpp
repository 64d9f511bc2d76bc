#include <gmock/gmock.h>

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

#include "puzzles/penguin/families.hpp"
#include "puzzles/penguin/rules/referee.hpp"
#include "support/properties.hpp"

namespace unstuck::penguin {
namespace {

// The statement, word for word, on the links as given; a set of blocks is a bit mask.
class LiteralIce {
public:
    explicit LiteralIce(IceInput input) : input_(std::move(input)) {}

    [[nodiscard]] unsigned all() const { return (2U << input_.links.size()) - 1; }

    // What is still up after the blow; 0 when it is illegal.
    [[nodiscard]] unsigned after_blow(unsigned up, int block) const {
        if (block == input_.penguin || (up >> block & 1U) == 0) return 0;
        up &= ~(1U << block);
        const unsigned supports = (1U << input_.supports) - 1;
        if (std::popcount(reach(1U << input_.penguin, up) & supports) < 2) return 0;
        return reach(up & supports, up);
    }

    int most_blows(unsigned up) {
        if (known_.contains(up)) return known_[up];
        int most = 0;
        for (int block = 0; block <= std::ssize(input_.links); ++block) {
            if (const unsigned rest = after_blow(up, block))
                most = std::max(most, 1 + most_blows(rest));
        }
        return known_[up] = most;
    }

private:
    [[nodiscard]] unsigned reach(unsigned from, unsigned up) const {
        for (unsigned before = 0; before != from;) {
            before = from;
            for (const Link& link : input_.links) {
                const unsigned both = 1U << link.first | 1U << link.second;
                if ((up & both) == both && (from & both) != 0) from |= both;
            }
        }
        return from;
    }

    IceInput input_;
    std::map<unsigned, int> known_;
};

Ice ice_of(const IceInput& input) { return {input.supports, input.penguin, input.links}; }

IceInput any_ice(int most_blocks, Random& random) {
    const int family = random.below(std::ssize(generator().families));
    return random_ice(family, random.between(3, most_blocks), random);
}

bool both_methods_score(const Ice& ice, int answer) {
    return std::ranges::all_of(std::array{Method::fast, Method::plain}, [&](Method method) {
        const Solution<int> solution = solve(ice, {.method = method});
        const Replay played = replay(ice, solution.moves);
        return solution.answer == answer && !played.foul && played.score == answer;
    });
}

// Union-find says whether the links are legal, independently of the peel.
bool is_legal(const IceInput& input) {
    const auto joins_cleanly = [&](bool skip_penguin) {
        std::vector<int> leader(input.links.size() + 1);
        std::iota(leader.begin(), leader.end(), 0);
        const auto find = [&](int block) {
            while (leader[block] != block) block = leader[block] = leader[leader[block]];
            return block;
        };
        return std::ranges::all_of(input.links, [&](Link link) {
            if (skip_penguin && (link.first == input.penguin || link.second == input.penguin))
                return true;
            const auto [low, high] = std::minmax({find(link.first), find(link.second)});
            leader[high] = low;
            return low != high && (!skip_penguin || high >= input.supports);
        });
    };
    return joins_cleanly(false) && joins_cleanly(true);
}

bool is_accepted(const IceInput& input) {
    try {
        return ice_of(input).blocks() > 0;
    } catch (const InputError&) {
        return false;
    }
}

TEST(PenguinMethods, MatchTheLiteralSearchOnEveryTinyInput) {
    int legal = 0;
    for (int blocks = 3; blocks <= 6; ++blocks) {
        int inputs = blocks - 2;
        for (int block = 1; block < blocks; ++block) inputs *= blocks;
        // Each block but the last links to any block: every tree, and many things that are not.
        for (int code = 0; code < inputs; ++code) {
            IceInput input{2 + code % (blocks - 2), blocks - 1};
            for (int block = 0, rest = code / (blocks - 2); block + 1 < blocks;
                 ++block, rest /= blocks) {
                input.links.push_back({block, rest % blocks});
            }
            ASSERT_EQ(is_accepted(input), is_legal(input)) << blocks << " blocks, code " << code;
            if (!is_legal(input)) continue;
            LiteralIce literal(input);
            ASSERT_TRUE(both_methods_score(ice_of(input), literal.most_blows(literal.all())));
            ++legal;
        }
    }
    EXPECT_GT(legal, 300);
}

RC_GTEST_PROP(PenguinMethods, MatchTheLiteralSearch, ()) {
    Random random(test::any_between(0, 1 << 30));
    const IceInput input = any_ice(9, random);
    LiteralIce literal(input);
    RC_ASSERT(both_methods_score(ice_of(input), literal.most_blows(literal.all())));
}

RC_GTEST_PROP(PenguinReplay, DropsTheBlocksThatTheStatementDrops, ()) {
    Random random(test::any_between(0, 1 << 30));
    const IceInput input = any_ice(24, random);
    const LiteralIce literal(input);
    Referee referee(ice_of(input));
    for (unsigned up = literal.all(); up != 0;) {
        int block = random.below(std::ssize(input.links) + 1);
        for (int retry = 0; retry < 4 && literal.after_blow(up, block) == 0; ++retry) {
            block = random.below(std::ssize(input.links) + 1);
        }
        const unsigned expected = literal.after_blow(up, block);
        RC_ASSERT(referee.hammer(block).has_value() == (expected == 0));
        up &= ~(1U << block);
        for (const int fallen : referee.just_fallen()) up &= ~(1U << fallen);
        RC_ASSERT(expected == 0U || up == expected);
        up = expected;
    }
}

// Long enough that the peel cuts paths into chains.
TEST(PenguinPeel, AgreesWithUnionFindOnLongPaths) {
    Random random(1);
    for (int round = 0; round < 60; ++round) {
        IceInput input = random_ice(round % generator().families.size(), 12'000, random);
        const Ice ice = ice_of(input);
        for (const auto [first, second] : input.links) {
            ASSERT_TRUE((first != ice.penguin() && ice.inward(first) == second) ||
                        (second != ice.penguin() && ice.inward(second) == first));
        }
        ASSERT_TRUE(both_methods_score(ice, *solve(ice, {.method = Method::plain}).answer));
        input.links[random.below(11'999)].first = random.below(12'000);
        ASSERT_EQ(is_accepted(input), is_legal(input)) << round;
    }
}

TEST(PenguinTraps, TheLongestOfficialPath) {
    Random random(1);
    const IceInput path = random_ice(find_family(generator(), "path"), official_blocks, random);
    EXPECT_TRUE(both_methods_score(ice_of(path), 0));
}

}  // namespace
}  // namespace unstuck::penguin

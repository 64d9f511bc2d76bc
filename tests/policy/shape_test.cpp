// The maker and the shrinker, on shapes that are walked in this process.
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "input/cases.hpp"
#include "input/maker.hpp"
#include "input/shrinker.hpp"
#include "input/walker.hpp"
#include "policy/fakes.hpp"
#include "support/properties.hpp"

namespace unstuck::test {
namespace {

using input::Node;
using input::Shape;
using input::Walk;

void walk_one_case(Walk& walk) {
    const auto count = walk.integer(2, "n", 1, 50);
    walk.separator('\n');
    for (int index = 0; index < count; ++index) {
        walk.integer(3, formatted("a[{}]", index), -100, 100);
        walk.separator(index + 1 < count ? ' ' : '\n');
    }
}

void walk_cases(Walk& walk) {
    auto cases = walk.integer(1, "t", 1, 30);
    walk.separator('\n');
    while (cases-- > 0) walk_one_case(walk);
    walk.end();
}

void walk_edges(Walk& walk) {
    const auto nodes = walk.integer(1, "n", 2, 40);
    walk.separator(' ');
    auto edges = walk.integer(2, "m", 1, 60);
    walk.separator('\n');
    while (edges-- > 0) {
        const auto from = walk.integer(3, "u_i", 1, nodes);
        walk.separator(' ');
        walk.check(from != walk.integer(4, "v_i", 1, nodes));
        walk.separator('\n');
    }
    walk.end();
}

void walk_words_to_sentinel(Walk& walk) {
    for (int words = 0; walk.text(1, "word", "[a-c]{1,5}|END", true) != "END" && words < 99;)
        ++words;
    walk.end();
}

Shape learned(void (*form)(Walk&), std::vector<std::string_view> examples) {
    return {input::walker_of(form), examples};
}

const std::vector<Shape>& all_shapes() {
    static const std::vector<Shape> shapes{learned(walk_cases, {"2\n2\n5 -3\n1\n7\n"}),
                                           learned(walk_cases, {}),
                                           learned(walk_edges, {"3 2\n1 2\n3 2\n"}),
                                           learned(walk_words_to_sentinel, {"ab\nc\nEND\n"})};
    return shapes;
}

std::optional<Node> tree_in(const Shape& shape, std::string_view text) {
    return shape.read({&text, 1})[0];
}

TEST(Shape, AnInputIsATreeOfNamedValues) {
    const Node tree = tree_in(all_shapes()[0], "2\n2\n5 -3\n3\n7 8 9\n").value();
    ASSERT_EQ(tree.children.size(), 2U);
    EXPECT_EQ(tree.children[0].field.name, "t");
    const Node& second_case = tree.children[1].children.at(1);
    EXPECT_EQ(second_case.children.at(0).field.name, "n");
    const Node& values = second_case.children.at(1);
    EXPECT_EQ(values.kind, Node::Kind::list);
    EXPECT_EQ(values.children.at(2).field.name, "a");
    EXPECT_EQ(values.children.at(2).field.value, "9");
    EXPECT_FALSE(tree_in(all_shapes()[0], "1\n2\n5\n"));
    EXPECT_FALSE(tree_in(all_shapes()[2], "2 1\n2 2\n"));
}

TEST(Shape, AllThatIsMadeIsLegalAndRoundTrips) {
    for (const Shape& shape : all_shapes()) {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            input::Maker maker(shape, seed);
            std::vector<std::string> made = maker.small_inputs();
            EXPECT_GE(made.size(), 10U);
            EXPECT_EQ(made, input::Maker(shape, seed).small_inputs());
            for (std::string& large : maker.large_inputs()) made.push_back(std::move(large));
            for (const std::string& text : made) {
                const std::optional<Node> tree = tree_in(shape, text);
                ASSERT_TRUE(tree) << text;
                EXPECT_EQ(shape.write(*tree), text);
            }
        }
    }
}

TEST(Shape, LargeInputsReachTheGreatestSizes) {
    input::Maker maker(all_shapes()[2], 1);
    maker.small_inputs();
    EXPECT_THAT(maker.large_inputs(), Contains(::testing::StartsWith("40 60\n")));
}

TEST(Shape, ShrinkingStaysLegalAndEndsWhicheverStepsAreTaken) {
    Random random(1);
    for (const Shape& shape : all_shapes()) {
        const std::vector<std::string> made = input::Maker(shape, 7).small_inputs();
        for (int trial = 0; trial < 8; ++trial) {
            std::string text = random.pick(made);
            for (int steps = 0;; ++steps) {
                const std::vector<std::string> smaller = input::smaller_inputs(shape, text);
                if (smaller.empty()) break;
                text = random.pick(smaller);
                ASSERT_TRUE(tree_in(shape, text)) << text;
                ASSERT_LT(steps, 1000) << text;
            }
        }
    }
}

std::string smallest_with(const Shape& shape, std::string text,
                          const std::vector<std::string>& parts) {
    const auto fails = [&](const std::string& input) {
        return std::ranges::all_of(
            parts, [&](const std::string& part) { return holds_any(input, {part}); });
    };
    for (;;) {
        const std::vector<std::string> fewer = input::with_fewer_cases(shape, text);
        const auto next = std::ranges::find_if(fewer, fails);
        if (next == fewer.end()) return text;
        text = *next;
    }
}

RC_GTEST_PROP(Shape, CasesAreCutToTheOneOrTwoThatFail, ()) {
    const int count = any_between(2, 12);
    const int first = any_between(1, count);
    const int second = any_between(first, count);
    const auto case_of = [](int number) { return formatted("2\n-{0} {0}\n", number); };
    std::string text = formatted("{}\n", count);
    for (int number = 1; number <= count; ++number) text += case_of(number);
    RC_ASSERT(
        smallest_with(all_shapes()[0], text, {case_of(first), case_of(second)}) ==
        (first == second ? "1\n" + case_of(first) : "2\n" + case_of(first) + case_of(second)));
}

TEST(Shape, ASentinelStaysWithEachCase) {
    EXPECT_THAT(input::single_cases(all_shapes()[3], "ab\nc\nEND\n"),
                ElementsAre("ab\nEND\n", "c\nEND\n"));
}

}  // namespace
}  // namespace unstuck::test

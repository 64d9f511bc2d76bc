// What the maker and the shrinker do with a function's Shape.
#include "functions/statements.hpp"
#include "input/maker.hpp"
#include "input/shrinker.hpp"
#include "problems/function/inputs.hpp"
#include "problems/function/walker.hpp"

namespace unstuck::test {
namespace {

struct Shaped {
    explicit Shaped(const ProseCase& prose)
        : statement(statement_of(prose.limits, prose.table)),
          constraints(functions::assumptions_of(statement).constraints),
          example(functions::input_from(statement.examples[0].arguments)),
          shape(functions::walker_for(constraints, functions::Schema(statement)),
                std::array<std::string_view, 1>{example}) {}

    [[nodiscard]] bool is_legal(const std::string& input) const {
        return functions::first_broken(constraints, functions::arguments_in(input, statement)) ==
               nullptr;
    }

    functions::Statement statement;
    functions::Constraints constraints;
    std::string example;
    input::Shape shape;
};

TEST(FunctionShapes, MakeManyInputsThatAreLegalAndReadBack) {
    for (const ProseCase& prose : prose_cases) {
        const Shaped shaped(prose);
        const std::vector<std::string> inputs = functions::tiny_inputs(shaped.shape, 1);
        EXPECT_GE(inputs.size(), 20) << prose.limits;
        for (const std::string& input : inputs) {
            ASSERT_TRUE(shaped.is_legal(input)) << input;
            const auto values = shaped.shape.read(std::array<std::string_view, 1>{input})[0];
            ASSERT_TRUE(values) << input;
            ASSERT_EQ(shaped.shape.write(*values), input);
        }
    }
}

TEST(FunctionShapes, ShrinkToLegalInputsAndStop) {
    for (const ProseCase& prose : prose_cases) {
        const Shaped shaped(prose);
        std::string input = shaped.example;
        int steps = 0;
        for (std::vector<std::string> smaller;
             !(smaller = input::smaller_inputs(shaped.shape, input)).empty();
             input = smaller.front()) {
            for (const std::string& next : smaller) ASSERT_TRUE(shaped.is_legal(next)) << next;
            ASSERT_LT(++steps, 500) << input;
        }
        EXPECT_GT(steps, 0) << prose.limits;
    }
}

TEST(FunctionShapes, ReachTheGreatestTree) {
    const Shaped shaped(prose_cases[6]);
    input::Maker maker(shaped.shape, 1);
    maker.small_inputs();
    EXPECT_THAT(maker.large_inputs(), ::testing::Contains(::testing::StartsWith("1000\n")));
}

}  // namespace
}  // namespace unstuck::test

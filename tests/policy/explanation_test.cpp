// Conditions, relations, slips and the nearest passing input, for a problem that has a shape.
#include <algorithm>
#include <numeric>

#include "base/failure.hpp"
#include "input/maker.hpp"
#include "input/shrinker.hpp"
#include "input/walker.hpp"
#include "judge/diagnosis/explanations.hpp"
#include "judge/diagnosis/slowness.hpp"
#include "policy/fakes.hpp"
#include "report/text.hpp"

namespace unstuck::test {
namespace {

using ::testing::Not;
using ::testing::StartsWith;

// A count, and then that many values.
void walk_list(input::Walk& walk) {
    const long long count = walk.integer(1, "n", 1, 1000);
    for (int nth = 0; nth < count; ++nth) {
        walk.separator(nth == 0 ? '\n' : ' ');
        walk.integer(2, "a[i]", -1000, 1000);
    }
    walk.separator('\n');
}

Numbers numbers_in(std::string_view text) {
    Numbers numbers;
    for (const auto word : judge::words_of(text))
        numbers.push_back(static_cast<int>(*judge::integer_in(word)));
    return numbers;
}

int greatest_of(const Numbers& input) { return *std::max_element(input.begin() + 1, input.end()); }

class ShapedProblem : public judge::Problem {
public:
    ShapedProblem(void (*walk)(input::Walk&), std::function<std::string(const Numbers&)> solve,
                  std::vector<std::string_view> examples)
        : solve_(std::move(solve)), shape_(input::walker_of(walk), examples) {}

    bool is_broken = false;

    [[nodiscard]] const judge::ProblemInfo& info() const override { return info_; }
    judge::Round tests(std::uint64_t seed, int round) override {
        judge::Round made;
        for (const std::string& input : input::Maker(shape_, seed + round).small_inputs())
            made.tests.push_back({input, *answer(input)});
        return made;
    }
    std::optional<std::string> answer(std::string_view input) override {
        if (is_broken) throw Failure(verbatim("the reference is gone"));
        return solve_(numbers_in(input));
    }
    bool accepts(const judge::Test& test, std::string_view output) override {
        return judge::words_of(output) == judge::words_of(test.answer);
    }
    std::vector<std::string> smaller(std::string_view input) override {
        return input::smaller_inputs(shape_, input);
    }
    const input::Shape* shape() override { return &shape_; }

private:
    judge::ProblemInfo info_{"shaped", {}, 1, 64};
    std::function<std::string(const Numbers&)> solve_;
    input::Shape shape_;
};

class Explanation : public ::testing::Test {
protected:
    judge::Judgement judged(const std::function<int(const Numbers&)>& solve,
                            const judge::OnCounterexample& early = {}) {
        FakeProgram program = program_that([&](const Numbers& in) { return prints(solve(in)); });
        return judge::Judge(greatest_, options_).judge(program, {}, early);
    }
    std::string first_cause(const std::function<int(const Numbers&)>& solve) {
        return judged(solve).diagnosis.at(0).text.english;
    }

    static int from_zero(const Numbers& in) { return std::max(0, greatest_of(in)); }

    ShapedProblem greatest_{walk_list,
                            [](const Numbers& in) { return std::to_string(greatest_of(in)); },
                            {"3\n1 -2 5\n", "2\n7 7\n", "4\n1 2 3 4\n"}};
    judge::Options options_;
};

TEST_F(Explanation, TheSimplestConditionIsStatedWithItsCounts) {
    EXPECT_THAT(first_cause(from_zero),
                ::testing::MatchesRegex("It fails only when every value of a is negative: [0-9]+ "
                                        "of [0-9]+ such inputs, and none of [0-9]+ others."));
    EXPECT_THAT(first_cause([](const Numbers& in) { return in[0] == 1 ? 5000 : greatest_of(in); }),
                StartsWith("It fails only when n is 1:"));
}

TEST_F(Explanation, NothingIsSaidWhenNothingSimpleHolds) {
    const auto erratic = [](const Numbers& in) {
        const auto hash = std::hash<std::string>()(line_of(in));
        return greatest_of(in) + (hash % 3 == 0 ? static_cast<int>(hash % 7) - 3 : 0);
    };
    EXPECT_THAT(ids_of(judged(erratic).diagnosis), ElementsAre("first-difference"));
}

TEST_F(Explanation, RelationsHoldOverAllFailures) {
    EXPECT_THAT(first_cause([](const Numbers& in) { return greatest_of(in) + 1; }),
                StartsWith("It is always too high by 1 (all "));
    EXPECT_THAT(ids_of(judged([](const Numbers& in) { return in.back(); }).diagnosis),
                Contains("never-too-high"));
}

TEST_F(Explanation, TheNearestPassingInputIsOneValueAway) {
    const judge::Judgement judgement = judged(from_zero);
    EXPECT_EQ(judgement.failure()->trial.test.input, "1\n-1\n");
    EXPECT_EQ(judgement.failure()->nearest_passing->input, "1\n0\n");
}

TEST_F(Explanation, TheInputComesFirstAndOutlivesAFailedExplanation) {
    std::string start;
    const judge::Judgement judgement = judged(from_zero, [&](const judge::Judgement& so_far) {
        start = report::text_report(so_far, {}, false);
        greatest_.is_broken = true;
    });
    EXPECT_THAT(start, HasSubstr("Right answer: -1"));
    EXPECT_THAT(report::text_report(judgement, {}, false), StartsWith(start));
    EXPECT_EQ(judgement.verdict(), judge::Verdict::wrong_answer);
    EXPECT_THAT(ids_of(judgement.warnings), Contains("no-explanation"));
}

TEST_F(Explanation, AHintRunsNothingOnceTheInputIsFound) {
    options_.diagnose = false;
    bool is_found = false;
    const auto counted = [&](const Numbers& in) {
        EXPECT_FALSE(is_found);
        return from_zero(in);
    };
    const judge::Judgement judgement = judged(counted, [&](const auto&) { is_found = true; });
    EXPECT_THAT(judgement.diagnosis, IsEmpty());
    EXPECT_FALSE(judgement.failure()->nearest_passing);
}

TEST_F(Explanation, ASlipIsNamedOnlyIfItsRemedyMends) {
    const auto ids_for = [&](bool remedy_mends) {
        FakeProgram program(
            [&](const std::string& text, const Numbers& in) {
                return prints(remedy_mends && holds_any(text, {"best = -1000"}) ? greatest_of(in)
                                                                                : from_zero(in));
            },
            "count = 0\nbest = 0\n");
        return judge::Judge(greatest_, options_).judge(program).diagnosis;
    };
    EXPECT_EQ(ids_for(true).at(0).id, "start-too-high");
    EXPECT_EQ(ids_for(true).at(0).line, 2);
    EXPECT_THAT(ids_of(ids_for(false)), Not(Contains("start-too-high")));
}

TEST_F(Explanation, CasesThatFailOnlyTogetherAreCalledThat) {
    ShapedProblem echo(
        [](input::Walk& walk) {
            for (long long left = walk.integer(1, "t", 1, 10); walk.separator('\n'), left > 0;
                 --left)
                walk.integer(2, "x", 1, 9);
        },
        [](const Numbers& in) { return line_of({in.begin() + 1, in.end()}); },
        {"2\n1\n2\n", "3\n4\n5\n6\n"});
    FakeProgram program = program_that([](Numbers in) {
        std::partial_sum(in.begin() + 1, in.end(), in.begin() + 1);
        judge::Run run = prints(0);
        run.output = line_of({in.begin() + 1, in.end()});
        return run;
    });
    EXPECT_EQ(judge::Judge(echo, options_).judge(program).diagnosis.at(0).id, "state-not-reset");
}

TEST_F(Explanation, AVaryingAnswerIsCalledThatAndGetsNoEdit) {
    SumProblem problem;
    problem.round_size = 1;
    options_.fix = true;
    int runs = 0;
    FakeProgram program(
        [&](const std::string&, const Numbers& in) {
            return prints(sum_of(in) + (++runs % 5 == 0 ? 1 : 0));
        },
        "x = 1 + 2\n");
    const judge::Judgement judgement = judge::Judge(problem, options_).judge(program);
    EXPECT_THAT(ids_of(judgement.diagnosis), ElementsAre("changing-answer"));
    EXPECT_EQ(judgement.fix_search->edits_tried, 0);
}

TEST_F(Explanation, ALongRecursionOnAShortInputIsNotCalledEndless) {
    class Bare : public SumProblem {
        std::vector<std::string> smaller(std::string_view) override { return {}; }
    } bare;
    FakeProgram program =
        program_that([](const Numbers&) { return ends_as(judge::Ending::out_of_time, 1500); });
    const auto is_endless = [&](const char* input) {
        const judge::Trial time_out{
            {input, "1"}, ends_as(judge::Ending::out_of_time, 1500), judge::Verdict::time_limit};
        return judge::find_endless_input(time_out, true, program, bare, options_).has_value();
    };
    EXPECT_FALSE(is_endless("40\n"));
    EXPECT_TRUE(is_endless("2\n"));
}

TEST(SlowIdioms, NeedTheRightKindOfVariable) {
    const auto advice = [](Syntax syntax, const char* text, int line) {
        const auto remark = judge::idiom_remark(source_from("", syntax, text), {line});
        return remark ? remark->text.english : "";
    };
    EXPECT_THAT(advice(Syntax::python, "a = list(b)\nfor x in c:\n    if x in a: f()\n", 3),
                HasSubstr("keep a set"));
    EXPECT_EQ(advice(Syntax::python, "a = set(b)\nfor x in c:\n    if x in a: f()\n", 3), "");
    EXPECT_EQ(advice(Syntax::python, "a = list(b)\nfor x in a: f()\n", 2), "");
    EXPECT_EQ(advice(Syntax::python, "a.sort()\n", 1), "");
    EXPECT_THAT(advice(Syntax::java, "String s = t;\nfor (;;)\n  s += i;\n", 3),
                HasSubstr("StringBuilder"));
    EXPECT_THAT(
        advice(Syntax::cpp, "int f(vector<int> v) {\n  return 0;\n}\nint g() {\n  f(v);\n}\n", 5),
        HasSubstr("`v` by value"));
    EXPECT_THAT(advice(Syntax::python, "def f(n):\n    return f(n - 1) + f(n - 2)\n", 2),
                HasSubstr("memoise"));
}

void walk_graph(input::Walk& walk) {
    const long long nodes = walk.integer(1, "V", 2, 50);
    walk.separator(' ');
    for (long long left = walk.integer(2, "E", 1, 400); walk.separator('\n'), left > 0; --left) {
        const long long from = walk.integer(3, "u", 1, nodes);
        walk.separator(' ');
        walk.check(walk.integer(4, "v", 1, nodes) != from);
        walk.separator(' ');
        walk.integer(5, "w", 1, 99);
    }
}

TEST(LargeInputs, GraphsComeAsPathsAndStarsAtTheGreatestWeights) {
    const std::vector<std::string_view> examples{"3 2\n1 2 5\n2 3 1\n",
                                                 "4 3\n1 2 5\n4 3 1\n2 4 9\n"};
    const input::Shape shape(input::walker_of(walk_graph), examples);
    input::Maker maker(shape, 1);
    maker.small_inputs();
    const std::vector<std::string> large = maker.large_inputs();
    EXPECT_THAT(large, Contains(StartsWith("50 49\n1 2 99\n2 3 99\n")));
    EXPECT_THAT(large, Contains(StartsWith("50 49\n1 2 99\n1 3 99\n")));
    EXPECT_THAT(large, Contains(StartsWith("50 400\n")));
    EXPECT_FALSE(
        input::size_not_reached(shape, std::vector<std::string_view>(large.begin(), large.end())));
    EXPECT_EQ(input::size_not_reached(shape, examples)->name, "E");
    EXPECT_EQ(maker.share_of_top(4)->size, 100);
}

TEST(LargeInputs, ASizeIsSeenAfterALongFirstLine) {
    const auto text_then_list = [](input::Walk& walk) {
        walk.text(1, "s", "[a-c]{0,1000}", true);
        auto count = walk.integer(2, "m", 1, 30);
        walk.separator('\n');
        while (count-- > 0) walk.text(3, "command", "[LR]", true);
        walk.end();
    };
    std::vector<std::string_view> inputs{"ab\n2\nL\nR\n"};
    const input::Shape shape(input::walker_of(text_then_list), inputs);
    EXPECT_TRUE(input::size_not_reached(shape, inputs));
    std::string largest = std::string(1000, 'a') + "\n30\n";
    for (int line = 0; line < 30; ++line) largest += "L\n";
    inputs.emplace_back(largest);
    EXPECT_FALSE(input::size_not_reached(shape, inputs));
}

}  // namespace
}  // namespace unstuck::test

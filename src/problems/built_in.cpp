#include "problems/built_in.hpp"

#include "base/format.hpp"
#include "base/number_reader.hpp"
#include "judge/trial.hpp"

namespace unstuck::problems {
namespace {

std::string answer_line(int answer) { return formatted("{}\n", answer); }

std::vector<judge::Test> as_tests(std::vector<TestCase> cases) {
    std::vector<judge::Test> tests;
    tests.reserve(cases.size());
    for (TestCase& test : cases) {
        tests.push_back({std::move(test.input), answer_line(test.expected), judge::Origin::hunt,
                         test.cost, std::move(test.purpose)});
    }
    return tests;
}

judge::Model model_of(const TestPlan& plan, std::initializer_list<KnownMistake> mistakes,
                      std::uint64_t changes) {
    judge::Model model;
    for (const KnownMistake& known : mistakes) {
        model.mistakes.push_back({std::string(known.id), known.text, known.remedy});
        changes |= known.change;
    }
    model.output = [&plan, changes](std::string_view input) -> std::optional<std::string> {
        const std::optional<int> output = plan.model_output(changes, input);
        if (!output) return std::nullopt;
        return *output == starting_value ? "" : answer_line(*output);
    };
    return model;
}

Text moves_phrase(const Plan& plan, const Rules& rules) {
    std::vector<std::string> moves;
    for (std::size_t move = 0; move < plan.size(); ++move) {
        std::vector<std::string> numbers;
        for (const int number : plan[move]) numbers.push_back(std::to_string(number + 1));
        moves.push_back(joined(numbers, " "));
    }
    if (moves.empty()) return {};
    return say(", by the moves ({0}) {1}", " (방법: {1}. 각 수의 뜻: {0})", rules.move_format,
               joined(moves, ", "));
}

}  // namespace

BuiltIn::BuiltIn(const Puzzle& puzzle)
    : puzzle_(puzzle),
      info_{std::string(puzzle.name),
            puzzle.title,
            static_cast<double>(puzzle.time_limit_seconds),
            puzzle.memory_limit_mib,
            judge::AnswerForm::one_integer,
            judge::Origin::hunt} {
    info_.value_names = puzzle.rules().value_names;
}

judge::Round BuiltIn::tests(std::uint64_t seed, int round) {
    return {as_tests(puzzle_.test_plan().tests(seed, round))};
}

std::optional<std::string> BuiltIn::answer(std::string_view input) {
    return answer_line(*puzzle_.rules().read(input, {}, {})->solve({.with_moves = false}).answer);
}

bool BuiltIn::accepts(const judge::Test& test, std::string_view output) {
    return trimmed(output) == trimmed(test.answer);
}

std::string BuiltIn::tidied(std::string_view text) {
    puzzle_.rules().read(text, {.limits = Limits::official}, {});
    return NumberReader(text, {}, puzzle_.rules().header_numbers).in_strict_layout();
}

std::vector<std::string> BuiltIn::smaller(std::string_view input) {
    return puzzle_.test_plan().smaller(input);
}

// Two mistakes at once come with no variation: there would be thousands of such models.
std::vector<judge::Model> BuiltIn::models(int mistakes) {
    const TestPlan& plan = puzzle_.test_plan();
    // The styles to try: none, each variation and, for a lone mistake, each two of them.
    std::vector<std::uint64_t> styles{0};
    styles.insert(styles.end(), plan.variations.begin(), plan.variations.end());
    for (auto one = plan.variations.begin(); mistakes == 1 && one != plan.variations.end(); ++one) {
        for (auto other = plan.variations.begin(); other != one; ++other)
            styles.push_back(*one | *other);
    }
    std::vector<judge::Model> models;
    for (const std::uint64_t style : styles) {
        for (auto first = plan.mistakes.begin(); first != plan.mistakes.end(); ++first) {
            if (mistakes == 1) models.push_back(model_of(plan, {*first}, style));
            for (auto second = plan.mistakes.begin(); mistakes == 2 && second != first; ++second)
                models.push_back(model_of(plan, {*second, *first}, style));
        }
    }
    return models;
}

std::vector<judge::Test> BuiltIn::probes() { return as_tests(puzzle_.test_plan().probes()); }

Text BuiltIn::describe(std::string_view input) { return puzzle_.test_plan().describe(input); }

std::optional<judge::Illustration> BuiltIn::illustrate(std::string_view input, bool with_search) {
    const std::unique_ptr<Case> checked = puzzle_.rules().read(input, {}, {});
    const Plan plan = judge::fits_on_screen(input) ? checked->solve({}).plan : Plan{};
    return judge::Illustration{moves_phrase(plan, puzzle_.rules()),
                               checked->illustrate({.with_search = with_search})};
}

}  // namespace unstuck::problems

#pragma once

#include <optional>

#include "judge/problem.hpp"
#include "problems/grammar/maker.hpp"
#include "problems/outside/problem_programs.hpp"

namespace unstuck::problems {

// A problem from a folder or from loose files. Round 0 holds its own tests, and rounds 1 and 2 the
// small and the large inputs that are made from its validator.
class OutsideProblem final : public judge::Problem {
public:
    OutsideProblem(ProblemFiles files, bool sandboxed, int threads);

    // Throws Failure when the problem cannot be judged. Call it before anything else but
    // objection().
    void prepare();

    // Why the validator refuses an input. Throws Failure when there is no validator that runs.
    std::optional<std::string> objection(std::string_view input);

    [[nodiscard]] const judge::ProblemInfo& info() const override { return files_.info; }
    [[nodiscard]] int standard_rounds() const override { return 3; }
    std::vector<judge::Test> tests(std::uint64_t seed, int round) override;
    std::optional<std::string> answer(std::string_view input) override;
    bool accepts(const judge::Test& test, std::string_view output) override;
    bool vouches_for(const judge::Test& test) override;
    std::string tidied(std::string_view text) override;
    std::vector<std::string> smaller(std::string_view input) override;
    std::vector<Remark> caveats(bool has_passed) override;

private:
    std::vector<judge::Test> own_tests(std::uint64_t seed);
    void check_reference(const std::vector<judge::Test>& tests);
    std::vector<judge::Test> made_tests(const std::vector<std::string>& inputs);
    // Null where there is no validator to learn from.
    const grammar::Grammar* learned_grammar();
    ProblemPrograms::Validation validate(std::string_view input);

    ProblemFiles files_;
    ProblemPrograms programs_;
    std::vector<judge::Test> given_;     // with the answers that the folder holds
    std::vector<std::string> examples_;  // short inputs to learn the grammar from
    std::optional<grammar::Grammar> grammar_;
    std::optional<grammar::Maker> maker_;
    std::optional<Text> grammar_trouble_;
    std::int64_t grammar_ms_ = 0;  // spent on its present task
    std::size_t tests_beyond_samples_ = 0;
    bool has_dropped_failure_ = false;
};

// Without a byte order mark, carriage returns or blanks at the ends of lines, and with a last line
// feed.
std::string tidied_input(std::string_view text);

}  // namespace unstuck::problems

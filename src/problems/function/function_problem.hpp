// A problem whose solution is a function, from its statement and any references.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <set>
#include "input/shape.hpp"
#include "judge/problem.hpp"
#include "problems/function/assumptions.hpp"
#include "problems/function/function_program.hpp"
#include "problems/function/panel.hpp"

namespace unstuck::functions {

// A source's name gives its language to the Toolchain, so it needs its extension.
struct FunctionFiles {
    Statement statement;
    std::vector<Source> references{};  // which must agree on an input before it counts
    std::optional<Source> constraints{};
    std::optional<Source> validator{};  // with a function `valid` of the same arguments
    std::optional<problems::Code> generator{};
    std::vector<problems::StoredTest> tests{};
    // One of the programs to be judged. Its parameters settle what the table leaves open.
    std::optional<Source> learner{};
    double tolerance = 1e-6;
    bool has_time_limit = false;  // the user has set one, in place of the reference's measure
};

class FunctionProblem final : public judge::Problem {
public:
    // Throws Failure for files that do not fit each other. It runs nothing yet.
    FunctionProblem(FunctionFiles files, problems::Toolchain& toolchain, problems::Store& store);

    // A learner's program, which must not outlive this. Throws Failure if it has no fitting
    // function.
    std::unique_ptr<judge::Program> open(const Source& source, const OpenProgram& open_program);

    // Changes with anything that the tests depend on.
    [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }

    [[nodiscard]] const judge::ProblemInfo& info() const override { return info_; }
    // The examples, and then tiny, varied and the greatest inputs.
    [[nodiscard]] int standard_rounds() const override { return 4; }
    judge::Round tests(std::uint64_t seed, int round) override;
    std::optional<std::string> answer(std::string_view input) override;
    std::vector<std::optional<std::string>> answers(
        std::span<const std::string_view> inputs) override;
    bool accepts(const judge::Test& test, std::string_view output) override;
    std::optional<judge::Loss> doubt_about(const judge::Test& test) override;
    std::string tidied(std::string_view text) override;
    std::vector<std::string> smaller(std::string_view input) override;
    const input::Shape* shape() override;
    Text describe(std::string_view input) override;
    std::vector<Remark> remarks_on(const judge::Trial& failure) override;

private:
    // Longer inputs are costly to run and to keep.
    static constexpr std::size_t most_short_bytes = 20'000;

    // A round, with the time that the references needed for its slowest test.
    struct Pack {
        judge::Round round{};
        std::int64_t reference_ms = 0;

        void visit(auto& stream) { stream(round, reference_ms); }
    };

    Pack make_pack(std::uint64_t seed, int round);
    void add_stored(Pack& pack);
    std::vector<judge::Test> generated(std::uint64_t seed);
    void add_answered(std::vector<judge::Test> tests, Pack& pack, bool are_tiny = false);
    std::vector<Ruling> rulings(std::span<const std::string_view> inputs, bool are_tiny);
    [[nodiscard]] bool is_plausible(const std::string& answer) const;
    [[nodiscard]] std::int64_t time_limit_ms(Syntax syntax) const;

    FunctionFiles files_;
    const Statement& statement_;
    Assumptions assumptions_;
    problems::Toolchain& toolchain_;
    problems::Store& store_;
    Panel panel_;
    judge::ProblemInfo info_{};
    std::string fingerprint_;
    std::vector<std::string>
        promises_;              // lines that rule inputs out in ways that we could not read
    bool returns_int_ = false;  // the site's answers all fit 32 bits
    std::int64_t reference_ms_ = 0;
    std::optional<input::Shape> shape_;
    std::set<std::size_t> given_;  // hashes of the inputs that are not of our making
    std::map<std::string, std::optional<std::string>, std::less<>> answers_;
};

}  // namespace unstuck::functions

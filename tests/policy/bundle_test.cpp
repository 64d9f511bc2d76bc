// What a bundle's helpers may and may not do to a verdict. They are functions here, so nothing is
// compiled.
#include <algorithm>

#include "base/failure.hpp"
#include "input/walker.hpp"
#include "kit/hunt/test_sources.hpp"
#include "policy/fakes.hpp"
#include "problems/bundle_problem.hpp"

namespace unstuck::test {
namespace {

using judge::Verdict;
using problems::Call;
using Act = std::function<judge::Run(const Call&)>;

judge::Run printing(std::string text) { return {{judge::Ending::exited}, std::move(text)}; }
judge::Run adds(const Numbers& numbers) { return prints(sum_of(numbers)); }
judge::Run adds_but_for_7(const Numbers& numbers) {
    return prints(sum_of(numbers) - static_cast<int>(std::ranges::count(numbers, 7)));
}

// None of these bundles says how large an input may be.
std::vector<std::string> faults_in(const judge::Judgement& judgement) {
    std::vector<std::string> ids = ids_of(judgement.warnings);
    std::erase(ids, "size-not-reached");
    return ids;
}

struct FakeHelper final : problems::Helper {
    Act act;

    void run(std::span<const Call> calls, std::int64_t, const judge::OnRun& on_run) override {
        for (std::size_t index = 0; index < calls.size() && on_run(index, act(calls[index]));)
            ++index;
    }
};

class Bundles : public ::testing::Test, public problems::Toolchain, public problems::Store {
protected:
    Bundles() {
        bundle_.references = {{"ref"}};
        bundle_.generators = {{"gen"}};
        acts_["ref"] = [](const Call& call) { return adds(numbers_of(call.input)); };
        acts_["gen"] = [](const Call& call) {
            Random random(std::stoi(call.arguments.at(0)));
            return printing(line_of({random.below(20), random.below(20), random.below(1000)}));
        };
    }

    void add_sample() { bundle_.tests.push_back({"1.in", "1 2\n", "3\n", judge::Origin::sample}); }

    judge::Judgement judged(judge::Run (*behaviour)(const Numbers&)) {
        problems::BundleProblem problem(bundle_, *this, *this);
        FakeProgram program = program_that(behaviour);
        return judge::Judge(problem, {}).judge(program);
    }

    // Neither a right program nor a wrong one gets a verdict.
    void expect_no_verdict(const std::string& cause) {
        for (const auto behaviour : {adds, adds_but_for_7}) {
            const judge::Judgement judgement = judged(behaviour);
            EXPECT_EQ(judgement.verdict(), std::nullopt);
            EXPECT_THAT(judgement.error().english, HasSubstr(cause));
        }
    }

    problems::Bundle bundle_;
    std::map<std::string, Act> acts_;  // a program that is not here lacks its tool
    int builds_ = 0;

private:
    [[nodiscard]] std::string name() const override { return "fake"; }
    [[nodiscard]] bool can_fork() const override { return true; }
    std::vector<problems::Built> build(std::span<const problems::Order> orders) override {
        std::vector<problems::Built> built;
        for (const problems::Order& order : orders) {
            ++builds_;
            auto helper = std::make_unique<FakeHelper>();
            helper->act = acts_[order.code.name];
            if (!helper->act) helper.reset();
            built.push_back({std::move(helper), verbatim(order.code.name + " has no tool"),
                             !acts_[order.code.name]});
        }
        return built;
    }
    std::optional<std::string> load(const std::string& key) override {
        return kept_.contains(key) ? std::optional(kept_[key]) : std::nullopt;
    }
    void save(const std::string& key, std::string_view bytes) override { kept_[key] = bytes; }

    std::map<std::string, std::string> kept_;
};

TEST_F(Bundles, AcceptedSaysWhatItRestsOn) {
    add_sample();
    const judge::Judgement judgement = judged(adds);
    EXPECT_EQ(judgement.verdict(), Verdict::accepted);
    EXPECT_THAT(
        judgement.evidence.by_origin,
        ElementsAre(std::pair(judge::Origin::sample, 1), std::pair(judge::Origin::generator, 100)));
    EXPECT_EQ(judgement.evidence.largest_input_bytes, 10);
    EXPECT_EQ(judged(adds_but_for_7).verdict(), Verdict::wrong_answer);
}

TEST_F(Bundles, ASecondJudgingRunsNoHelperUntilTheBundleChanges) {
    judged(adds);
    builds_ = 0;
    EXPECT_EQ(judged(adds).evidence.tests(), 100);
    EXPECT_EQ(builds_, 0);
    bundle_.generators[0].text = "changed";
    judged(adds);
    EXPECT_EQ(builds_, 2);
}

TEST_F(Bundles, AValidatorThatRefusesEverythingGivesNoVerdict) {
    bundle_.validators = {{"val"}};
    acts_["val"] = [](const Call&) { return judge::Run{{judge::Ending::exited, 1}}; };
    expect_no_verdict("validator val refuses");
}

TEST_F(Bundles, AGeneratorThatRepeatsItselfGivesNoVerdict) {
    add_sample();
    acts_["gen"] = [](const Call&) { return printing("4 5\n"); };
    expect_no_verdict("Seed it");
}

TEST_F(Bundles, ASilentGeneratorGivesNoVerdict) {
    acts_["gen"] = [](const Call&) { return printing(""); };
    expect_no_verdict("generator gen prints nothing");
}

TEST_F(Bundles, AGeneratorThatHangsIsGivenUpAfterTwoRuns) {
    int runs = 0;
    acts_["gen"] = [&](const Call&) { return ++runs, ends_as(judge::Ending::out_of_time); };
    EXPECT_THAT(judged(adds).error().english,
                HasSubstr("100 inputs were left out: the generator gen"));
    EXPECT_EQ(runs, 2);
}

TEST_F(Bundles, ASilentReferenceGivesNoVerdict) {
    acts_["ref"] = [](const Call&) { return printing("\n"); };
    expect_no_verdict("reference ref prints nothing");
}

TEST_F(Bundles, AFlakyReferenceGivesNoVerdictUnlessAnotherIsSteady) {
    acts_["steady"] = acts_["ref"];
    acts_["ref"] = [random = Random(1)](const Call& call) mutable {
        return prints(sum_of(numbers_of(call.input)) + (random.percent(20) ? 1 : 0));
    };
    expect_no_verdict("different answers");
    bundle_.references.push_back({"steady"});
    const judge::Judgement judgement = judged(adds);
    EXPECT_EQ(judgement.verdict(), Verdict::accepted);
    EXPECT_THAT(faults_in(judgement), ElementsAre("reference-unused"));
}

TEST_F(Bundles, AnInputThatIsTooMuchForTheReferenceIsDroppedAndCounted) {
    acts_["ref"] = [is_first = true](const Call& call) mutable {
        const Numbers numbers = numbers_of(call.input);
        return numbers[2] >= 100 && std::exchange(is_first, false)
                   ? ends_as(judge::Ending::out_of_time)
                   : adds(numbers);
    };
    const judge::Judgement judgement = judged(adds);
    EXPECT_EQ(judgement.verdict(), Verdict::accepted);
    EXPECT_EQ(judgement.evidence.dropped(), 1);
    EXPECT_THAT(faults_in(judgement), ElementsAre("reference-failed"));
}

TEST_F(Bundles, WithoutTheReferencesToolTheStoredAnswersServeUntilItComes) {
    add_sample();
    const Act reference = std::exchange(acts_["ref"], {});
    const judge::Judgement judgement = judged(adds_but_for_7);
    EXPECT_EQ(judgement.verdict(), Verdict::accepted);
    EXPECT_THAT(faults_in(judgement), ElementsAre("reference-unused", "samples-only"));
    acts_["ref"] = reference;
    EXPECT_EQ(judged(adds_but_for_7).verdict(), Verdict::wrong_answer);
}

TEST_F(Bundles, WithNoReferenceCrashesAreStillFound) {
    bundle_.references.clear();
    expect_no_verdict("no reference");
    add_sample();
    EXPECT_EQ(judged(adds_but_for_7).evidence.without_answer, 100);
    EXPECT_THAT(faults_in(judged(adds)), ElementsAre("no-reference", "samples-only"));
    const auto crashes = [](const Numbers& numbers) {
        return numbers.size() > 2 ? ends_as(judge::Ending::signalled) : adds(numbers);
    };
    EXPECT_EQ(judged(crashes).verdict(), Verdict::runtime_error);
}

TEST_F(Bundles, OneProgramsCaveatIsNotAnothers) {
    bundle_.references.push_back({"other"});
    acts_["other"] = [](const Call& call) { return adds_but_for_7(numbers_of(call.input)); };
    problems::BundleProblem problem(bundle_, *this, *this);
    judge::Judge both(problem, {});
    FakeProgram disputed = program_that(adds_but_for_7);
    FakeProgram plain = program_that(adds);
    EXPECT_THAT(faults_in(both.judge(disputed)), ElementsAre("references-differ"));
    EXPECT_THAT(faults_in(both.judge(plain)), IsEmpty());
}

TEST_F(Bundles, AReferenceThatSkipsAnEmptyTextIsNotBelieved) {
    const auto two_lines = [](input::Walk& walk) {
        walk.text(1, "name", "[a-c]{0,3}", true);
        walk.text(2, "code", "[x-z]{1,3}", true);
        walk.end();
    };
    bundle_.tests.push_back({"1.in", "ab\nx\n", "ab\n", judge::Origin::sample});
    const auto is_believed = [&](const std::string& text, bool reads_words) {
        acts_["ref"] = [=](const Call& call) {
            const auto rest = reads_words ? trimmed(call.input) : call.input;
            return printing(std::string(lines_of(rest).at(0)) + "\n");
        };
        problems::BundleProblem problem(bundle_, *this, *this, {input::walker_of(two_lines)});
        return problem.vouches_for({text, problem.answer(text).value_or("none")});
    };
    EXPECT_FALSE(is_believed("\nx\n", true));
    EXPECT_TRUE(is_believed("\nx\n", false));
    EXPECT_TRUE(is_believed("c\nx\n", true));
}

TEST_F(Bundles, LayoutCountsWhereTheAnswerHasOneButNotAReferencesStrayBlanks) {
    acts_["ref"] = [](const Call& call) {
        return printing(" " + adds(numbers_of(call.input)).output);
    };
    const judge::Judgement judgement = judged(adds);
    EXPECT_EQ(judgement.verdict(), Verdict::wrong_answer);
    EXPECT_THAT(ids_of(judgement.diagnosis), ElementsAre("layout-differs"));
    add_sample();
    EXPECT_EQ(judged(adds).verdict(), Verdict::accepted);
}

TEST_F(Bundles, AToleranceIsSuggestedAndThenServes) {
    bundle_ = {.tests = {{"1.in", "1\n", "1.0000000001\n"}}};
    EXPECT_THAT(ids_of(judged(adds).diagnosis), ElementsAre("within-tolerance"));
    problems::allow_tolerance(bundle_, 1e-6);
    EXPECT_EQ(judged(adds).verdict(), Verdict::accepted);
}

TEST_F(Bundles, AStoredDateIsNotHeldAgainstAProgramThatReadsTheCalendar) {
    bundle_ = {.tests = {{"1.in", "", "2020\n"}}};
    problems::BundleProblem problem(bundle_, *this, *this);
    const auto verdict_of = [&](const char* text) {
        FakeProgram program([](const std::string&, const Numbers&) { return prints(2031); }, text);
        return judge::Judge(problem, {}).judge(program).verdict();
    };
    EXPECT_EQ(verdict_of("import datetime"), std::nullopt);
    EXPECT_EQ(verdict_of("print(2031)"), Verdict::wrong_answer);
}

TEST_F(Bundles, TheLastFailureGoesFirstAndOnlyWhileItFails) {
    const std::optional<judge::LastFailure> last = judge::last_failure_of(judged(adds_but_for_7));
    problems::BundleProblem problem(bundle_, *this, *this);
    FakeProgram wrong = program_that(adds_but_for_7);
    FakeProgram mended = program_that(adds);
    EXPECT_EQ(judge::Judge(problem, {}).judge(wrong, last).evidence.tests(), 1);
    EXPECT_EQ(judge::Judge(problem, {}).judge(mended, last).evidence.tests(), 100);
}

}  // namespace
}  // namespace unstuck::test

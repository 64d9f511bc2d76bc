#include "problems/bundle_problem.hpp"

#include <algorithm>
#include <array>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "input/shrinker.hpp"
#include "judge/packing.hpp"
#include "problems/generation.hpp"

namespace unstuck::problems {
namespace {

using judge::Origin;
using judge::Round;
using judge::Test;

// So the first failure is also the shortest of many.
void put_samples_then_shortest(std::vector<Test>& tests) {
    std::ranges::stable_sort(tests, {}, [](const Test& test) {
        return std::pair(test.origin != Origin::sample, test.input.size());
    });
}

bool is_ready(const StoredTest& test) { return test.answer && !test.printer; }

Remark no_reference_caveat(const Bundle& bundle) {
    std::vector<std::string> names;
    for (const StoredTest& test : bundle.tests) {
        if (!test.answer && !test.printer && names.size() < 5) names.push_back(test.name);
    }
    const Text lacking = names.empty()
                             ? Text{}
                             : say(" No answer was found for {0}.",
                                   " 답 파일을 찾지 못한 테스트: {0}.", joined(names, ", "));
    return {"no-reference",
            Text{"The problem has no reference solution, so an input with no stored answer is "
                 "checked only for crashes and limits.",
                 "이 문제에는 정답 코드가 없어, 저장된 답이 없는 입력으로는 오류와 제한만 "
                 "확인합니다."} +
                lacking,
            {},
            RemarkKind::few_answers};
}

}  // namespace

BundleProblem::BundleProblem(Bundle bundle, Toolchain& toolchain, Store& store, ShapeSource source)
    : bundle_(std::move(bundle)),
      store_(store),
      source_(std::move(source)),
      fingerprint_(joined({fingerprint_of(bundle_), toolchain.name(), source_.fingerprint}, " ")),
      helpers_(bundle_, toolchain),
      oracle_(bundle_, helpers_),
      validators_(bundle_, helpers_) {
    if (const auto obstacle = obstacle_of(bundle_))
        throw Failure(say("{0} cannot be judged: {1}", "{0} 문제는 채점할 수 없습니다: {1}",
                          printable(bundle_.info.name), *obstacle));
    if (!bundle_.derived_limit) return;
    const std::string key = fingerprint_ + " time limit";
    double& seconds = bundle_.info.time_limit_seconds;
    if (const auto bytes = store_.load(key)) {
        Unpacker{*bytes}(seconds);
    } else {
        seconds = oracle_.time_limit_by(*bundle_.derived_limit);
        store_.save(key, packed_bytes(seconds));
    }
}

Round BundleProblem::tests(std::uint64_t seed, int round) {
    if (round >= standard_rounds()) {
        const std::uint64_t fresh = Random(seed).next() + round;
        Round more = own_round(fresh, false);
        return more.tests.empty() ? made_round(fresh, 1) : more;
    }
    Round made = pack(seed, round);
    if (round > 0) return made;
    for (const StoredTest& stored : bundle_.tests) {
        if (is_ready(stored)) made.tests.push_back(test_from(stored));
    }
    put_samples_then_shortest(made.tests);
    constexpr std::size_t most_examples = 30;
    const bool has_examples = !examples_.empty();
    for (std::size_t index = 0; !has_examples && index < made.tests.size();
         index += 1 + made.tests.size() / most_examples) {
        if (made.tests[index].input.size() < 20'000) examples_.push_back(made.tests[index].input);
    }
    return made;
}

Round BundleProblem::pack(std::uint64_t seed, int round) {
    const std::string key = formatted("{} seed {} round {}", fingerprint_, seed, round);
    if (const auto bytes = store_.load(key)) return Unpacker{*bytes}.taken<Round>();
    Round made = round == 0 ? own_round(seed, true) : made_round(seed, round);
    // A machine that lacks a tool may have it next time, and a helper may have had a bad moment.
    const judge::Evidence losses{.losses = made.losses};
    if (!helpers_.lacks_tool() && losses.dropped() <= std::ssize(made.tests))
        store_.save(key, packed_bytes(made));
    return made;
}

Round BundleProblem::own_round(std::uint64_t seed, bool with_stored) {
    Round round;
    // A package stores every answer, so its solutions are not needed yet.
    const bool is_complete =
        bundle_.generators.empty() && std::ranges::all_of(bundle_.tests, is_ready);
    if (is_complete && bundle_.convention == Convention::kattis) return round;

    std::vector<Helpers::Wish> wishes;
    if (!bundle_.references.empty())
        wishes.emplace_back(bundle_.references.data(), Build::reference);
    for (const auto* codes : {&bundle_.generators, &bundle_.validators}) {
        for (const Code& code : *codes) wishes.emplace_back(&code, quickest_build(code));
    }
    helpers_.build(wishes);

    for (const StoredTest& stored : bundle_.tests) {
        if (!with_stored || is_ready(stored)) continue;
        if (stored.printer) add_printed(round, stored, helpers_);
        if (!stored.printer) round.tests.push_back(test_from(stored));
    }
    add_generated(round, bundle_, helpers_, seed, source_.walker || validators_.walker());
    drop_illegal(round);
    if (bundle_.is_output_only && with_stored && !bundle_.references.empty())
        round.tests = {{{}, {}, Origin::test, Cost::tiny, {"no input", "입력 없음"}, false}};
    oracle_.answer_own_tests(round);
    if (bundle_.references.empty() && !round.tests.empty())
        round.caveats.push_back(no_reference_caveat(bundle_));
    put_samples_then_shortest(round.tests);
    return round;
}

// A pass on an illegal input is no evidence. A long input is checked only if a program fails it.
void BundleProblem::drop_illegal(Round& round) {
    const auto short_tests = std::ranges::stable_partition(round.tests, [](const Test& test) {
        return test.has_answer || test.input.size() > 64 << 10;
    });
    std::vector<std::string_view> inputs;
    for (const Test& test : short_tests) inputs.push_back(test.input);
    const Validators::Objections objections = validators_.objections(inputs);
    const auto first =
        std::ranges::find_if(objections, [](const auto& one) { return one.has_value(); });
    auto kept = short_tests.begin();
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        if (!objections[index]) std::iter_swap(kept++, short_tests.begin() + index);
    }
    if (first == objections.end()) return;
    add_loss(round.losses,
             {"inputs-illegal", (*first)->cause + verbatim(" (" + (*first)->words + ")"),
              round.tests.end() - kept});
    round.tests.erase(kept, round.tests.end());
}

Round BundleProblem::made_round(std::uint64_t seed, int round) {
    Round made;
    if (!bundle_.is_output_only && shape() != nullptr) {
        std::vector<std::string> inputs;
        if (round == 1 || !maker_) inputs = maker_.emplace(*shape_, seed).small_inputs();
        if (round == 2) inputs = maker_->large_inputs();
        for (std::string& input : inputs) {
            const Cost cost = cost_of(input, 0);
            made.tests.push_back({std::move(input), {}, source_.origin, cost, {}, false});
        }
        put_samples_then_shortest(made.tests);
        oracle_.answer_made_tests(made.tests);
    }
    if (round == 2 && !bundle_.is_output_only) {
        if (const auto caveat = size_caveat(seed, made)) made.caveats.push_back(*caveat);
    }
    if (const auto caveat = validators_.caveat()) made.caveats.push_back(*caveat);
    if (bundle_.references.empty() && !made.tests.empty())
        made.caveats.push_back(no_reference_caveat(bundle_));
    return made;
}

// A package's tests are those of its contest, so they are as large as any that count.
std::optional<Remark> BundleProblem::size_caveat(std::uint64_t seed, const Round& large) {
    if (bundle_.convention == Convention::kattis) return std::nullopt;
    const Text risk{"so it may still be too slow, or need too much memory.",
                    "시간이나 메모리가 모자랄 수도 있습니다."};
    if (shape() == nullptr) {
        return Remark{"size-not-reached",
                      say("Nothing says how large an input may be, {0}",
                          "입력이 얼마나 커질 수 있는지 알 수 없어 {0}", risk),
                      {},
                      RemarkKind::only_if_passed};
    }
    const Round own = tests(seed, 0);
    std::vector<std::string_view> inputs;
    for (const Round* round : {&own, &large}) {
        for (const Test& test : round->tests) inputs.push_back(test.input);
    }
    const std::optional<input::Field> size = input::size_not_reached(*shape_, inputs);
    if (!size) return std::nullopt;
    return Remark{
        "size-not-reached",
        say("{0} may be up to {1}, but was tried only up to {2}, {3}",
            "{0}의 최댓값은 {1}인데 {2}까지만 확인해서 {3}",
            size->name.empty() ? Text{"A size", "입력 크기"} : verbatim(printable(size->name, 30)),
            with_commas(size->high), with_commas(input::number_in(*size)), risk),
        {},
        RemarkKind::only_if_passed};
}

std::optional<std::int64_t> BundleProblem::reference_ms(std::string_view input) {
    Helper* reference = oracle_.reference();
    if (reference == nullptr) return std::nullopt;
    const judge::Run run = reference->run_one({input}, 1000);
    return run.succeeded() ? std::optional(run.cpu_ms) : std::nullopt;
}

const StoredTest* BundleProblem::stored_test(std::string_view input) const {
    const auto found = std::ranges::find_if(bundle_.tests, [&](const StoredTest& test) {
        return is_ready(test) && test.input == input;
    });
    return found == bundle_.tests.end() ? nullptr : &*found;
}

std::optional<std::string> BundleProblem::answer(std::string_view input) {
    const StoredTest* stored = stored_test(input);
    return stored != nullptr ? stored->answer : oracle_.answers({&input, 1})[0];
}

std::vector<std::optional<std::string>> BundleProblem::answers(
    std::span<const std::string_view> inputs) {
    return oracle_.answers(inputs);
}

bool BundleProblem::accepts(const Test& test, std::string_view output) {
    return oracle_.accepts(test, output);
}

std::optional<judge::Loss> BundleProblem::doubt_about(const Test& test) {
    if (stored_test(test.input) != nullptr) return std::nullopt;
    const std::string_view input = test.input;
    if (const auto objection = validators_.objections({&input, 1})[0];
        objection && !bundle_.is_output_only)
        return judge::Loss{"inputs-illegal", objection->cause};
    if (!test.has_answer) return std::nullopt;
    if (reference_skips_empty_text(test)) {
        return judge::Loss{"reference-failed",
                           {"the reference passes over a text that is empty",
                            "정답 코드가 빈 문자열을 읽지 못하고 건너뜁니다"}};
    }
    return oracle_.doubt_about(test);
}

// A reference that reads words takes the next one for an empty text, and misreads all that follows.
// The sign: it gives the same answer without the empty lines, though the input is then illegal.
bool BundleProblem::reference_skips_empty_text(const Test& test) {
    const std::string_view body =
        std::string_view(test.input).substr(0, test.input.find_last_not_of('\n') + 1);
    if (!body.starts_with('\n') && body.find("\n\n") == std::string_view::npos) return false;
    const input::Shape* const legal = shape();
    if (legal == nullptr) return false;
    std::string closed_up;
    for (const std::string_view line : lines_of(body)) {
        if (!line.empty()) closed_up.append(line).push_back('\n');
    }
    const std::array<std::string_view, 2> inputs{test.input, closed_up};
    const auto trees = legal->read(inputs);
    const auto is_empty = [](const input::Field& field) { return field.value.empty(); };
    return trees[0] && !trees[1] && std::ranges::any_of(input::fields_of(*trees[0]), is_empty) &&
           oracle_.answers(std::span(inputs).last(1))[0] == test.answer;
}

std::string BundleProblem::tidied(std::string_view text) {
    if (stored_test(text) != nullptr) return std::string(text);
    const std::string tidy = tidied_input(text);
    for (const StoredTest& test : bundle_.tests) {
        if (is_ready(test) && tidied_input(test.input) == tidy) return test.input;
    }
    return validators_.tidied(text);
}

const input::Shape* BundleProblem::shape() {
    if (shape_) return &*shape_;
    input::Walker walker = source_.walker ? source_.walker : validators_.walker();
    if (!walker) return nullptr;
    std::vector<std::string_view> examples(examples_.begin(), examples_.end());
    for (const StoredTest& test : bundle_.tests) {
        if (examples_.empty() && test.origin == Origin::sample) examples.push_back(test.input);
    }
    return &shape_.emplace(std::move(walker), examples);
}

std::vector<std::string> BundleProblem::smaller(std::string_view input) {
    return shape() == nullptr ? std::vector<std::string>{} : input::smaller_inputs(*shape_, input);
}

}  // namespace unstuck::problems

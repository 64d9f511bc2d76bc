#include "judge/diagnosis/survey.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <array>
#include <utility>
#include "base/format.hpp"
#include "input/cases.hpp"
#include "input/neighbours.hpp"

namespace unstuck::judge {
namespace {

constexpr std::size_t longest_sample_bytes = 4000;

constexpr std::int64_t large_number = 20;  // as the size of a search

Test unanswered(std::string input) {
    return {.input = std::move(input), .answer = {}, .has_answer = false};
}

// Levenshtein's, over words. Among equals, the smaller change of a number is nearer.
double distance_between(const std::vector<std::string_view>& from,
                        const std::vector<std::string_view>& to) {
    const auto change = [](std::string_view one, std::string_view other) {
        if (one == other) return 0.0;
        const auto gap =
            integer_in(one) && integer_in(other)
                ? std::abs(static_cast<double>(*integer_in(one)) -
                           static_cast<double>(*integer_in(other)))
                : static_cast<double>(std::max(one.size(), other.size()) -
                                      (std::ranges::mismatch(one, other).in1 - one.begin()));
        return 1 + std::log1p(gap) / 100;
    };
    std::vector<double> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const std::string_view word : from) {
        double diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at)
            diagonal = std::exchange(row[at], std::min({row[at] + 1, row[at - 1] + 1,
                                                        diagonal + change(word, to[at - 1])}));
    }
    return row.back();
}

}  // namespace

Survey::Survey(const Trial& witness, Program& program, TestSuite& suite, const Options& options)
    : program_(program),
      suite_(suite),
      problem_(suite.problem()),
      options_(options),
      shape_(options.only_case ? nullptr : problem_.shape()),
      random_(options.seed),
      ms_left_(options.survey_ms) {
    const bool is_short = witness.test.input.size() <= longest_sample_bytes;
    samples_.push_back(sample_of(
        witness, is_short && !options.only_case ? read({witness.test})[0] : input::Fields{}));
    seen_.insert(witness.test.input);
    if (this->witness().fields.empty()) return;
    std::vector<Test> near;
    if (shape_ != nullptr) {
        if (!problem_.info().function) look_for_cases();
        for (input::Reply& reply : input::next_door(*shape_, this->witness().fields, 30, random_)) {
            if (reply.is_valid()) near.push_back(unanswered(std::move(reply.text)));
        }
    }
    // The last steps of shrinking are the least bold.
    std::vector<std::string> smaller = problem_.smaller(witness.test.input);
    for (std::size_t nth = 0; nth < std::min<std::size_t>(smaller.size(), 16); ++nth)
        near.push_back(unanswered(smaller[smaller.size() - 1 - nth]));
    run(candidates(std::move(near), 50));
}

// Rows are cases only if the answer to them all is their answers in a row.
std::vector<Test> Survey::cases_of(const Test& test) const {
    const std::vector<std::string> inputs = input::single_cases(*shape_, test.input);
    if (inputs.size() > 12) return {};
    const auto answers =
        problem_.answers(std::vector<std::string_view>(inputs.begin(), inputs.end()));
    std::vector<Test> cases;
    std::size_t words = 0;
    std::vector<std::string_view> whole = words_of(test.answer);
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        if (!answers[index]) return {};
        const std::vector<std::string_view> part = words_of(*answers[index]);
        words += part.size();
        // Only the last words are compared, since "Case #2:" would be "Case #1:".
        if (part.empty() || words > whole.size() || part.back() != whole[words - 1]) return {};
        cases.push_back({inputs[index], *answers[index]});
    }
    return words == whole.size() ? cases : std::vector<Test>{};
}

void Survey::look_for_cases() {
    std::vector<Test> cases = cases_of(witness().trial.test);
    if (!cases.empty()) {
        const auto is_right = [&](const Test& one) {
            return trial_of(program_, problem_, one).verdict == Verdict::accepted;
        };
        fails_only_together_ = std::ranges::all_of(cases, is_right);
        return;
    }
    // One test might be sorted already, say, and so look like its cases by chance.
    int votes = 0;
    const std::vector<const Test*> tests = suite_.tiny_tests();
    for (std::size_t nth = 0; nth < std::min<std::size_t>(tests.size(), 6) && votes >= 0; ++nth) {
        const Test& test = *tests[nth * tests.size() / std::min<std::size_t>(tests.size(), 6)];
        const std::size_t count = input::single_cases(*shape_, test.input).size();
        if (count == 0 || count > 12) continue;
        cases = cases_of(test);
        votes = cases.empty() ? -1 : votes + 1;
    }
    if (votes <= 0) return;
    const input::Fields one = read({cases[0]})[0];
    if (one.empty()) return;
    const bool is_counted = one.size() > 1 && one[1].line > 0 && one[0].value == "1" &&
                            std::ranges::count(one, one[0].site, &input::Field::site) == 1;
    case_site_ = one[is_counted ? 1 : 0].site;
    has_sentinel_ = std::ranges::count(one, *case_site_, &input::Field::site) == 2 && !is_counted;
}

std::vector<input::Fields> Survey::read(const std::vector<Test>& tests) const {
    std::vector<std::string_view> inputs;
    inputs.reserve(tests.size());
    for (const Test& test : tests) inputs.push_back(test.input);
    std::vector<input::Fields> all;
    if (shape_ == nullptr) {
        for (const std::string_view text : inputs)
            all.push_back(fields_by_layout(text, problem_.info().value_names));
        return all;
    }
    for (const auto& tree : shape_->read(inputs))
        all.push_back(tree ? input::fields_of(*tree) : input::Fields{});
    return all;
}

Sample Survey::sample_of(Trial trial, input::Fields fields) const {
    Sample sample{std::move(trial), std::move(fields)};
    const auto& function = problem_.info().function;
    if (function && !sample.fields.empty())
        sample.arguments = fields_of_arguments(sample.trial.test.input, *function);
    return sample;
}

std::optional<Sample> Survey::candidate(Test test, input::Fields fields) {
    const bool has_more_cases =
        case_site_ &&
        std::ranges::count(fields, *case_site_, &input::Field::site) > (has_sentinel_ ? 2 : 1);
    if (fields.empty() || has_more_cases || seen_.contains(test.input)) return std::nullopt;
    return sample_of({std::move(test), {}, Verdict::accepted}, std::move(fields));
}

std::vector<Sample> Survey::candidates(std::vector<Test> tests, std::size_t most) {
    std::erase_if(tests, [](const Test& test) { return test.input.size() > longest_sample_bytes; });
    random_.shuffle(tests);
    tests.resize(std::min(tests.size(), most));
    std::vector<input::Fields> fields = read(tests);
    std::vector<Sample> made;
    for (std::size_t index = 0; index < tests.size(); ++index) {
        if (auto one = candidate(std::move(tests[index]), std::move(fields[index])))
            made.push_back(std::move(*one));
    }
    return made;
}

std::vector<Sample> Survey::mutants(std::size_t most, const Side& side) {
    std::array<std::vector<const Sample*>, 2> pools;
    for (const Sample& sample : samples_) {
        if (sample.fields.size() <= std::max<std::size_t>(120, witness().fields.size()))
            pools[sample.fails() ? 1 : 0].push_back(&sample);
    }
    std::vector<const Sample*> parents;
    std::vector<const input::Fields*> tapes;
    for (std::size_t nth = 0; nth < (side ? 2 * most : most + most / 3); ++nth) {
        parents.push_back(random_.pick(pools[pools[0].empty() ? 1 : nth % 2]));
        tapes.push_back(&parents.back()->fields);
    }
    std::vector<input::Reply> replies = input::mutants_of(*shape_, tapes, random_);
    std::array<std::vector<Sample>, 2> made;  // those that have crossed come second
    for (std::size_t index = 0; index < replies.size(); ++index) {
        input::Reply& reply = replies[index];
        if (!reply.is_valid()) continue;
        auto one = candidate(unanswered(std::move(reply.text)),
                             input::fields_of(input::tree_of(reply.fields)));
        if (!one) continue;
        one->trial.test.answer = parents[index]->trial.test.answer;
        const bool has_crossed = side && side(*one) != side(*parents[index]);
        made[has_crossed ? 1 : 0].push_back(std::move(*one));
    }
    made[1].resize(std::min(made[1].size(), most * 2 / 3));
    std::ranges::move(made[0], std::back_inserter(made[1]));
    made[1].resize(std::min(made[1].size(), most));
    return std::move(made[1]);
}

// The hunt's tests first, and then those of other seeds.
std::vector<Sample> Survey::own_tests(std::size_t most) {
    std::vector<Test> tests;
    if (rounds_drawn_++ == 0) {
        for (const Test* test : suite_.tiny_tests()) tests.push_back(*test);
    } else {
        tests = problem_.tests(options_.seed + rounds_drawn_ - 1, 0).tests;
    }
    std::erase_if(tests,
                  [](const Test& test) { return !test.has_answer || test.cost != Cost::tiny; });
    for (std::size_t index = 0; case_site_ && index < std::min<std::size_t>(tests.size(), 24);
         ++index) {
        std::vector<std::string> cases =
            input::single_cases(*shape_, tests[index * 7 % tests.size()].input);
        cases.resize(std::min<std::size_t>(cases.size(), 4));
        for (std::string& one : cases) tests.push_back(unanswered(std::move(one)));
    }
    return candidates(std::move(tests), case_site_ ? 2 * most : most);
}

void Survey::widen() {
    if (witness().fields.empty()) return;
    run(own_tests(shape_ != nullptr ? 70 : 200));
    // Failures breed failures, and a relation needs a score of them.
    for (int round = 0; shape_ != nullptr && round < 3; ++round) {
        if (challenge({}) == 0 || std::ranges::count_if(samples_, &Sample::fails) >= 20) break;
    }
}

std::size_t Survey::challenge(const Side& side) {
    if (ms_left_ <= 0) return 0;
    return run(shape_ != nullptr ? mutants(110, side) : own_tests(200));
}

Survey::Extent Survey::extent_of(const Sample& sample) {
    Extent extent{sample.trial.test.input.size(), 0};
    for (const input::Field& field : sample.fields)
        extent.number = std::max(extent.number, integer_in(field.value).value_or(0));
    return extent;
}

std::size_t Survey::run(std::vector<Sample> candidates) {
    if (ms_left_ <= 0) return 0;
    options_.on_progress({"looking for the cause", "원인 찾는 중"}, samples_.size(), 0);
    std::erase_if(candidates, [&](const Sample& one) {
        const Extent extent = extent_of(one);
        return extent.bytes >= too_slow_.bytes || extent.number >= too_slow_.number ||
               !seen_.insert(one.trial.test.input).second;
    });
    std::ranges::stable_sort(candidates, {}, [](const Sample& one) {
        return std::max(extent_of(one).number, large_number);
    });
    std::vector<std::string_view> inputs;
    inputs.reserve(candidates.size());
    for (const Sample& one : candidates) inputs.push_back(one.trial.test.input);
    // The program goes first: what it cannot finish may be too much for a brute force too.
    const std::int64_t start_ms = witness().trial.run.cpu_ms;
    std::vector<Sample*> ended;
    std::vector<std::string_view> open;
    program_.run(inputs, {sample_ms + 2 * start_ms}, [&](std::size_t index, Run run) {
        ms_left_ -= run.cpu_ms -
                    (run.is_shared ? 0 : std::min<std::int64_t>({start_ms, run.cpu_ms, 40}) / 2);
        const bool is_slow = run.cpu_ms > 50 + 2 * start_ms;
        const std::optional<Verdict> ending = verdict_of_ending(run, program_.limits());
        if (!ending || ending == Verdict::runtime_error) {
            ended.push_back(&candidates[index]);
            candidates[index].trial.run = std::move(run);
            if (!candidates[index].trial.test.has_answer) open.push_back(inputs[index]);
        }
        if (!is_slow) return ms_left_ > 0;
        // Others as large would use up the budget, and teach no more than small ones.
        const Extent extent = extent_of(candidates[index]);
        const Extent least = extent_of(witness());
        if (extent.number > std::max(large_number, least.number)) {
            too_slow_.number = extent.number;
            return false;
        }
        if (extent.bytes > 2 * least.bytes + 20)
            too_slow_.bytes = std::min(too_slow_.bytes, extent.bytes);
        return ms_left_ > 0;
    });
    const std::vector<std::optional<std::string>> answers = problem_.answers(open);
    const std::size_t before = samples_.size();
    for (auto answer = answers.begin(); Sample * sample : ended) {
        auto& [test, run, verdict] = sample->trial;
        if (!test.has_answer) {
            const std::optional<std::string>& given = *answer++;
            if (!given || trimmed(*given).empty()) continue;
            test = {std::move(test.input), *given};
        }
        verdict = verdict_of(run, test, problem_, program_.limits());
        samples_.push_back(std::move(*sample));
    }
    return samples_.size() - before;
}

std::vector<const Test*> Survey::some(bool failing, std::size_t most) const {
    std::vector<const Test*> tests;
    for (const Sample& sample : samples_) {
        if (sample.fails() == failing) tests.push_back(&sample.trial.test);
    }
    const auto typical_ms =
        static_cast<std::size_t>(samples_[samples_.size() / 2].trial.run.cpu_ms);
    thin_out(tests, std::min(most, 2 + 500 / (typical_ms + 1)));
    return tests;
}

const Sample* Survey::nearest_passing() const {
    if (!fits_on_screen(witness().trial.test.input)) return nullptr;
    const std::vector<std::string_view> failing = words_of(witness().trial.test.input);
    const Sample* nearest = nullptr;
    double least = 4.5 + static_cast<double>(failing.size()) / 4;
    for (const Sample& sample : samples_) {
        if (sample.fails() || !fits_on_screen(sample.trial.test.input)) continue;
        const std::vector<std::string_view> words = words_of(sample.trial.test.input);
        if (static_cast<double>(std::abs(std::ssize(words) - std::ssize(failing))) >= least)
            continue;
        const double distance = distance_between(failing, words);
        if (distance < least) std::tie(least, nearest) = std::pair(distance, &sample);
    }
    return nearest;
}

}  // namespace unstuck::judge

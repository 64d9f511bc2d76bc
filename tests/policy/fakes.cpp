#include "policy/fakes.hpp"

#include <numeric>

#include "base/format.hpp"
#include "base/random.hpp"
#include "kit/hunt/test_sources.hpp"

namespace unstuck::test {

std::string line_of(const Numbers& numbers) {
    std::vector<std::string> words;
    for (const int number : numbers) words.push_back(std::to_string(number));
    return joined(words, " ") + '\n';
}

int sum_of(const Numbers& numbers) { return std::accumulate(numbers.begin(), numbers.end(), 0); }

judge::Run prints(int number) { return {{judge::Ending::exited}, line_of({number})}; }

judge::Run ends_as(judge::Ending ending, std::int64_t cpu_ms) { return {{ending, 0, cpu_ms}}; }

std::vector<std::string> ids_of(const std::vector<Remark>& remarks) {
    std::vector<std::string> ids;
    ids.reserve(remarks.size());
    for (const Remark& remark : remarks) ids.push_back(remark.id);
    return ids;
}

judge::Round SumProblem::tests(std::uint64_t seed, int round) {
    ++rounds_made;
    Random random(100 * seed + round);
    std::vector<judge::Test> tests;
    for (int index = 0; index < round_size; ++index) {
        Numbers numbers(3 + index / 10);
        for (int& number : numbers) number = random.below(21);
        tests.push_back({line_of(numbers), line_of({sum_of(numbers)}), origin});
    }
    return {tests, losses};
}

std::optional<std::string> SumProblem::answer(std::string_view input) {
    return line_of({sum_of(numbers_of(input))});
}

std::optional<judge::Loss> SumProblem::doubt_about(const judge::Test& test) {
    if (is_trusted(numbers_of(test.input))) return std::nullopt;
    return judge::Loss{"references-differ", verbatim("they are doubted")};
}

std::vector<std::string> SumProblem::smaller(std::string_view input) {
    const Numbers numbers = numbers_of(input);
    std::vector<std::string> steps;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        Numbers changed = numbers;
        if (changed[index]-- > 0) steps.push_back(line_of(changed));
        changed.erase(changed.begin() + index);
        if (!changed.empty()) steps.insert(steps.begin(), line_of(changed));
    }
    return steps;
}

void FakeProgram::run(std::span<const std::string_view> inputs, const judge::RunOptions&,
                      const judge::OnRun& on_run) {
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const Numbers numbers = numbers_of(inputs[index]);
        const bool is_shared = when_shared && inputs.size() > 1;
        judge::Run run = is_shared ? when_shared(numbers) : behaviour_(source_.text, numbers);
        run.is_shared = is_shared;
        if (!on_run(index, std::move(run))) return;
    }
}

std::vector<std::unique_ptr<judge::Program>> FakeProgram::edited(
    std::span<const std::string> texts) {
    std::vector<std::unique_ptr<Program>> copies;
    for (const std::string& text : texts)
        copies.push_back(std::make_unique<FakeProgram>(behaviour_, text));
    return copies;
}

FakeProgram program_that(const std::function<judge::Run(const Numbers&)>& behaviour) {
    return FakeProgram(
        [=](const std::string&, const Numbers& numbers) { return behaviour(numbers); });
}

}  // namespace unstuck::test

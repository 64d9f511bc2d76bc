#include "explain/estimate/forecast.hpp"

#include <array>
#include <cmath>
#include <span>

#include "base/columns.hpp"
#include "base/format.hpp"
#include "explain/estimate/tally.hpp"
#include "kit/allowance.hpp"

namespace unstuck::explain {
namespace {

struct LanguageSpeed {
    std::string_view name;
    double slowdown;  // against 10^8 operations a second
    Allowance seconds;
};

constexpr auto language_speeds = std::to_array<LanguageSpeed>({{"C++", 1, native_seconds},
                                                               {"Java", 1.5, jvm_seconds},
                                                               {"JavaScript", 1.5, script_seconds},
                                                               {"PyPy", 2.5, script_seconds},
                                                               {"Python", 10, script_seconds}});

Magnitude operations_of(const SearchSize& size, const Tally& plain) {
    return plain.calls * Magnitude(size.operations_per_call);
}

Magnitude seconds_of(Magnitude operations, const LanguageSpeed& speed) {
    return operations * Magnitude(speed.slowdown / 1e8);
}

// Valid JSON too, however large.
std::string scientific(Magnitude number) {
    if (std::isinf(number.log10())) return "0";
    const double exponent = std::floor(number.log10() + 0.0003);  // 9.996 rounds up to 1.00
    return formatted("{:.2f}e{:.0f}", std::pow(10.0, number.log10() - exponent), exponent);
}

std::string json_count(Magnitude number) {
    return number.value() < 1e12 ? std::to_string(std::llround(number.value()))
                                 : scientific(number);
}

// Three digits are all that an estimate has.
std::string rough_count(Magnitude number) {
    if (number.value() >= 1e9) return replaced(scientific(number), "e", " x 10^");
    const double unit = std::pow(10.0, std::max(0.0, std::floor(number.log10()) - 2));
    return with_commas(std::llround(std::round(number.value() / unit) * unit));
}

std::string readable_count(Magnitude number) {
    return number.value() < 1e12 ? with_commas(std::llround(number.value())) : rough_count(number);
}

Text readable_tally(const Tally& tally) {
    if (tally.counted) return verbatim(with_commas(*tally.counted));
    const std::string margin =
        tally.margin > 0.0005 ? formatted(" ± {:.1f}%", 100 * tally.margin) : "";
    return say("about {0}{1}", "약 {0}{1}", rough_count(tally.calls), margin);
}

Text how_tallied(const PruningStage& stage, const Tally& tally) {
    Text how = say("by random probing, 95% margin", "무작위 표본으로 추정, 95% 오차 범위");
    if (!stage.tree) how = say("by formula", "공식으로 계산");
    if (stage.tree && tally.counted) how = say("counted", "직접 셈");
    if (tally.margin > 0.5) {
        how = how + say("; a few probes dominate, so the truth may be far higher",
                        ". 표본의 편차가 커서 실제로는 훨씬 클 수 있음");
    }
    if (!tally.is_upper_estimate) return how;
    return how + say("; only an upper estimate, since finding a plan cuts the search short",
                     ". 답을 찾으면 탐색이 줄어드므로 상한 추정일 뿐임");
}

Text readable_seconds(Magnitude seconds) {
    if (seconds.value() < 0.01) return say("under 0.01 s", "0.01초 미만");
    return say("{0} s", "{0}초",
               seconds.value() < 10 ? formatted("{:.2f}", seconds.value()) : rough_count(seconds));
}

Text outlook(Magnitude seconds, double allowed) {
    if (seconds.value() < allowed / 2) return say("should pass", "통과할 듯");
    return seconds.value() < allowed * 2 ? say("close", "아슬아슬") : say("too slow", "시간 초과");
}

std::string table(const std::vector<std::vector<Text>>& rows, Language language) {
    std::vector<std::vector<std::string>> cells;
    for (const std::vector<Text>& row : rows) {
        cells.emplace_back();
        for (const Text& cell : row) cells.back().push_back(cell.in(language));
    }
    return "  " + joined(aligned(cells), "\n  ") + "\n";
}

Text saving(const Tally& before, const Tally& after, bool by_formula) {
    if (before.is_upper_estimate || (after.is_upper_estimate && !by_formula)) {
        return say("unknown", "알 수 없음");
    }
    const double saved = std::max(0.0, 1 - (after.calls / before.calls).value());
    return verbatim(saved > 0.999 ? "> 99.9%" : formatted("{:.1f}%", 100 * saved));
}

std::string pruning_table(const SearchSize& size, const std::vector<Tally>& tallies,
                          Language language) {
    std::vector<std::vector<Text>> rows{
        {say("rule", "규칙"), say("calls", "호출 수"), say("saves", "줄어든 비율")},
        {size.stages[0].rule, readable_tally(tallies[0])}};
    for (std::size_t index = 1; index < tallies.size(); ++index) {
        const std::size_t plain = size.stages.size();
        if (index == plain)
            rows.push_back({say("beyond the plain method:", "기본 풀이에 더하면:")});
        const PruningStage& stage =
            index < plain ? size.stages[index] : size.stronger[index - plain];
        rows.push_back({verbatim("+ ") + stage.rule, readable_tally(tallies[index]),
                        saving(tallies[index - 1], tallies[index], !stage.tree)});
    }
    return table(rows, language);
}

std::string language_table(const Puzzle& puzzle, Magnitude operations, Language language) {
    std::vector<std::vector<Text>> rows{
        {say("language", "언어"), say("time", "예상 시간"), say("allowed", "시간 제한")}};
    for (const LanguageSpeed& speed : language_speeds) {
        const Magnitude seconds = seconds_of(operations, speed);
        const std::int64_t allowed = speed.seconds.of(puzzle.time_limit_seconds);
        rows.push_back({verbatim(std::string(speed.name)), readable_seconds(seconds),
                        say("{0} s", "{0}초", allowed), outlook(seconds, allowed)});
    }
    return table(rows, language);
}

std::string tally_json(const Tally& tally) {
    return formatted(R"("nodes":{},"exact":{},"margin":{:.4f},"upper_estimate":{})",
                     tally.counted ? std::to_string(*tally.counted) : json_count(tally.calls),
                     tally.counted.has_value(), tally.margin, tally.is_upper_estimate);
}

std::string stages_json(std::span<const PruningStage> stages, std::span<const Tally> tallies) {
    std::vector<std::string> rules;
    rules.reserve(stages.size());
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
        rules.push_back(formatted(R"({{"rule":"{}",{}}})", stages[stage].rule.english,
                                  tally_json(tallies[stage])));
    }
    return joined(rules, ",");
}

}  // namespace

std::string forecast_text(const Puzzle& puzzle, const Case& checked, Language language) {
    const SearchSize size = checked.search_size();
    const std::vector<Tally> tallies = tally_stages(size);
    const Tally& plain = tallies[size.stages.size() - 1];
    const Magnitude operations = operations_of(size, plain);
    return say("Worst case: {0}, which is {1}\n"
               "Calls of the plain method on this input: {2} ({3})\n\n"
               "What each pruning rule saves\n{4}\n"
               "A call takes about {5} operations ({6}): {7} in all.\n"
               "Rough times, from 10^8 operations a second in C++\n{8}",
               "최악의 경우: {0} = {1}\n"
               "이 입력에서 기본 풀이의 호출 수: {2} ({3})\n\n"
               "가지치기 규칙별 효과\n{4}\n"
               "호출 한 번에 연산 약 {5}번({6}), 모두 {7}번입니다.\n"
               "대략적인 시간 (C++에서 1초에 연산 10^8번 기준)\n{8}",
               size.formula, readable_count(size.worst_case), readable_tally(plain),
               how_tallied(size.stages.back(), plain), pruning_table(size, tallies, language),
               size.operations_per_call, size.work_in_call, rough_count(operations),
               language_table(puzzle, operations, language))
        .in(language);
}

// Written by hand because its numbers can be far past a double. No text in it comes from the user.
std::string forecast_json(const Puzzle& puzzle, const Case& checked) {
    const SearchSize size = checked.search_size();
    const std::vector<Tally> tallies = tally_stages(size);
    const Tally& plain = tallies[size.stages.size() - 1];
    const Magnitude operations = operations_of(size, plain);
    std::vector<std::string> languages;
    languages.reserve(language_speeds.size());
    for (const LanguageSpeed& speed : language_speeds) {
        languages.push_back(formatted(R"({{"language":"{}","seconds":{},"allowed_seconds":{}}})",
                                      speed.name, scientific(seconds_of(operations, speed)),
                                      speed.seconds.of(puzzle.time_limit_seconds)));
    }
    return formatted(
        R"({{"puzzle":"{}",{},"log10_nodes":{:.4f},"worst_case":{},"operations":{},"rules":[{}],"stronger_rules":[{}],"languages":[{}]}})"
        "\n",
        puzzle.name, tally_json(plain), plain.calls.log10(), json_count(size.worst_case),
        json_count(operations), stages_json(size.stages, tallies),
        stages_json(size.stronger, std::span(tallies).subspan(size.stages.size())),
        joined(languages, ","));
}

}  // namespace unstuck::explain

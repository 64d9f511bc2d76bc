#include "report/sections.hpp"

#include "base/format.hpp"
#include "report/words.hpp"

namespace unstuck::report {
namespace {

using Kind = Section::Kind;
using Sections = std::vector<Section>;

constexpr std::size_t most_shown_lines = 8;

Section excerpt_section(const Text& heading, std::string_view text, const Text& tail = {}) {
    text = trimmed(text);
    if (text.empty()) return {Kind::value, Help::answer, heading, {"nothing", "없음"}};
    const std::string shown = excerpt(text, most_shown_lines);
    if (text.find('\n') != text.npos)
        return {Kind::listing, Help::answer, heading, verbatim(shown)};
    return {Kind::value, Help::answer, heading, verbatim(std::string(trimmed(shown))) + tail};
}

void add_input(Sections& sections, const judge::Counterexample& failure) {
    const judge::Test& test = failure.trial.test;
    if (judge::fits_on_screen(test.input)) {
        sections.push_back({Kind::listing,
                            Help::input,
                            {"Failing input", "반례"},
                            verbatim(excerpt(test.input, test.input.size()))});
    } else {
        sections.push_back(
            {Kind::value,
             Help::input,
             {"Failing input, too long to print", "반례(너무 길어 출력하지 않습니다)"},
             say("{0}.", "{0}", failure.description),
             test.input});
        if (failure.is_shrunk) {
            sections.push_back(
                {Kind::prose,
                 Help::input,
                 {},
                 {"Shrinking stopped here: the trouble may start at about this size.",
                  "더 줄이지 못했습니다. 이 정도 크기부터 문제가 생기는 것으로 보입니다."}});
        }
    }
    if (!failure.is_shrunk && !test.purpose.empty()) {
        sections.push_back(
            {Kind::value, Help::answer, {"Chosen for", "이 테스트의 특징"}, test.purpose});
    }
}

void add_answers(Sections& sections, const judge::Counterexample& failure) {
    const auto& [test, run, verdict] = failure.trial;
    sections.push_back(excerpt_section({"Your output", "출력"}, run.output));
    if (!trimmed(run.errors).empty()) {
        sections.push_back({Kind::listing, Help::answer, verbatim("stderr"),
                            verbatim(excerpt(trimmed(run.errors), most_shown_lines))});
    }
    const auto& illustration = failure.illustration;
    sections.push_back(excerpt_section({"Right answer", "정답"}, test.answer,
                                       illustration ? illustration->moves : Text{}));
    if (!illustration) return;
    sections.push_back({.kind = Kind::picture,
                        .help = Help::answer,
                        .heading = {"The right play", "올바른 풀이"},
                        .scene = &illustration->scene,
                        .is_large = !judge::fits_on_screen(test.input)});
}

}  // namespace

std::vector<Section> sections_of(const judge::Judgement& judgement, bool hint) {
    Sections sections;
    if (!judgement.verdict) sections.push_back({Kind::prose, Help::verdict, {}, judgement.error});
    if (judgement.verdict == judge::Verdict::accepted) {
        sections.push_back({Kind::prose, Help::verdict, {}, usage_line(judgement)});
    }
    if (!judgement.compiler_output.empty()) {
        constexpr std::size_t most_compiler_lines = 20;
        sections.push_back({Kind::listing,
                            Help::verdict,
                            {},
                            verbatim(excerpt(judgement.compiler_output, most_compiler_lines))});
    }
    if (judgement.failure) add_input(sections, *judgement.failure);
    if (judgement.failure) add_answers(sections, *judgement.failure);
    for (const judge::Remark& remark : judgement.diagnosis) {
        sections.push_back(
            {Kind::prose, judgement.failure ? Help::mistake : Help::verdict, {}, remark.text});
    }
    if (hint) std::erase_if(sections, [](const Section& part) { return part.help > Help::input; });
    for (const judge::Remark& warning : judgement.warnings) {
        sections.push_back({Kind::warning, Help::verdict, {"Warning", "주의"}, warning.text});
    }
    if (judgement.failure && !judgement.failure->rerun.empty()) {
        sections.push_back({Kind::listing,
                            Help::verdict,
                            {"To rerun this case", "이 반례만 다시 채점하려면"},
                            judgement.failure->rerun});
    }
    return sections;
}

}  // namespace unstuck::report

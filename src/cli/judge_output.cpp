#include "cli/judge_output.hpp"

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "report/csv.hpp"
#include "report/editor.hpp"
#include "report/html.hpp"
#include "report/json.hpp"
#include "report/markdown.hpp"
#include "report/overview.hpp"
#include "report/text.hpp"
#include "source/source.hpp"
#include "system/files.hpp"

namespace unstuck::cli {
namespace {

Exit status_of(std::span<const judge::Judgement> judgements) {
    Exit status = Exit::done;
    for (const judge::Judgement& judgement : judgements) {
        if (judgement.is_excused) continue;
        if (!judgement.verdict()) return Exit::refused;
        if (judgement.verdict() != judge::Verdict::accepted) status = Exit::wrong;
    }
    return status;
}

}  // namespace

void JudgeOutput::declare(Arguments& arguments) {
    arguments.flag("--json", json_,
                   {"one JSON line for each program", "프로그램마다 JSON 한 줄로 출력"});
    arguments.flag("--csv", csv_,
                   {"one spreadsheet row for each program", "프로그램마다 CSV 한 행으로 출력"});
    arguments.flag("--editor", editor_,
                   {"each finding as file:line:column: error: text",
                    "찾은 내용을 file:line:column: error: text 형식으로 출력"});
    arguments.text("--report", "X.html", report_path_,
                   {"also write the result as a page, or as Markdown (X.md)",
                    "결과를 웹 페이지나 마크다운(X.md)으로도 저장"});
    arguments.exclusive("--json", "--csv");
    arguments.exclusive("--json", "--editor");
    arguments.exclusive("--csv", "--editor");
}

// The extension also keeps a typo from overwriting a source.
void JudgeOutput::check_report_path() const {
    if (!has_report()) return;
    std::error_code ignored;
    const auto folder = std::filesystem::absolute(report_path_).parent_path();
    if (!(report_path_.ends_with(".html") || report_path_.ends_with(".md")) ||
        !std::filesystem::is_directory(folder, ignored)) {
        throw Failure(say("{0}: a report must be a .html or .md file in a folder that exists",
                          "{0}: 보고서는 이미 있는 폴더 안의 .html 또는 .md 파일이어야 합니다",
                          printable(report_path_)));
    }
    // Such as the README that a slip of the tab key names.
    if (report_path_.ends_with(".md") && std::filesystem::is_regular_file(report_path_, ignored) &&
        !report::is_markdown_report(read_file(report_path_))) {
        throw Failure(say("{0}: this file is not one of our reports, so it is left as it is",
                          "{0}: unstuck이 만든 보고서가 아니어서 덮어쓰지 않습니다",
                          printable(report_path_)));
    }
}

void JudgeOutput::print_start(const judge::Judgement& so_far, Console& console, bool hint) {
    if (is_for_programs()) return;
    judge::Judgement start = so_far;
    start.warnings.clear();  // they come last
    console.clear_progress();
    printed_start_ = report::text_report(start, {console.language(), Console::has_colour()}, hint);
    Console::print(printed_start_);
}

void JudgeOutput::print_one(const judge::Judgement& judgement, Console& console, bool hint) {
    const std::string start = std::exchange(printed_start_, {});
    console.clear_progress();
    if (csv_) Console::print(report::csv_header());
    if (is_for_programs()) {
        print_row(judgement, console, hint);
    } else if (judgement.verdict()) {
        const std::string whole =
            report::text_report(judgement, {console.language(), Console::has_colour()}, hint);
        Console::print(whole.substr(whole.starts_with(start) ? start.size() : 0));
    }
    if (!judgement.verdict()) console.note(judgement.error());
}

void JudgeOutput::begin_rows(std::span<const std::filesystem::path> sources, bool is_study,
                             Console& console) {
    table_.emplace(sources, console.language());
    if (!json_ && !editor_) Console::print(csv_ ? report::csv_header(is_study) : table_->header());
}

void JudgeOutput::print_row(const judge::Judgement& judgement, Console& console, bool hint) const {
    console.clear_progress();
    const Language language = console.language();
    if (editor_) {
        const std::string bytes = judgement.verdict() && std::filesystem::exists(judgement.source)
                                      ? read_file(judgement.source)
                                      : "";
        return Console::print(report::editor_lines(
            judgement, source_from("", Syntax::other, bytes).text, language, hint));
    }
    Console::print(json_  ? report::json_line(judgement, language, hint)
                   : csv_ ? report::csv_row(judgement, language)
                          : table_->row(judgement));
}

void JudgeOutput::end_rows(std::span<const judge::Judgement> judgements,
                           const report::Roster& roster, Console& console) const {
    if (is_for_programs() || judgements.empty()) return;
    if (!judgements[0].folder.empty()) {
        Console::print(
            report::overview_text(report::overview_of(judgements, roster, console.language())));
        console.print_line(verbatim("\n") + roster.method);
    }
    if (status_of(judgements) != Exit::done && !has_report()) {
        console.note({"judge one file by itself, or add --report X.html, to see the failing inputs",
                      "파일 하나만 채점하거나 --report X.html을 붙이면 반례를 볼 수 있습니다"});
    }
}

Exit JudgeOutput::finish(std::span<const judge::Judgement> judgements, const report::Roster& roster,
                         Console& console, bool hint) const {
    if (has_report() && (judgements.size() != 1 || judgements[0].verdict() || !roster.is_empty())) {
        const auto render =
            report_path_.ends_with(".md") ? report::markdown_report : report::html_report;
        replace_file(report_path_, render(judgements, console.language(), hint, roster));
    }
    return status_of(judgements);
}

}  // namespace unstuck::cli

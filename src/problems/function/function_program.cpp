#include "problems/function/function_program.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "source/driver.hpp"
#include "source/lexer.hpp"

namespace unstuck::functions {
namespace {

using judge::Run;

// JavaScript's 3 is Python's 3.0, and -0 is 0.
void drop_empty_fractions(Value& value) {
    if (value.is_array()) std::ranges::for_each(value, drop_empty_fractions);
    if (!value.is_number_float()) return;
    const double real = value;
    if (real == std::floor(real) && std::abs(real) < 1e18) value = static_cast<std::int64_t>(real);
}

// The number after the file's name in a line of a stack trace, or 0.
std::int64_t line_named_in(std::string_view frame, std::string_view file) {
    const std::size_t at = frame.find(file);
    if (at == frame.npos) return 0;
    frame.remove_prefix(at + file.size());
    for (const std::string_view joint : {":", "\", line "}) {
        if (frame.starts_with(joint))
            return std::strtoll(std::string(frame.substr(joint.size(), 12)).c_str(), nullptr, 10);
    }
    return 0;
}

class FunctionProgram final : public judge::Program {
public:
    FunctionProgram(Source source, Signature signature, std::unique_ptr<Program> driven,
                    Calling calling)
        : source_(std::move(source)),
          signature_(std::move(signature)),
          driven_(std::move(driven)),
          calling_(std::move(calling)) {}

    [[nodiscard]] const Source& source() const override { return source_; }
    [[nodiscard]] std::string trace_name() const override { return driven_->trace_name(); }

    [[nodiscard]] judge::RunLimits limits() const override {
        judge::RunLimits limits = driven_->limits();
        if (calling_.cpu_ms) limits.cpu_ms = calling_.cpu_ms();
        return limits;
    }

    std::optional<std::string> build() override {
        const std::optional<std::string> complaints = driven_->build();
        return complaints ? std::optional(learners_part_of(*complaints)) : std::nullopt;
    }

    void check_tools() override { driven_->check_tools(); }

    void run(std::span<const std::string_view> inputs, const judge::RunOptions& options,
             const judge::OnRun& on_run) override {
        const std::vector<std::string> longer = with_lengths(inputs);
        const std::vector<std::string_view> views(longer.begin(), longer.end());
        driven_->run(longer.empty() ? inputs : views, options, [&](std::size_t index, Run run) {
            return on_run(index, parted(std::move(run), inputs[index]));
        });
    }

    // The sites that call functions have no PyPy.
    std::unique_ptr<Program> variant(judge::Variant variant) override {
        return variant == judge::Variant::other_runtime
                   ? nullptr
                   : around(driven_->variant(variant), source_.text);
    }

    std::vector<std::unique_ptr<Program>> edited(std::span<const std::string> texts) override {
        std::vector<std::string> whole;
        for (const std::string& text : texts)
            whole.push_back(with_driver(text, source_.syntax, signature_));
        std::vector<std::unique_ptr<Program>> copies = driven_->edited(whole);
        for (std::size_t nth = 0; nth < copies.size(); ++nth)
            copies[nth] = around(std::move(copies[nth]), texts[nth]);
        return copies;
    }

    std::vector<Run> run_each(std::span<Program* const> copies, std::string_view input,
                              const judge::RunOptions& options) override {
        std::vector<Program*> driven;
        for (Program* copy : copies)
            driven.push_back(dynamic_cast<FunctionProgram&>(*copy).driven_.get());
        const std::vector<std::string> longer = with_lengths({&input, 1});
        std::vector<Run> runs =
            driven_->run_each(driven, longer.empty() ? input : longer[0], options);
        for (Run& run : runs) run = parted(std::move(run), input);
        return runs;
    }

    // The name of the class with `main` is ours, and the version of the language is the site's.
    std::vector<Remark> habits(std::string_view sample_input) override {
        const std::vector<std::string> longer = with_lengths({&sample_input, 1});
        std::vector<Remark> remarks = driven_->habits(longer.empty() ? sample_input : longer[0]);
        std::erase_if(remarks, [](const Remark& remark) { return !remark.line; });
        return remarks;
    }

private:
    [[nodiscard]] std::unique_ptr<Program> around(std::unique_ptr<Program> driven,
                                                  const std::string& text) const {
        if (!driven) return nullptr;
        Source source = source_;
        source.text = text;
        return std::make_unique<FunctionProgram>(std::move(source), signature_, std::move(driven),
                                                 calling_);
    }

    // Empty where the driver needs none.
    [[nodiscard]] std::vector<std::string> with_lengths(
        std::span<const std::string_view> inputs) const {
        std::vector<std::string> longer;
        if (source_.syntax != Syntax::c || signature_.result.type->depth == 0) return longer;
        for (const std::optional<std::string>& text : calling_.answers(inputs)) {
            const Value answer = parse_json(text.value_or("")).value_or(Value::array());
            const std::size_t columns = answer.is_array() && !answer.empty() ? answer[0].size() : 0;
            longer.push_back(
                formatted("{}[{},{}]\n", inputs[longer.size()], answer.size(), columns));
        }
        return longer;
    }

    [[nodiscard]] Run parted(Run run, std::string_view input) const {
        // An answer that is too long to hold is no fault of the function. Nor is debugging text
        // that only our greatest inputs make so long: the site's may be smaller.
        constexpr std::size_t long_input_bytes = 20'000;
        if (run.ending == judge::Ending::flooded &&
            (input.size() > long_input_bytes || holds_any(run.output, {answer_marker})))
            run.ending = judge::Ending::unsupported;
        part_answer(run);
        if (!run.errors.empty()) run.errors = without_driver_frames(run.errors);
        return run;
    }

    // A bracket that is left open takes the driver in, and the compiler then complains of that.
    [[nodiscard]] std::string learners_part_of(std::string_view complaints) const {
        const std::string file = source_.name.substr(source_.name.rfind('/') + 1);
        const std::int64_t last_line = std::ssize(lines_of(source_.text));
        std::string kept;
        for (const std::string_view line : lines_of(complaints)) {
            if (line_named_in(line, file) > last_line) break;
            kept.append(line).append("\n");
        }
        if (holds_any(kept, {"rror"})) return kept;
        const Lexemes code(lex(source_.text, source_.syntax));
        for (int at = code.token_count() - 1; at >= 0; --at) {
            if (const Lexeme bracket = code.token(at);
                bracket.is({"{", "(", "["}) && code.partner(at) == at)
                return formatted("{}:{}: error: this `{}` is never closed\n", file,
                                 bracket.line + 1, bracket.text);
        }
        return std::string(complaints);
    }

    [[nodiscard]] std::string without_driver_frames(std::string_view errors) const {
        const std::int64_t last_line = std::ssize(lines_of(source_.text));
        const std::string file = trace_name();
        std::string kept;
        bool is_ours = false;
        for (const std::string_view line : lines_of(errors)) {
            // Python quotes a frame's code under it.
            const bool is_quotation = source_.syntax == Syntax::python && line.starts_with("    ");
            if (!is_quotation)
                is_ours = line_named_in(line, file) > last_line ||
                          holds_any(line, {".reflect.", "node:internal"});
            if (!is_ours) kept.append(line).append("\n");
        }
        return kept;
    }

    Source source_;
    Signature signature_;
    std::unique_ptr<Program> driven_;
    Calling calling_;
};

}  // namespace

void part_answer(Run& run) {
    constexpr std::size_t most_printed_bytes = 64 << 10;
    const std::string whole = std::exchange(run.output, {});
    const std::size_t marker = std::min(whole.rfind(answer_marker), whole.size());
    const std::size_t start = std::min(marker + answer_marker.size(), whole.size());
    const std::size_t end = std::min(whole.find('\n', start), whole.size());
    // A stream with a buffer of its own prints after the answer.
    run.printed = whole.substr(0, std::min(marker, most_printed_bytes)) +
                  whole.substr(std::min(end + 1, whole.size()), most_printed_bytes);
    if (start == end) return;
    run.output = whole.substr(start, end - start);
    if (holds_any(run.output, {".", "-0", "\\"})) {
        if (std::optional<Value> value = parse_json(run.output)) {
            drop_empty_fractions(*value);
            run.output = compact(*value);
        }
    }
    run.output += '\n';
}

std::unique_ptr<judge::Program> open_function(const Source& source, const Signature& signature,
                                              const OpenProgram& open, Calling calling) {
    Source whole = source;
    whole.text = whole.bytes = with_driver(source.text, source.syntax, signature);
    return std::make_unique<FunctionProgram>(source, signature, open(whole), std::move(calling));
}

Signature required_signature(const Source& source, std::string_view name) {
    if (source.syntax == Syntax::other) {
        throw Failure(
            say("{0}: a function can be judged in Python, Java, C++, JavaScript or C, but not in "
                "this language",
                "{0}: 함수 채점은 Python, Java, C++, JavaScript, C만 지원합니다",
                printable(source.name)));
    }
    if (auto signature = signature_of(source.text, source.syntax, name)) return *signature;
    throw Failure(
        say("{0}: it has no function `{1}`, nor a `class Solution` with a public method; keep the "
            "form that the site starts you with",
            "{0}: `{1}` 함수도, public 메서드가 있는 `class Solution`도 없습니다. 사이트가 처음에 "
            "주는 코드의 형태를 유지하세요",
            printable(source.name), name));
}

}  // namespace unstuck::functions

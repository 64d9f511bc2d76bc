// A pattern in the text is only a guess. It becomes a slip when its usual remedy mends the failing
// input and most other failures, and breaks no input that passed.
#include <algorithm>
#include <cmath>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "judge/diagnosis/explanations.hpp"
#include "judge/diagnosis/symptoms.hpp"
#include "judge/fix/edits.hpp"
#include "source/tracing.hpp"
#include "source/watches.hpp"

namespace unstuck::judge {
namespace {

struct Slip {
    Remark remark;
    std::vector<Splice> remedy;
};

// The sizes of the numbers in a failure, which say what is worth trying.
struct Magnitudes {
    double input_sum = 0;
    double greatest_result = 0;  // in the output or the answer
    bool answer_is_negative = false;

    explicit Magnitudes(const Trial& failure) {
        for (const std::string_view word : words_of(failure.test.input))
            input_sum += std::abs(static_cast<double>(integer_in(word).value_or(0)));
        for (const std::string* text : {&failure.run.output, &failure.test.answer}) {
            for (const std::string_view word : words_of(*text)) {
                const auto number = static_cast<double>(integer_in(word).value_or(0));
                greatest_result = std::max(greatest_result, std::abs(number));
                answer_is_negative |= number < 0 && text == &failure.test.answer;
            }
        }
    }

    [[nodiscard]] double greatest() const { return std::max(input_sum, greatest_result); }
    // Two such numbers make a product past 2^31.
    [[nodiscard]] bool may_overflow() const { return greatest() > 40'000; }
};

class SlipFinder {
public:
    SlipFinder(const Source& source, const Trial& failure, std::optional<int> overflow_line)
        : code_(source.text, source.syntax), sizes_(failure) {
        const bool is_c_family = source.syntax == Syntax::c || source.syntax == Syntax::cpp;
        if (is_c_family && (overflow_line || sizes_.may_overflow()))
            add_wider_integers(overflow_line);
        if (words_of(failure.run.output).size() > words_of(failure.test.answer).size())
            add_debugging_output();
        for (int index = 0; index < code_.token_count(); ++index) {
            add_poor_start(index);
            if (code_.is_python()) add_python_slips(index);
            if (source.syntax == Syntax::javascript) add_javascript_slips(index);
            if (source.syntax == Syntax::java) add_boxed_comparison(index);
        }
    }

    std::vector<Slip> slips;

private:
    [[nodiscard]] bool is(int index, Words words) const { return code_.token(index).is(words); }
    [[nodiscard]] Splice before(int index, std::string text) const {
        return {code_.token(index).start, code_.token(index).start, std::move(text)};
    }
    [[nodiscard]] Splice after(int index, std::string text) const {
        return {code_.token(index).end(), code_.token(index).end(), std::move(text)};
    }
    [[nodiscard]] Splice instead(int first, int last, std::string text) const {
        return {code_.token(first).start, code_.token(last).end(), std::move(text)};
    }

    // One slip may be made in several places, so each is also tried with the earlier ones.
    void add(const char* id, int index, const Text& what, std::vector<Splice> remedy) {
        const int line = code_.token(index).line + 1;
        const auto earlier = std::ranges::find(slips.rbegin(), slips.rend(), id,
                                               [](const Slip& slip) { return slip.remark.id; });
        std::optional<Slip> together;
        if (earlier != slips.rend()) together = *earlier;
        slips.push_back({{id, say("Line {0}: {1}", "{0}번째 줄: {1}", line, what), line}, remedy});
        if (!together) return;
        together->remark.text =
            together->remark.text + say(" Line {0} too.", " {0}번째 줄도 같습니다.", line);
        together->remedy.insert(together->remedy.end(), remedy.begin(), remedy.end());
        slips.push_back(std::move(*together));
    }

    void add_wider_integers(std::optional<int> overflow_line) {
        Edits edits;
        add_wider_types(code_, edits);
        // With no word from a sanitizer, the line is the one whose `int` must change.
        if (overflow_line && !edits.empty()) edits = {edits.back()};
        for (const Edit& edit : edits) {
            const std::optional<int> line = overflow_line            ? overflow_line
                                            : &edit == &edits.back() ? std::nullopt
                                                                     : std::optional(edit.line + 1);
            slips.push_back({{"overflow",
                              say("An `int` overflows{0}: use `long long`.",
                                  "{0}`int` 범위를 넘습니다. `long long`을 쓰세요.", on_line(line)),
                              line, RemarkKind::plain, EditKind::capacity},
                             edit.splices});
        }
    }

    void add_debugging_output() {
        Edits edits;
        add_print_edits(code_, edits);
        edits.resize(std::min<std::size_t>(edits.size(), 3));
        for (const Edit& edit : edits) {
            const Text others = edit.splices.size() > 1 ? say(", and {0} more after it",
                                                              " 외 {0}곳", edit.splices.size() - 1)
                                                        : Text{};
            slips.push_back(
                {{"debugging-output",
                  say("Line {0} prints what is no part of the answer{1}. Print that to stderr.",
                      "{0}번째 줄{1}에서 정답이 아닌 내용을 출력합니다. stderr로 출력하세요.",
                      edit.line + 1, others),
                  edit.line + 1, RemarkKind::plain, EditKind::removal},
                 edit.splices});
        }
    }

    [[nodiscard]] bool is_modulus(std::string_view name) const {
        for (int index = 0; index < code_.token_count(); ++index) {
            if (is(index, {"%", "%="}) && is(index + 1, {name})) return true;
        }
        return false;
    }

    // An infinity that real values pass, or a maximum that starts at zero.
    void add_poor_start(int index) {
        const Lexeme token = code_.token(index);
        const int lead = index - (is(index - 1, {"-"}) ? 2 : 1);
        const bool is_macro = is(lead - 1, {"define"});
        const bool is_start =
            is_macro || is(lead, {"=", ","}) ||
            (is(lead, {"[", "("}) &&
             (!code_.token(lead - 1).is_name() || is(lead - 1, {"fill", "int"})) &&
             !is(lead - 1, {"]", ")", "range"}));
        if (token.kind != Lexeme::Kind::number || !is_start ||
            is_modulus(code_.token(is_macro ? lead : lead - 1).text))
            return;
        const bool is_power = is(index + 1, {"**"});
        const double base = std::strtod(
            replaced(replaced(std::string(token.text), "_", ""), "'", "").c_str(), nullptr);
        const double value =
            is_power ? std::pow(base, integer_in(code_.token(index + 2).text).value_or(1)) : base;
        const int last = index + (is_power ? 2 : 0);
        const bool is_typed = !code_.is_python() && code_.syntax() != Syntax::javascript;
        const std::string huge = !is_typed     ? "1000000000000000000"
                                 : value < 1e9 ? "1000000000"
                                               : "1000000000000000000L";
        const std::string written(
            code_.between(code_.token(lead + 1).start, code_.token(last).end()));
        if (value >= 99 && value <= sizes_.greatest() + 1) {
            add("small-infinity", index,
                say("{0} is not far enough out to stand for infinity.",
                    "{0} 값은 무한대로 쓰기에 부족합니다.", written),
                {instead(index, last, huge)});
        } else if (value <= 1 && written != "1" && sizes_.answer_is_negative && is(lead, {"="}) &&
                   !code_.line_has(token.line, {"for"})) {
            add("start-too-high", index,
                say("the value starts at {0}, but the best may be below that.",
                    "초깃값이 {0}인데 최댓값이 그보다 작을 수 있습니다.", written),
                {instead(lead + 1, last, "-" + huge)});
        }
    }

    // The first token of the chain of calls, members and subscripts that ends at `last`.
    [[nodiscard]] int start_of_chain(int last) const {
        for (;;) {
            while (is(last, {")", "]"}) && code_.partner(last) < last)
                last = code_.partner(last) - 1;
            if (code_.token(last).kind == Lexeme::Kind::symbol) return last + 1;
            if (!is(last - 1, {"."})) return last;
            last -= 2;
        }
    }

    void add_python_slips(int index) {
        const int close = code_.partner(index + 1);
        if (is(index, {"/", "/="})) {
            add("true-division", index,
                {"`/` gives a float, which is inexact and prints with a point. Use `//`.",
                 "`/`의 결과는 실수라서 오차가 있고 소수점이 붙습니다. `//`를 쓰세요."},
                {before(index, "/")});
        } else if (code_.reads(index, {"[", "["}) && is(code_.partner(index) + 1, {"*"})) {
            const int count = code_.partner(index) + 2;
            int last = code_.partner(count);
            if (is(last + 1, {"(", "["}) && code_.token(last + 1).line == code_.token(last).line)
                last = code_.partner(last + 1);
            add("shared-rows", index,
                {"`[[...]] * n` makes n names for one row. Write `[[...] for _ in range(n)]`.",
                 "`[[...]] * n`은 모든 행이 같은 리스트입니다. `[[...] for _ in range(n)]`으로 "
                 "만드세요."},
                {instead(count - 2, count - 1, " for _ in range("), after(last, ")]")});
        } else if (is(index, {"readline"})) {
            const bool is_called = is(index + 1, {"("});
            if (is_called ? is(close + 1, {"."}) || is(start_of_chain(index) - 2, {"int"})
                          : !is(start_of_chain(index) - 1, {"="}))
                return;
            add("kept-newline", index,
                {"`readline` keeps the line feed at the end. Add `.rstrip()`.",
                 "`readline`은 줄 끝의 개행 문자를 남깁니다. `.rstrip()`을 붙이세요."},
                is_called ? std::vector{after(close, ".rstrip()")}
                          : std::vector{before(start_of_chain(index), "lambda: "),
                                        after(index, "().rstrip()")});
        } else if (code_.reads(index - 1, {".", "split", "("}) &&
                   !code_.line_has(code_.token(index).line, {"int", "float"})) {
            add("text-not-number", index,
                {"these stay strings, so \"10\" comes before \"9\". Turn them into numbers with "
                 "`int`.",
                 "문자열인 채로 쓰고 있어 \"10\"이 \"9\"보다 앞에 옵니다. `int`로 바꾸세요."},
                {before(start_of_chain(index), "list(map(int, "), after(close, "))")});
        } else if (code_.reads(index, {"round", "("}) && code_.arguments(index + 1).size() == 1) {
            add("round-to-even", index,
                {"`round` takes a half to the even side, so round(2.5) is 2.",
                 "`round`는 0.5를 짝수 쪽으로 보내서 round(2.5)가 2입니다."},
                {after(index + 1, "1e-9 + ("), before(close, ")")});
        }
    }

    void add_javascript_slips(int index) {
        const int close = code_.partner(index + 1);
        if (code_.reads(index, {"sort", "(", ")"})) {
            add("text-not-number", index,
                {"`sort()` orders numbers as text, so 10 comes before 9. Pass `(a, b) => a - b`.",
                 "`sort()`는 수도 문자열로 비교해서 10이 9보다 앞에 옵니다. `(a, b) => a - b`를 "
                 "넘기세요."},
                {before(close, "(a, b) => a - b")});
        } else if (code_.reads(index, {"split", "("}) && code_.token(index + 2).content() == " " &&
                   !is(close + 2, {"map"})) {
            add("text-not-number", index,
                {"these stay strings, which `+` joins and `<` compares as text. Add "
                 "`.map(Number)`.",
                 "문자열인 채로 쓰고 있어 `+`는 이어 붙이고 `<`는 사전순으로 비교합니다. "
                 "`.map(Number)`를 붙이세요."},
                {after(close, ".map(Number)")});
        } else if (code_.reads(index, {"fill", "("}) && is(index + 2, {"[", "new", "Array"})) {
            add("shared-rows", index,
                {"`fill` puts the same array in every row. Make each with `.fill().map(() => "
                 "...)`.",
                 "`fill`은 모든 행에 같은 배열을 넣습니다. `.fill().map(() => ...)`로 따로 "
                 "만드세요."},
                {after(index + 1, ").map(() => ")});
        }
    }

    [[nodiscard]] bool may_be_object(int last) const {
        if (is(last, {")"}))
            return is(code_.partner(last) - 1,
                      {"get", "peek", "poll", "pop", "getFirst", "getLast", "peekFirst", "peekLast",
                       "getValue", "getKey", "next", "nextToken", "readLine", "substring"});
        while (is(last, {"]"}) && code_.partner(last) < last) last = code_.partner(last) - 1;
        for (int index = 0; index < code_.token_count(); ++index) {
            if (is(index, {"String", "Integer", "Long"}) &&
                is(index + (is(index + 1, {"["}) ? 3 : 1), {code_.token(last).text}))
                return true;
        }
        return code_.token(last).text.starts_with('"');
    }

    void add_boxed_comparison(int index) {
        if (!is(index, {"==", "!="})) return;
        int last = index + 1;
        while (is(last + 1, {".", "(", "["}))
            last = is(last + 1, {"."}) ? last + 2 : std::max(last + 1, code_.partner(last + 1));
        if (!may_be_object(index - 1) || !may_be_object(last)) return;
        add("boxed-equality", index,
            {"`==` and `!=` ask whether two objects are the same one, not whether they are equal. "
             "Use `equals`.",
             "객체에 `==`나 `!=`를 쓰면 값이 아니라 같은 객체인지를 비교합니다. `equals`를 "
             "쓰세요."},
            {before(start_of_chain(index - 1),
                    is(index, {"!="}) ? "!java.util.Objects.equals(" : "java.util.Objects.equals("),
             instead(index, index, ","), after(last, ")")});
    }

    Code code_;
    Magnitudes sizes_;
};

std::size_t passes_of(Program& copy, Problem& problem, const std::vector<const Test*>& tests,
                      std::int64_t cpu_ms) {
    std::size_t passes = 0;
    run_briefly(copy, problem, tests, cpu_ms, [&](const Trial& trial) {
        passes += trial.verdict == Verdict::accepted ? 1 : 0;
        return trial.verdict != Verdict::time_limit;
    });
    return passes;
}

// "overflow 12 2000000000 + 2000000000".
std::vector<std::string_view> overflow_in(const Run& run) {
    const std::size_t at = run.errors.find("\noverflow ");
    return at == std::string::npos
               ? std::vector<std::string_view>{}
               : words_of(lines_of(std::string_view(run.errors).substr(at + 1))[0]);
}

// A program may overflow on purpose or harmlessly, so the inputs that pass must be free of it.
std::optional<Remark> java_overflow(const Survey& survey, Program& program, std::int64_t cpu_ms) {
    const std::string text = with_overflow_checks(program.source());
    const std::unique_ptr<Program> checked = std::move(program.edited({&text, 1})[0]);
    if (!checked) return std::nullopt;
    const Run run = run_alone(*checked, survey.witness().trial.test.input, {cpu_ms});
    const std::vector<std::string_view> seen = overflow_in(run);
    if (seen.size() != 5 || !integer_in(seen[1])) return std::nullopt;
    std::vector<std::string_view> passing;
    for (const Test* test : survey.some(false, 12)) passing.push_back(test->input);
    std::size_t harmless = 0;
    checked->run(passing, {cpu_ms}, [&](std::size_t, const Run& other) {
        harmless += overflow_in(other).empty() ? 0 : 1;
        return true;
    });
    if (2 * harmless > passing.size()) return std::nullopt;
    const auto line = static_cast<int>(*integer_in(seen[1]));
    return Remark{"overflow",
                  say("On this input, {1} {2} {3} overflows on line {0}. Use a wider type, such as "
                      "`long` for `int`.",
                      "이 입력에서 {0}번째 줄의 {1} {2} {3} 계산이 넘칩니다. `int` 대신 `long`처럼 "
                      "더 넓은 타입을 쓰세요.",
                      line, printable(seen[2]), printable(seen[3]), printable(seen[4])),
                  line, RemarkKind::plain, EditKind::capacity};
}

}  // namespace

std::optional<Remark> slip_remark(const Survey& survey, Program& program, Problem& problem,
                                  std::optional<int> overflow_line) {
    const Source& source = program.source();
    const Trial& failure = survey.witness().trial;
    const std::int64_t cpu_ms = sample_ms + 5 * failure.run.cpu_ms;
    if (source.syntax == Syntax::other) return std::nullopt;
    const bool may_overflow =
        Magnitudes(failure).may_overflow() || holds_any(source.text, {"MAX_VALUE", "MIN_VALUE"});
    if (source.syntax == Syntax::java && may_overflow) {
        if (auto overflow = java_overflow(survey, program, cpu_ms)) return overflow;
    }
    std::vector<Slip> slips = SlipFinder(source, failure, overflow_line).slips;
    slips.resize(std::min<std::size_t>(slips.size(), 20));
    std::vector<std::string> texts;
    texts.reserve(slips.size());
    for (const Slip& slip : slips) texts.push_back(spliced(source.text, slip.remedy));
    if (texts.empty()) return std::nullopt;
    const std::vector<std::unique_ptr<Program>> copies = program.edited(texts);
    const std::vector<const Test*> failing = survey.some(true, 20);
    const std::vector<const Test*> passing = survey.some(false, 30);
    std::optional<Remark> best;
    std::size_t most_mended = 0;
    for (std::size_t index = 0; index < copies.size() && most_mended < failing.size(); ++index) {
        if (!copies[index]) continue;
        const Run run = run_alone(*copies[index], failure.test.input, {cpu_ms});
        if (verdict_of(run, failure.test, problem, program.limits()) != Verdict::accepted) {
            // Debugging text is confirmed as such once the output has the answer's length without
            // it.
            const Remark& remark = slips[index].remark;
            if (!best && remark.remedy == EditKind::removal && run.succeeded() &&
                words_of(run.output).size() == words_of(failure.test.answer).size()) {
                best = remark;
                best->text = best->text + Text{" The answer is wrong without it too.",
                                               " 그 출력을 빼도 답은 틀립니다."};
            }
            continue;
        }
        const std::size_t mended = passes_of(*copies[index], problem, failing, cpu_ms);
        const bool is_chatter =
            slips[index].remark.remedy == EditKind::removal;  // it may hide other faults
        if (mended <= most_mended || (2 * mended <= failing.size() && !is_chatter) ||
            passes_of(*copies[index], problem, passing, cpu_ms) < passing.size())
            continue;
        most_mended = mended;
        best = slips[index].remark;
        best->text =
            best->text + (failing.size() == 1
                              ? Text{" With that mended, this input passes.",
                                     " 이것을 고치면 이 입력을 통과합니다."}
                              : say(" With that mended, {0} of {1} failing inputs pass.",
                                    " 이것을 고치면 틀린 입력 {1}개 중 {0}개를 통과합니다.", mended,
                                    failing.size()));
    }
    return best;
}

}  // namespace unstuck::judge

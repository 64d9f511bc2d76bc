#include "problems/function/assumptions.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "problems/function/inference.hpp"
#include "problems/function/prose.hpp"
#include "problems/function/sentence.hpp"

namespace unstuck::functions {
namespace {

// In a chain, what follows the lower bound.
const Expression& subject_of(const Constraint& constraint) {
    const bool has_low =
        constraint.terms.size() > 2 || !constraint.terms[0].holds_kind(Expression::Kind::path);
    return constraint.terms[has_low ? 1 : 0];
}

int parameter_in(const Expression& term, const Schema& schema) {
    int parameter = 0;
    while (parameter < schema.size() && !term.mentions(parameter)) ++parameter;
    return parameter;
}

// Joins `1 <= n` and `n <= 9`, and puts each parameter's lines together.
void tidy(Constraints& constraints, const Schema& schema) {
    const auto is_half = [](const Constraint& one) {
        return one.relations.size() == 1 && one.relations[0] <= Relation::at_most;
    };
    // "a는 자연수입니다" adds nothing to "1 ≤ a ≤ 9".
    const Constraints all = constraints;
    std::erase_if(constraints, [&](const Constraint& one) {
        return is_half(one) && std::ranges::any_of(all, [&](const Constraint& other) {
                   return other.terms.size() > 2 && other.terms[0] == one.terms[0] &&
                          other.terms[1] == one.terms[1] && other.relations[0] <= one.relations[0];
               });
    });
    for (std::size_t low = 0; low < constraints.size(); ++low) {
        Constraint& lower = constraints[low];
        const auto upper = std::ranges::find_if(constraints, [&](const Constraint& other) {
            return is_half(lower) && is_half(other) && &other != &lower &&
                   lower.terms[1].quantity() && other.terms[0] == lower.terms[1] &&
                   !lower.terms[0].holds_kind(Expression::Kind::path);
        });
        if (upper == constraints.end()) continue;
        lower.terms.push_back(upper->terms[1]);
        lower.relations.push_back(upper->relations[0]);
        if (lower.sentence.empty()) lower.sentence = upper->sentence;
        low -= upper - constraints.begin() < static_cast<std::ptrdiff_t>(low) ? 1 : 0;
        constraints.erase(upper);
    }
    std::ranges::stable_sort(constraints, {}, [&](const Constraint& constraint) {
        const Expression& subject = subject_of(constraint);
        return std::pair(parameter_in(subject, schema), !subject.is_length());
    });
}

// Graphs are recognised only once the nodes are known, after the prose has been read.
void credit_graph_lines(Constraints& constraints, std::vector<std::string>& unread) {
    for (Constraint& constraint : constraints) {
        const auto line = std::ranges::find_if(unread, [&](const std::string& text) {
            return constraint.kind == Constraint::Kind::tree
                       ? holds_any(text, {"트리 형태", "트리로", "트리 구조"})
                       : constraint.kind == Constraint::Kind::connected &&
                             holds_any(text, {"경로가 항상", "연결할 수 없는"});
        });
        if (line == unread.end()) continue;
        constraint.sentence = *line;
        unread.erase(line);
    }
}

std::string_view without_comment(std::string_view line) {
    bool is_quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '#' && !is_quoted) return trimmed(line.substr(0, at));
        is_quoted ^= line[at] == '"';
        at += line[at] == '\\' ? 1 : 0;
    }
    return trimmed(line);
}

// a-z 0-9 "_ "
std::string letters_from(std::string_view text) {
    std::string letters;
    while (!(text = trimmed(text)).empty()) {
        std::size_t length = 1;
        if (text[0] == '"') {
            while (length < text.size() && text[length] != '"')
                length += text[length] == '\\' ? 2 : 1;
            const std::optional<Value> quoted = parse_json(text.substr(0, ++length));
            if (!quoted) return "";
            letters += quoted->get<std::string>();
        } else if (text.size() > 2 && text[1] == '-' && text[2] > text[0]) {
            for (int letter = text[0] & 0xFF; letter <= (text[2] & 0xFF); ++letter)
                letters += static_cast<char>(letter);
            length = 3;
        } else if (text[0] != ',') {
            letters += text[0];
        }
        text.remove_prefix(length);
    }
    return is_ascii(letters) ? as_set(letters) : "";
}

// The forms that constraint_text writes.
class FormalReader {
public:
    using Kind = Constraint::Kind;

    explicit FormalReader(const Schema& schema) : schema_(schema) {}

    [[nodiscard]] std::optional<Constraint> read(std::string_view line) const {
        for (auto kind = Kind::distinct; kind <= Kind::tree;
             kind = Kind(static_cast<int>(kind) + 1)) {
            const std::string keyword = std::string(keyword_of(kind)) + " ";
            const auto list =
                line.starts_with(keyword) ? path_in(line.substr(keyword.size())) : std::nullopt;
            if (list && suits(kind, *list)) return Constraint{kind, {*list}};
        }
        for (const std::string_view word : {" in ", " like "}) {
            const std::size_t at = line.find(word);
            const auto subject = at == line.npos ? std::nullopt : path_in(line.substr(0, at));
            if (!subject) continue;
            const std::string rest(trimmed(line.substr(at + word.size())));
            return word == " in " ? membership(*subject, rest) : likeness(*subject, rest);
        }
        return chain_in(line);
    }

private:
    [[nodiscard]] bool suits(Kind kind, const Expression& list) const {
        if (kind >= Kind::simple)
            return list.level() == 0 && schema_.types[list.number] == ValueType{.depth = 2};
        if (kind == Kind::words) return schema_.is_string(list);
        return !schema_.is_leaf(list) || list.holds_kind(Expression::Kind::column);
    }

    [[nodiscard]] std::optional<Expression> path_in(std::string_view text) const {
        const Sentence sentence(words_of(text), schema_, none_);
        int end = 0;
        const std::optional<Expression> path = sentence.path(end);
        return end == sentence.size() ? path : std::nullopt;
    }

    [[nodiscard]] std::optional<Constraint> chain_in(std::string_view line) const {
        const Sentence sentence(words_of(line), schema_, none_);
        Constraint chain;
        for (int at = 0; is_ascii(line);) {
            const std::optional<Expression> term = sentence.expression(at, sentence.size());
            // The prose's reader knows what a bound on a whole list means.
            if (!term || (term->is_path() && !schema_.is_leaf(*term) && !schema_.is_string(*term)))
                break;
            chain.terms.push_back(*term);
            if (at == sentence.size()) {
                const bool has_text = std::ranges::any_of(
                    chain.terms, [&](auto& own) { return own.is_path() && !schema_.is_leaf(own); });
                const bool has_number = std::ranges::any_of(
                    chain.terms, [](auto& own) { return own.constant.is_number(); });
                return chain.terms.size() > 1 && !(has_text && has_number) ? std::optional(chain)
                                                                           : std::nullopt;
            }
            const std::optional<Relation> relation = sentence[at++].relation();
            if (!relation) break;
            chain.relations.push_back(*relation);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Constraint> membership(Expression subject,
                                                       const std::string& rest) const {
        const bool has_strings = schema_.has_strings(subject.number);
        const bool is_letter = has_strings && schema_.is_leaf(subject);
        if (const auto whole = path_in(rest);
            whole && !schema_.is_leaf(*whole) && whole->number != subject.number)
            return Constraint{Kind::part_of, {subject, *whole}};
        if (is_letter ||
            (schema_.is_string(subject) && rest.size() > 2 && rest[1] == '-' && rest[0] != '"')) {
            const Constraint alphabet{.kind = Kind::letters,
                                      .terms = {is_letter ? subject : item_of(subject)},
                                      .letters = letters_from(rest)};
            return alphabet.letters.empty() ? std::nullopt : std::optional(alphabet);
        }
        const Value choices = parse_loosely("[" + rest + "]");
        ValueType type = schema_.types[subject.number];
        type.depth += 1 - subject.level();
        const bool is_mixed = choices.is_array() && !choices.empty() && !common_type({&choices});
        if (choices.empty() ||
            !(fits(choices, type) || (is_mixed && type == ValueType{.depth = 1})))
            return std::nullopt;
        return Constraint{
            .kind = Kind::one_of, .terms = {subject}, .choices = choices.get<std::vector<Value>>()};
    }

    [[nodiscard]] std::optional<Constraint> likeness(const Expression& subject,
                                                     const std::string& rest) const {
        const Value texts = parse_loosely("[" + rest + "]");
        if (!schema_.is_string(subject) || texts.empty() ||
            !fits(texts, {ValueType::Scalar::string, 1}))
            return std::nullopt;
        Constraint like{Kind::like, {subject}};
        for (const Value& text : texts) {
            const std::optional<Pattern> pattern = parse_pattern(text.get<std::string>(), schema_);
            if (!pattern) return std::nullopt;
            like.patterns.push_back(*pattern);
        }
        return like;
    }

    const Schema& schema_;
    Aliases none_;
};

void check_examples(const Constraint& constraint, const std::string& place,
                    const Knowledge& knowledge) {
    const std::vector<Example>& examples = knowledge.statement.examples;
    for (std::size_t nth = 0; nth < examples.size(); ++nth) {
        const Statement alone{.name = "", .examples = {examples[nth]}};
        if (examples_obey(constraint, alone, knowledge.constraints)) continue;
        throw Failure(
            say("{0}: example {1} in {2} breaks `{3}`; correct or remove this line",
                "{0}: {2}의 {1}번째 예제가 `{3}` 조건에 어긋납니다. 이 줄을 고치거나 지우세요",
                place, nth + 1, printable(knowledge.statement.name),
                printable(constraint_text(constraint, knowledge.schema), 120)));
    }
}

// In a file, a line that is read in part would silently say less than its writer meant.
bool has_loose_ends(const std::string& line, const Schema& schema) {
    const Aliases none;
    const Sentence sentence(words_of(line), schema, none);
    const Word& last = sentence[sentence.size() - 1];
    if (last.kind == Word::Kind::symbol && !last.is({")", "]", "."})) return true;
    for (int at = 0; at < sentence.size() && is_ascii(line); ++at) {
        int end = at;
        if (sentence[at].kind == Word::Kind::name && !sentence.path(end) &&
            !sentence[at].is(
                {"len", "length", "sum", "count", "min", "max", "abs", "i", "j", "k", "l"}) &&
            holds_any(line, {"<", ">", "="}))
            return true;
    }
    return false;
}

}  // namespace

Assumptions assumptions_of(const Statement& statement) {
    Knowledge knowledge(statement);
    std::vector<std::string> unread = read_prose(knowledge);
    infer_from_examples(knowledge);
    credit_graph_lines(knowledge.constraints, unread);
    tidy(knowledge.constraints, knowledge.schema);
    return {std::move(knowledge.constraints), std::move(unread)};
}

Assumptions assumptions_of(const Statement& statement, const Source& file) {
    Knowledge knowledge(statement);
    const Schema& schema = knowledge.schema;
    int number = 0;
    for (const std::string_view whole_line : lines_of(file.text)) {
        const std::string line(without_comment(whole_line));
        const std::string place = formatted("{}:{}", printable(file.name), ++number);
        if (line.empty()) continue;
        const std::optional<Constraint> formal = FormalReader(schema).read(line);
        Constraints found = formal                         ? Constraints{*formal}
                            : has_loose_ends(line, schema) ? Constraints{}
                                                           : read_line(line, knowledge);
        if (found.empty()) {
            throw Failure(
                say("{0}: `{1}` is not understood; write it as `unstuck show --examples` does, "
                    "with the "
                    "names {2}, or put it in a --validator",
                    "{0}: `{1}` 줄을 이해하지 못했습니다. `unstuck show --examples`의 출력처럼 "
                    "쓰거나(이름: "
                    "{2}) --validator로 옮기세요",
                    place, printable(line, 120), joined(schema.names, ", ")));
        }
        for (Constraint& constraint : found) {
            constraint.sentence = place;
            knowledge.constraints.push_back(std::move(constraint));
        }
    }
    const Constraints given = knowledge.constraints;
    for (const Constraint& inferred : assumptions_of(statement).constraints) {
        const Expression& subject = subject_of(inferred);
        const bool is_left_open =
            inferred.terms.size() == 3 && subject.quantity() && !knowledge.is_bounded(subject, 1);
        const bool is_replaced = std::ranges::any_of(given, [&](const Constraint& own) {
            return own.mentions(parameter_in(subject, schema));
        });
        if (is_left_open || !is_replaced) knowledge.keep(inferred, inferred.sentence);
    }
    close_ranges(knowledge);
    for (const Constraint& constraint : given)
        check_examples(constraint, constraint.sentence, knowledge);
    return {std::move(knowledge.constraints), {}, true};
}

Text assumptions_text(const Assumptions& assumptions, const Statement& statement) {
    constexpr std::size_t comment_column = 34;
    const Schema schema(statement);
    std::vector<std::string> parameters;
    parameters.reserve(schema.size());
    for (int nth = 0; nth < schema.size(); ++nth)
        parameters.push_back(type_name(schema.types[nth]) + " " + schema.names[nth]);
    Text text =
        say("# {0}: solution({1}), {2}.\n# Correct what is wrong, and pass this file as "
            "--constraints.\n",
            "# {0}: solution({1}), 예제 {3}개.\n# 틀린 곳을 고친 뒤 이 파일을 --constraints로 "
            "넘기세요.\n",
            printable(statement.name), joined(parameters, ", "),
            counted(std::ssize(statement.examples), "example"), statement.examples.size());
    for (const Constraint& constraint : assumptions.constraints) {
        std::string line = constraint_text(constraint, schema);
        line.resize(std::max(line.size() + 1, comment_column), ' ');
        text = text + verbatim(line + "# ") +
               (constraint.sentence.empty() ? Text{"from the examples", "예제에서 추정"}
                                            : verbatim(printable(constraint.sentence, 100))) +
               verbatim("\n");
    }
    for (const std::string& line : assumptions.unread)
        text =
            text + say("# not understood: {0}\n", "# 이해하지 못함: {0}\n", printable(line, 200));
    return text;
}

}  // namespace unstuck::functions

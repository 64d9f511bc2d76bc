#include "problems/function/prose.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "problems/function/bounds.hpp"
#include "problems/function/phrases.hpp"

namespace unstuck::functions {
namespace {

using WordList = std::vector<Word>;

int closing_of(const WordList& words, int open, std::string_view closer) {
    int depth = 0;
    for (int at = open; at < std::ssize(words); ++at) {
        depth += words[at].is({words[open].text}) ? 1 : words[at].is({closer}) ? -1 : 0;
        if (depth == 0) return at;
    }
    return -1;
}

// Text that is copied from a page has 105 for 10⁵, and 231 for 2³¹.
void restore_powers(WordList& words) {
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string digits = words[at].text;
        const bool is_ten =
            digits.starts_with("10") &&
            (digits.size() == 3 ? digits[2] >= '4'
                                : digits == "1012" || digits == "1015" || digits == "1018");
        if (words[at].kind != Word::Kind::number || !(is_ten || digits == "231" || digits == "263"))
            continue;
        const std::size_t base = is_ten ? 2 : 1;
        words[at].text = digits.substr(0, base);
        words.insert(words.begin() + static_cast<std::ptrdiff_t>(at) + 1,
                     {{Word::Kind::symbol, "^"}, {Word::Kind::number, digits.substr(base)}});
    }
}

// The line without its asides, and then each aside.
std::vector<WordList> clauses_of(WordList words, const Schema& schema, const Aliases& aliases) {
    std::vector<WordList> asides;
    for (int open = 0; open < std::ssize(words); ++open) {
        const int close = words[open].is({"("}) ? closing_of(words, open, ")") : -1;
        if (close < 0 ||
            (open > 0 && words[open - 1].is({"len", "sum", "count", "min", "max", "abs"})))
            continue;
        int end = open;
        if (close > open + 2 && Sentence(words, schema, aliases).expression(end, close + 1))
            continue;
        if (words[open + 1].is({"=="})) {  // 길이 (= N)
            words.erase(words.begin() + close);
            words.erase(words.begin() + open);
            continue;
        }
        asides.emplace_back(words.begin() + open + 1, words.begin() + close);
        words.erase(words.begin() + open, words.begin() + close + 1);
        --open;
    }
    asides.insert(asides.begin(), std::move(words));
    return asides;
}

bool speaks_of_answer(const std::string& line) {
    return holds_any(line, {"return", "Return", "리턴", "반환", "정답은", "정답이", "정답의",
                            "정답으로", "결과값", "결괏값", "answer"}) ||
           line.starts_with("결과는");
}

// How many pairs of syllables of `text` come in `other` too.
int shared_syllables(std::string_view text, std::string_view other) {
    constexpr std::size_t pair_bytes = 6;
    int count = 0;
    for (const Word& word : words_of(text)) {
        if (word.kind == Word::Kind::korean && word.text.size() >= pair_bytes &&
            holds_any(other, {std::string_view(word.text).substr(0, pair_bytes)}))
            ++count;
    }
    return count;
}

class ProseReader {
public:
    explicit ProseReader(const Knowledge& knowledge)
        : knowledge_(knowledge), schema_(knowledge.schema) {
        const Statement& statement = knowledge.statement;
        for (const auto* lines : {&statement.limits, &statement.description}) {
            for (const std::string& line : *lines) {
                has_powers_ |= holds_any(line, {"^"});
                name_columns(line);
            }
        }
    }

    Bounds bounds_in(const std::string& line, bool is_pasted) {
        WordList words = words_in(line);
        if (is_pasted && !has_powers_) restore_powers(words);
        std::size_t meanings = 1;
        for (const Word& word : words) {
            if (aliases_.contains(word.text))
                meanings = std::max(meanings, aliases_[word.text].size());
        }
        Bounds all;
        const std::vector<WordList> clauses = clauses_of(words, schema_, aliases_);
        for (std::size_t nth = 0; nth < meanings * clauses.size(); ++nth) {
            const Sentence sentence(clauses[nth / meanings], schema_, aliases_, nth % meanings);
            Bounds bounds = bounds_in_signs(sentence, schema_);
            if (bounds.empty() && nth < meanings) bounds = bounds_in_words(sentence, schema_);
            all.named.insert(all.named.end(), bounds.named.begin(), bounds.named.end());
            if (nth % meanings == 0)
                all.loose.insert(all.loose.end(), bounds.loose.begin(), bounds.loose.end());
            aliases_.merge(bounds.aliases);
        }
        return all;
    }

    [[nodiscard]] Constraints phrases_in(const std::string& line) {
        const Sentence sentence(words_in(line), schema_, aliases_);
        const Constraints found = proposed_by(line, sentence, knowledge_, topic_);
        for (int at = sentence.size() - 1; at >= 0; --at) {
            int end = at;
            const std::optional<Expression> path = sentence.path(end);
            if (path && path->is_path() && schema_.levels(path->number) > 0) topic_ = path->number;
        }
        return found;
    }

    // The bounds on whatever they most likely belong to, among the things that have none yet.
    [[nodiscard]] Constraints placed(const LooseBounds& loose, const std::string& line) const {
        std::vector<std::pair<int, Constraint>> candidates;
        for (int parameter = 0; parameter < schema_.size(); ++parameter) {
            for (int level = 0; level <= schema_.levels(parameter); ++level) {
                const Expression path = path_to(parameter, level);
                const Expression term = schema_.is_leaf(path) ? path : length_of(path);
                const int score = likelihood(loose.measure, path, line);
                // A table of ones and zeros does not hold what is numbered up to n.
                const bool is_flags = level == 2 && loose.high &&
                                      loose.high->holds_kind(Expression::Kind::path) &&
                                      as_set(knowledge_.seen(term)) == std::vector<Value>{0, 1};
                if (score == 0 || is_flags || knowledge_.is_bounded(term, loose.high ? 1 : -1) ||
                    (loose.high && loose.high->mentions(parameter)) ||
                    (loose.low && loose.low->mentions(parameter)))
                    continue;
                Constraint chain{.terms = {term}};
                if (loose.low) chain.terms.insert(chain.terms.begin(), *loose.low);
                if (loose.high) chain.terms.push_back(*loose.high);
                chain.relations.assign(chain.terms.size() - 1, Relation::at_most);
                if (knowledge_.fits_examples(chain))
                    candidates.emplace_back(
                        score + shared_syllables(line, introduction_of(parameter)), chain);
            }
        }
        std::ranges::stable_sort(candidates, std::greater(), [](auto& pair) { return pair.first; });
        Constraints chosen;
        const bool is_of_all = holds_any(
            line, {"모든 문자열", "각 단어", "모든 단어", "두 수", "모든 수", "배열의 각 원소"});
        for (const auto& [score, chain] : candidates) {
            if (chosen.empty() || (is_of_all && score + 1 >= candidates[0].first))
                chosen.push_back(chain);
        }
        return chosen;
    }

private:
    // "각 행은 [x, y]": x and y are columns of the lists that the line names, or of the only one
    // that has rows of that length.
    void name_columns(const std::string& line) {
        const Aliases none;
        const Sentence sentence(words_of(line), schema_, none);
        for (std::size_t open = 0; (open = line.find('[', open)) != std::string::npos; ++open) {
            const std::string inside =
                line.substr(open + 1, line.find_first_of("[]", open + 1) - open - 1);
            const std::string parts = replaced(replaced(inside, "\"", ""), ",", "\n");
            const std::vector<std::string_view> names = lines_of(parts);
            const std::vector<Expression> rows = rows_meant(sentence, std::ssize(names));
            Aliases found;
            for (std::size_t column = 0; column < names.size() && names.size() > 1; ++column) {
                const WordList words = words_of(names[column]);
                if (words.empty() || rows.empty() || words[0].kind == Word::Kind::number ||
                    words[0].kind == Word::Kind::symbol)
                    continue;
                std::string name = words[0].text;
                if (words[0].kind != Word::Kind::name) {
                    name = formatted("column_{}", phrases_.size());
                    phrases_.emplace_back(trimmed(names[column]), name);
                }
                for (const Expression& row : rows)
                    found[name].push_back(item_of(row, constant(column)));
            }
            aliases_.merge(found);
        }
    }

    // With a name for each column that the prose calls by a phrase, such as [시작 시각, 끝 시각].
    [[nodiscard]] WordList words_in(std::string line) const {
        for (const auto& [phrase, name] : phrases_) {
            if (holds_any(line, {"≤", "<", "이상", "보다"}))
                line =
                    replaced(replaced(line, "\"" + phrase + "\"", name), phrase, " " + name + " ");
        }
        return words_of(line);
    }

    [[nodiscard]] std::vector<Expression> rows_meant(const Sentence& sentence,
                                                     std::ptrdiff_t length) const {
        std::vector<Expression> fitting;
        std::vector<Expression> named;
        for (int parameter = 0; parameter < schema_.size(); ++parameter) {
            if (schema_.types[parameter].depth == 0) continue;
            const Expression row = path_to(parameter, schema_.types[parameter].depth - 1);
            if (knowledge_.common_length(row) != length) continue;
            if (row.level() > 0) fitting.push_back(row);
            for (int at = 0; at < sentence.size(); ++at) {
                if (sentence[at].text != schema_.names[parameter]) continue;
                named.push_back(row);
                break;
            }
        }
        return named.empty() && fitting.size() == 1 ? fitting : named;
    }

    // The words before its name in the description: "전체 학생의 수 n".
    [[nodiscard]] std::string introduction_of(int parameter) const {
        std::string introduction;
        for (const std::string& line : knowledge_.statement.description) {
            std::string before;
            for (const Word& word :
                 holds_any(line, {"solution", "매개변수"}) ? words_of(line) : WordList{}) {
                if (word.text == schema_.names[parameter]) introduction += before;
                before = word.kind == Word::Kind::korean ? before + word.text + " " : "";
            }
        }
        return introduction;
    }

    // From 0, for what cannot be meant, to 4.
    [[nodiscard]] int likelihood(LooseBounds::Measure measure, const Expression& path,
                                 const std::string& line) const {
        using enum LooseBounds::Measure;
        if (schema_.is_leaf(path)) {
            if (schema_.types[path.number].scalar != ValueType::Scalar::integer ||
                measure == letters)
                return 0;
            if (path.level() == 0) return measure == length ? 2 : 3;
            return measure != value ? 1 : holds_any(line, {"각", "모든", "원소"}) ? 4 : 3;
        }
        if (schema_.is_string(path)) {
            const bool is_of_text = holds_any(line, {"문자열", "단어", "이름"});
            return measure == letters || (measure == length && is_of_text) ? 4
                   : measure == value                                      ? 0
                                                                           : 1;
        }
        return measure == letters ? 0 : (measure == value ? 1 : 3) - (path.level() > 0 ? 1 : 0);
    }

    const Knowledge& knowledge_;
    const Schema& schema_;
    Aliases aliases_;
    std::vector<std::pair<std::string, std::string>> phrases_;
    int topic_ = -1;
    bool has_powers_ = false;
};

// The description often gives the alphabet, or calls the items distinct, as it names a
// parameter.
void read_description(ProseReader& reader, Knowledge& knowledge) {
    for (const std::string& line : knowledge.statement.description) {
        const std::string_view start = std::string_view(line).substr(0, line.find("주어"));
        if (start.size() == line.size()) continue;
        for (const Constraint& constraint : reader.phrases_in(std::string(start))) {
            const bool is_wanted = constraint.kind == Constraint::Kind::letters ||
                                   constraint.kind == Constraint::Kind::distinct ||
                                   constraint.kind == Constraint::Kind::sorted;
            if (is_wanted && !knowledge.has(constraint.kind, constraint.terms[0].number))
                knowledge.keep(constraint, line);
        }
    }
}

}  // namespace

Constraints read_line(const std::string& line, const Knowledge& knowledge) {
    ProseReader reader(knowledge);
    Constraints found = reader.bounds_in(line, false).named;
    for (Constraint& constraint : reader.phrases_in(line)) found.push_back(std::move(constraint));
    return found;
}

std::vector<std::string> read_prose(Knowledge& knowledge) {
    const std::vector<std::string>& lines = knowledge.statement.limits;
    ProseReader reader(knowledge);
    std::vector<bool> is_read(lines.size());
    const auto keep_all = [&](std::size_t line, const Constraints& constraints) {
        for (const Constraint& constraint : constraints) {
            const bool is_kept = knowledge.keep(constraint, lines[line]);
            is_read[line] = is_read[line] || is_kept;
            // Statements have slips, and so has this reader; the other links may still be right.
            for (std::size_t at = 0; !is_kept && at < constraint.relations.size(); ++at) {
                const Constraint link = comparison(constraint.terms[at], constraint.relations[at],
                                                   constraint.terms[at + 1]);
                if (link.terms[0].quantity() || link.terms[1].quantity())
                    knowledge.keep(link, lines[line]);
            }
        }
    };
    std::vector<Bounds> bounds(lines.size());
    // A line may use a name that a later one gives, so the first pass only gathers those.
    for (int pass = 0; pass < 2; ++pass) {
        for (std::size_t line = 0; line < lines.size(); ++line) {
            if (!speaks_of_answer(lines[line])) bounds[line] = reader.bounds_in(lines[line], true);
        }
    }
    for (std::size_t line = 0; line < lines.size(); ++line) keep_all(line, bounds[line].named);
    for (std::size_t line = 0; line < lines.size(); ++line) {
        for (const LooseBounds& loose : bounds[line].loose)
            keep_all(line, reader.placed(loose, lines[line]));
        if (!speaks_of_answer(lines[line])) keep_all(line, reader.phrases_in(lines[line]));
    }
    read_description(reader, knowledge);
    std::vector<std::string> unread;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (!is_read[line] && words_of(lines[line]).size() > 1 &&
            lines[line].find_first_not_of("-_ ") != std::string::npos)
            unread.push_back(lines[line]);
    }
    return unread;
}

bool is_promise(const std::string& line) {
    const bool is_of_method =
        holds_any(line, {"구분", "고려", "생각", "신경", "return", "수 없습니다"});
    if (!is_of_method && holds_any(line, {"지 않습니다", "지 않는다", "없습니다"})) return true;
    return holds_any(line, {"주어지지 않",   "경우는 없", "경우가 없",  "입력은 없", "케이스는 없",
                            "존재하지 않습", "보장",      "항상",       "경우만",    "만 주어",
                            "만 입력",       "반드시",    "유일",       "되도록",    "조건에 맞는",
                            "올바른",        "잘못된",    "존재합니다", "uarantee",  "always",
                            "xactly one",    "nly one"});
}

}  // namespace unstuck::functions

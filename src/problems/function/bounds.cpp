#include "problems/function/bounds.hpp"

#include <algorithm>

namespace unstuck::functions {
namespace {

using Measure = LooseBounds::Measure;

bool names_parameter(const Expression& term) { return term.holds_kind(Expression::Kind::path); }

// "board[h][w]" speaks of every cell, even where h and w are parameters too.
Expression generalised(Expression term) {
    for (int level = 0; level < term.level(); ++level) {
        Expression& operand = term.operands[level];
        operand = term.is_path() && operand.is_path() ? variable(level) : generalised(operand);
    }
    return term;
}

// A variable means nothing but as an index.
bool is_closed(const Expression& term) {
    return names_parameter(term) || !term.holds_kind(Expression::Kind::variable);
}

// What stands between two signs.
struct Side {
    std::vector<Expression> terms{};  // none when it cannot be read
    std::string name{};               // when it is a name that we do not know
    Measure measure = Measure::value;
};

class SignReader {
public:
    SignReader(const Sentence& sentence, const Schema& schema)
        : sentence_(sentence), schema_(schema) {}

    Bounds read() {
        int first = 0;
        for (int at = 0; at < sentence_.size(); ++at) {
            const std::optional<Relation> relation = sentence_[at].relation();
            if (!relation) continue;
            relations_.empty() ? open_chain(first, at) : add_middle(first, at);
            relations_.push_back(*relation);
            first = at + 1;
        }
        if (!relations_.empty()) close_chain(first, sentence_.size());
        return bounds_;
    }

private:
    [[nodiscard]] Side unread_side(int first, int end) const {
        Side side;
        if (end == first + 1 && sentence_[first].kind == Word::Kind::name)
            side.name = sentence_[first].text;
        for (int at = first; at < end; ++at) {
            if (sentence_[at].is({"길이"})) side.measure = Measure::length;
            if (sentence_[at].is({"개수", "수"})) side.measure = Measure::count;
        }
        return side;
    }

    // "a, b, c", read back from `end`. It moves `end` to their start.
    [[nodiscard]] std::vector<Expression> terms_before(int first, int& end) const {
        std::vector<Expression> terms;
        for (int at = end; const auto term = sentence_.expression_before(at, first);) {
            if (!terms.empty() && !(names_parameter(*term) && names_parameter(terms[0]))) break;
            terms.insert(terms.begin(), *term);
            end = at;
            if (!sentence_[--at].is({",", "와", "과"})) break;
        }
        // In "a, b의 원소의 길이", the words are meant of both.
        for (Expression& term : terms) {
            if (!terms.back().is_length() || !term.is_path()) continue;
            const int level = std::max(term.level(), terms.back().operands[0].level());
            if (level < schema_.levels(term.number)) term = length_of(path_to(term.number, level));
        }
        return terms;
    }

    void open_chain(int first, int end) {
        Side side = unread_side(first, end);
        side.terms = terms_before(first, end);
        sides_ = {side};
    }

    void add_middle(int first, int end) {
        Side side = unread_side(first, end);
        int start = end;
        side.terms = terms_before(first, start);
        int after = first;
        if (start > first && !side.terms.empty() && sentence_.expression(after, start)) {
            close_chain(first, start);  // 1 <= a <= n, 1 <= b <= m
        } else if (start > first && !side.terms.empty() && !names_parameter(side.terms[0])) {
            side.terms.clear();
        }
        sides_.push_back(side);
    }

    void close_chain(int first, int end) {
        Side side = unread_side(first, end);
        if (const auto term = sentence_.expression(first, end)) side.terms = {*term};
        // Half of a formula is worse than none.
        if (sentence_[first].is({"+", "-", "*", "/", "^", "!", "["}) && first < end)
            side.terms.clear();
        sides_.push_back(side);
        name_aliases();
        part_unequal();
        add_loose();
        add_chains();
        sides_.clear();
        relations_.clear();
    }

    void name_aliases() {
        for (std::size_t at = 0; at < sides_.size(); ++at) {
            if (sides_[at].name.empty() || !sides_[at].terms.empty()) continue;
            std::size_t other = at;
            while (other > 0 && relations_[other - 1] == Relation::equal) --other;
            if (other == at && at < relations_.size() && relations_[at] == Relation::equal) ++other;
            if (other != at && !sides_[other].terms.empty() && sides_[other].terms[0].quantity())
                bounds_.aliases[sides_[at].name] = sides_[other].terms;
        }
    }

    // In 1 <= a != b <= n, the bounds are meant of both.
    void part_unequal() {
        if (sides_.size() != 4 || relations_[1] != Relation::unequal || sides_[1].terms.empty() ||
            sides_[2].terms.empty())
            return;
        bounds_.named.push_back(
            comparison(sides_[1].terms[0], Relation::unequal, sides_[2].terms[0]));
        sides_[1].terms.push_back(sides_[2].terms[0]);
        sides_.erase(sides_.begin() + 2);
        relations_.erase(relations_.begin() + 1);
    }

    void add_loose() {
        if (sides_.size() != 3 || sides_[0].terms.empty() || !sides_[1].terms.empty() ||
            sides_[2].terms.empty() || std::ranges::max(relations_) > Relation::at_most)
            return;
        const auto step = [&](std::size_t at) { return relations_[at] == Relation::less ? 1 : 0; };
        bounds_.loose.push_back({shifted(sides_[0].terms[0], step(0)),
                                 shifted(sides_[2].terms[0], -step(1)), sides_[1].measure});
        sides_.clear();
    }

    // A side that was not read drops out: a <= ? < b says a < b.
    void add_chains() {
        std::size_t count = 0;
        for (const Side& side : sides_) count = std::max(count, side.terms.size());
        for (std::size_t nth = 0; nth < count; ++nth) {
            Constraint chain;
            Relation pending = Relation::equal;
            for (std::size_t at = 0; at < sides_.size(); ++at) {
                if (at > 0 && (pending == Relation::equal || relations_[at - 1] == Relation::less))
                    pending = relations_[at - 1];
                if (sides_[at].terms.empty()) continue;
                const Expression term =
                    generalised(sides_[at].terms[nth % sides_[at].terms.size()]);
                if (!is_closed(term) || (!chain.terms.empty() && chain.terms.back() == term))
                    continue;
                if (!chain.terms.empty()) chain.relations.push_back(pending);
                chain.terms.push_back(term);
                pending = Relation::equal;
            }
            const bool is_numeric = std::ranges::any_of(chain.terms, [&](const Expression& term) {
                return term.constant.is_number() || term.kind == Expression::Kind::call ||
                       (term.is_path() && !schema_.has_strings(term.number) &&
                        schema_.is_leaf(term));
            });
            for (Expression& term : chain.terms)
                term = is_numeric ? sentence_.measured(term) : term;
            if (chain.terms.size() > 1 && std::ranges::any_of(chain.terms, names_parameter))
                bounds_.named.push_back(chain);
        }
    }

    const Sentence& sentence_;
    const Schema& schema_;
    std::vector<Side> sides_;
    std::vector<Relation> relations_;
    Bounds bounds_;
};

// "100개 이하", with the words that it takes.
struct Limit {
    int first;
    int end;
    Relation relation;
    Expression value;
    std::optional<Measure> unit{};
};

std::optional<Measure> unit_of(const Word& word) {
    if (word.starts({"글자", "자리"}) || word.is({"자", "자로", "자의", "자입니다"}))
        return Measure::letters;
    if (word.starts({"개", "명", "대", "종류", "문제", "마리", "장", "곡", "편", "줄"}))
        return Measure::count;
    return std::nullopt;
}

class WordReader {
public:
    WordReader(const Sentence& sentence, const Schema& schema)
        : sentence_(sentence), schema_(schema) {}

    Bounds read() {
        for (int at = 0; at < sentence_.size(); ++at) find_limit(at);
        auto limit = limits_.begin();
        for (int at = 0; at < sentence_.size();) {
            if (limit != limits_.end() && at >= limit->first) {
                apply(*limit);
                at = limit++->end;
            } else {
                at = follow(at);
            }
        }
        return bounds_;
    }

private:
    [[nodiscard]] int free_from() const { return limits_.empty() ? 0 : limits_.back().end; }

    bool add_before(int end, int after, Relation relation) {
        int first = end;
        std::optional<Expression> value = sentence_.expression_before(first, free_from());
        const bool has_unit = !value && (sentence_[end - 1].kind != Word::Kind::symbol &&
                                         sentence_[end - 1].kind != Word::Kind::number);
        if (has_unit) value = sentence_.expression_before(--first, free_from());
        if (!value || value->constant.is_string()) return false;
        limits_.push_back({first, after, relation, sentence_.measured(*value),
                           has_unit ? unit_of(sentence_[end - 1]) : std::nullopt});
        return true;
    }

    // `at` is the word before the value, which a few nouns may part from it.
    void add_after(int at, Relation relation, int most_gap, Spellings endings = {}) {
        for (int first = at + 1; first <= at + 1 + most_gap; ++first) {
            int end = first;
            const std::optional<Expression> value = sentence_.expression(end, sentence_.size());
            if (!value) continue;
            if (!value->constant.is_string() &&
                (endings.size() == 0 || sentence_[end].starts(endings)))
                limits_.push_back(
                    {first, end, relation, sentence_.measured(*value), unit_of(sentence_[end])});
            return;
        }
    }

    void find_limit(int at) {
        using enum Relation;
        const Word& word = sentence_[at];
        const Word& next = sentence_[at + 1];
        if (at < free_from()) return;
        // "10 이상이면" is a condition, and no constraint.
        const bool is_condition =
            next.starts({"이면", "이라면", "라면", "일", "이거나"}) ||
            (sentence_[at + 2].starts({"경우", "않"}) && !sentence_[at + 2].starts({"경우만"}));
        if (word.is({"이상", "부터"}) && !is_condition) {
            if (add_before(at, at + 1, at_least) && word.text == "부터") add_after(at, at_most, 0);
        } else if ((word.is({"이하", "이내"}) || word.starts({"넘지"})) && !is_condition) {
            add_before(at, at + 1, at_most);
        } else if (word.is({"미만", "초과"}) && !is_condition && !next.starts({"하"})) {
            add_before(at, at + 1, word.text == "미만" ? less : greater);
        } else if (word.is({"~"}) || (word.is({"에서"}) && next.kind == Word::Kind::number)) {
            if (add_before(at, at + 1, at_least)) add_after(at, at_most, 0);
        } else if (word.is({"보다", "보다는"})) {
            find_comparative(at);
        } else if (word.is({"최대", "최소"})) {
            find_extreme(at);
        } else if (word.is({"길이", "크기", "개수", "합은", "총합"})) {
            add_after(at + (next.is({"는", "가", "은", "이", ":"}) ? 1 : 0), equal, 0,
                      {"입니다", "이다", "인", "로", "으로", "와", "과", "이고", "이며"});
        } else if (word.is({"항상"})) {
            add_after(at, equal, 0, {"입니다", "이다"});
        }
    }

    // "10보다 작거나 같은".
    void find_comparative(int at) {
        using enum Relation;
        const Word& next = sentence_[at + 1];
        const bool allows_equal = next.starts({"같"}) || sentence_[at + 2].starts({"같"});
        const Word& way = next.starts({"같"}) ? sentence_[at + 2] : next;
        if (way.starts({"작", "짧", "적"}) && !way.starts({"작으면", "작다면"}))
            add_before(at, at + 1, allows_equal ? at_most : less);
        if (way.starts({"크", "큽", "큰", "깁", "길"}) && !way.starts({"크면", "크다면"}))
            add_before(at, at + 1, allows_equal ? at_least : greater);
    }

    void find_extreme(int at) {
        constexpr int most_gap = 3;
        for (int next = at + 1; next <= at + 2 * most_gap; ++next) {
            if (sentence_[next].is({"이상", "이하"})) return;  // which will be read as such
            if (next > at + most_gap + 1 && sentence_[next].is({",", "."})) break;
        }
        add_after(at, sentence_[at].text == "최대" ? Relation::at_most : Relation::at_least,
                  most_gap);
    }

    void turn_to_items() {
        for (Expression& subject : subjects_) {
            if (subject.is_path() && !schema_.is_leaf(subject) && !schema_.is_string(subject))
                subject = item_of(subject);
        }
        start_topic();
    }

    // Keeps track of what the sentence speaks of, and returns the next word.
    int follow(int at) {
        const Word& word = sentence_[at];
        const Word& next = sentence_[at + 1];
        if (int end = at; const auto path = sentence_.path(end)) {
            if (!sentence_[at - 1].is({",", "와", "과", "및"}) || at - 1 != subjects_end_)
                subjects_.clear();
            subjects_.push_back(*path);
            subjects_end_ = end;
            start_topic();
            return end;
        }
        const bool is_counted =
            sentence_[at + (next.is({"의", "들의"}) ? 2 : 1)].is({"개수", "수는"});
        if (word.is({"길이", "크기", "개수", "갯수"}) ||
            (word.is({"수는", "수가", "대수는"}) && subjects_.empty())) {
            if (has_high_) start_topic();
            measure_ = word.is({"길이", "크기"}) ? Measure::length : Measure::count;
        } else if (word.is({"가로", "열", "열의", "컬럼", "컬럼의"})) {
            is_row_ = true;
        } else if (word.is({"원소", "요소"})
                       ? !is_counted
                       : word.is({"각", "모든"}) && !next.is({"원소", "요소"})) {
            turn_to_items();
        } else if (word.is({"합", "합은", "합이", "총합"})) {
            for (Expression& subject : subjects_) {
                if (subject.is_path()) subject = call("sum", {path_to(subject.number)});
            }
        } else if ((word.is({"자연수"}) || word.is({"양의"})) && !has_low_ &&
                   (has_high_ || !subjects_.empty())) {
            apply({at, at, Relation::at_least, constant(1)});
        }
        return at + 1;
    }

    void start_topic() {
        measure_ = Measure::value;
        is_row_ = has_low_ = has_high_ = false;
    }

    [[nodiscard]] Expression bounded(Expression subject) const {
        if (!subject.is_path() || schema_.levels(subject.number) == 0) return subject;
        if (measure_ == Measure::letters && schema_.has_strings(subject.number))
            return length_of(path_to(subject.number, schema_.types[subject.number].depth));
        if (measure_ == Measure::value || schema_.is_leaf(subject))
            return sentence_.measured(subject);
        if (is_row_ && subject.level() + 1 < schema_.levels(subject.number))
            subject = item_of(subject);
        return length_of(subject);
    }

    void apply(const Limit& limit) {
        const bool is_low = limit.relation >= Relation::at_least;
        const bool is_new =
            bounds_.loose.empty() || (!has_low_ && !has_high_) || (is_low ? has_low_ : has_high_);
        // Two limits of one kind in a row speak of different things, and we know only the first.
        if (is_low ? has_low_ : has_high_) subjects_.clear();
        if (limit.unit && measure_ != Measure::length) measure_ = *limit.unit;
        (is_low ? has_low_ : has_high_) = true;
        for (const Expression& subject : subjects_) {
            // Of a string, these are numbers within it: "0부터 9까지의 숫자".
            if (measure_ == Measure::value && subject.is_path() &&
                schema_.has_strings(subject.number))
                continue;
            bounds_.named.push_back(
                is_low ? comparison(limit.value, mirrored(limit.relation), bounded(subject))
                       : comparison(bounded(subject), limit.relation, limit.value));
        }
        if (!subjects_.empty()) return;
        LooseBounds& loose = is_new ? bounds_.loose.emplace_back() : bounds_.loose.back();
        loose.measure = measure_;
        if (limit.relation >= Relation::equal)
            loose.low = shifted(limit.value, limit.relation == Relation::greater ? 1 : 0);
        if (!is_low) loose.high = shifted(limit.value, limit.relation == Relation::less ? -1 : 0);
    }

    const Sentence& sentence_;
    const Schema& schema_;
    std::vector<Limit> limits_;
    std::vector<Expression> subjects_;
    int subjects_end_ = -1;
    Measure measure_ = Measure::value;
    bool is_row_ = false;
    bool has_low_ = false;
    bool has_high_ = false;
    Bounds bounds_;
};

}  // namespace

Bounds bounds_in_signs(const Sentence& sentence, const Schema& schema) {
    return SignReader(sentence, schema).read();
}

Bounds bounds_in_words(const Sentence& sentence, const Schema& schema) {
    return WordReader(sentence, schema).read();
}

}  // namespace unstuck::functions

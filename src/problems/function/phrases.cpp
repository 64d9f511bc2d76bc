#include "problems/function/phrases.hpp"

#include <algorithm>
#include <cctype>

#include "base/format.hpp"
#include "problems/function/ranges.hpp"

namespace unstuck::functions {
namespace {

std::string letters_between(char first, char last) {
    std::string letters;
    for (char letter = first; letter <= last; ++letter) letters += letter;
    return letters;
}

class PhraseReader {
public:
    using Kind = Constraint::Kind;

    PhraseReader(const std::string& line, const Sentence& sentence, const Knowledge& knowledge)
        : line_(line), sentence_(sentence), knowledge_(knowledge), schema_(knowledge.schema) {
        for (int at = 0; at < sentence.size();) {
            const std::optional<Expression> path = sentence.path(at);
            at += path ? 0 : 1;
            if (path && path->is_path() && std::ranges::count(named_, *path) == 0)
                named_.push_back(*path);
            if (path && path->is_length()) lengths_.push_back(*path);
        }
        subjects_ = named_;
        for (int parameter = 0; named_.empty() && parameter < schema_.size(); ++parameter)
            subjects_.push_back(path_to(parameter));
    }

    Constraints read(int topic) {
        for (const Expression& subject : subjects_) {
            if (schema_.has_strings(subject.number)) {
                if (!read_word_choices(subject)) read_letters(subject.number);
            } else {
                read_number_choices(sentence_.measured(subject));
                if (!named_.empty()) read_arithmetic(subject);
            }
        }
        for (const Expression& length : lengths_) read_arithmetic(length);
        std::vector<Expression> lists = named_;
        std::erase_if(lists,
                      [&](const Expression& path) { return schema_.levels(path.number) == 0; });
        std::vector<Expression> unnamed;
        const std::size_t before = found_.size();
        if (lists.empty() && topic >= 0) read_list(path_to(topic));
        for (int parameter = 0;
             lists.empty() && found_.size() == before && parameter < schema_.size(); ++parameter) {
            if (schema_.levels(parameter) > 0) unnamed.push_back(path_to(parameter));
        }
        for (const Expression& list : lists.empty() ? unnamed : lists) read_list(list);
        read_pairs();
        return found_;
    }

private:
    [[nodiscard]] bool says(Spellings parts) const { return holds_any(line_, parts); }
    [[nodiscard]] bool allows() const {
        return says({"수 있", "수도 있", "수도있", " may ", " can "});
    }

    [[nodiscard]] bool says_power_of_two() const {
        return says({"2의 지수", "2의 거듭", "2의 제곱", "power of 2", "power of two"});
    }

    bool add_if_fitting(const Constraint& constraint) {
        const bool is_fitting = knowledge_.fits_examples(constraint);
        if (is_fitting) found_.push_back(constraint);
        return is_fitting;
    }

    void read_list(const Expression& subject) {
        read_distinctness(subject);
        read_order(subject.number);
        read_presence(subject.number);
        if (says_power_of_two()) {
            const Expression power = call("^", {constant(2), constant(30)});
            add_if_fitting(comparison(call("%", {power, length_of(path_to(subject.number))}),
                                      Relation::equal, constant(0)));
        }
        if (says({"길이는 홀수", "길이는 짝수", "길이는 항상 홀수"}))
            add_parity(length_of(path_to(subject.number)));
    }

    [[nodiscard]] std::vector<std::string> quotations() const {
        std::vector<std::string> texts;
        for (int at = 0; at < sentence_.size(); ++at) {
            if (sentence_[at].kind == Word::Kind::quoted) texts.push_back(sentence_[at].text);
        }
        return texts;
    }

    bool read_word_choices(const Expression& subject) {
        if (says({"조합", "이어 붙", "이어붙"}) && quotations().size() > 2) {
            const Pattern words{{{quotations()}}, 1};
            return add_if_fitting({.kind = Kind::like,
                                   .terms = {knowledge_.strings_of(subject.number)},
                                   .patterns = {words}});
        }
        if (!says({"중 하나", "중하나", "또는", "혹은", "둘 중", " or ", "one of"})) return false;
        Constraint choice{Kind::one_of, {knowledge_.strings_of(subject.number)}};
        for (const std::string& text : as_set(quotations())) choice.choices.emplace_back(text);
        return choice.choices.size() > 1 && add_if_fitting(choice);
    }

    // Single letters in a list, with or without quotes.
    [[nodiscard]] std::string listed_letters() const {
        std::string letters;
        for (int at = 0; at < sentence_.size(); ++at) {
            const Word& word = sentence_[at];
            const auto is_joint = [&](int place) {
                return sentence_[place].is({",", "과", "와", "또는"});
            };
            const bool is_listed =
                (word.kind == Word::Kind::name || word.kind == Word::Kind::number) &&
                (is_joint(at - 1) || is_joint(at + 1)) &&
                !sentence_[at + 1].is({"이상", "이하", "부터", "~"}) &&
                std::ranges::count(schema_.names, word.text) == 0;
            if (word.text.size() == 1 && (word.kind == Word::Kind::quoted || is_listed))
                letters += word.text;
        }
        return letters;
    }

    // A class such as "대문자" only introduces the letters of it that are listed.
    [[nodiscard]] std::string stated_letters(const std::string& seen) const {
        const std::string listed = listed_letters();
        std::string letters = listed;
        const auto add_class = [&](bool is_named, const std::string& members) {
            const bool is_denied =
                says({"없", "제외", "않"}) && seen.find_first_of(members) == seen.npos;
            const auto listed_members = std::ranges::count_if(
                listed, [&](char letter) { return members.find(letter) != members.npos; });
            const bool is_range =
                says({"부터", "~"}) || seen.find_first_not_of(listed) != seen.npos;
            if (is_named && !is_denied && (listed_members < 2 || is_range)) letters += members;
        };
        const bool has_case = says({"소문자", "대문자", "lowercase", "uppercase", "lower-case"});
        const bool has_both = says({"대소문자", "대/소문자", "대, 소문자"}) ||
                              (!has_case && says({"알파벳", "영문", "영어", "English letters"}));
        add_class(has_both || says({"소문자", "lowercase", "lower-case"}),
                  letters_between('a', 'z'));
        add_class(has_both || says({"대문자", "uppercase"}), letters_between('A', 'Z'));
        add_class(says({"숫자", "정수 문자", "digits"}), letters_between('0', '9'));
        add_class(says({"자연수"}) && says({"문자,", "문자와"}), letters_between('1', '9'));
        add_class(says({"공백", "space"}) && !says({"구분"}), " ");
        return letters;
    }

    void read_letters(int parameter) {
        if (!says({"이루어", "구성", "만 포함", "만 가", "만 사용", "만 주어", "consist",
                   "contains only", " is "}))
            return;
        if (knowledge_.has(Kind::letters, parameter) && named_.empty()) return;
        const std::string seen = knowledge_.letters_seen(parameter);
        const std::string stated = stated_letters(seen);
        const auto unstated = std::ranges::count_if(seen, [&](char letter) {
            return stated.find(letter) == stated.npos &&
                   (named_.empty() || std::isalnum(letter & 0xFF) != 0);
        });
        const bool has_specials = says({"특수문자", "특수 문자", "symbols"}) && !named_.empty();
        if (stated.empty() || (unstated > 0 && !has_specials)) return;
        found_.push_back({.kind = Kind::letters,
                          .terms = {item_of(knowledge_.strings_of(parameter))},
                          .letters = as_set(stated + seen)});
    }

    void read_number_choices(const Expression& subject) {
        if (!says({"중 하나", "중하나", "또는", "혹은", "로만", "만으로", "이루어", " or "}))
            return;
        if (named_.empty() && knowledge_.is_bounded(subject, 1)) return;
        std::vector<Value> numbers;
        for (int at = 0; at < sentence_.size(); ++at) {
            if (sentence_[at].kind != Word::Kind::number) continue;
            const bool goes_on =
                sentence_[at + 1].is({",", "또는", "혹은", "과", "와", "or", "이나", "나"});
            int start = sentence_[at - 1].is({"-"}) ? at - 1 : at;
            if (goes_on || !numbers.empty())
                numbers.push_back(sentence_.expression(start, at + 1)->constant);
            if (!goes_on && !numbers.empty()) break;
        }
        numbers = as_set(numbers);
        if (numbers.size() < 2 || !fits(numbers, {.depth = 1})) return;
        const bool is_run = numbers.back().get<std::int64_t>() - numbers[0].get<std::int64_t>() <
                            std::ssize(numbers);
        add_if_fitting(
            is_run ? Constraint{Kind::chain,
                                {constant(numbers[0]), subject, constant(numbers.back())},
                                {Relation::at_most, Relation::at_most}}
                   : Constraint{.kind = Kind::one_of, .terms = {subject}, .choices = numbers});
    }

    void add_parity(const Expression& term) {
        add_if_fitting(comparison(call("%", {term, constant(2)}), Relation::equal,
                                  constant(says({"홀수"}) ? 1 : 0)));
    }

    void read_arithmetic(const Expression& subject) {
        const Expression term = sentence_.measured(subject);
        if (says_power_of_two() && term.is_path() && term.level() == 0) {
            const Range range = Ranges(knowledge_.constraints).of(quantity_of(term, {{}}), {});
            Constraint powers{Kind::one_of, {term}};
            for (std::int64_t power = 1; power <= std::min(range.high, unbounded / 2); power *= 2) {
                if (power >= range.low) powers.choices.emplace_back(power);
            }
            add_if_fitting(powers);
        }
        if (says({"홀수입니다", "짝수입니다", "홀수이다", "짝수이다"}) && !says({"길이는"}))
            add_parity(term);
        for (int at = 0; at < sentence_.size(); ++at) {
            int start = at;
            const auto number = sentence_[at].kind == Word::Kind::number
                                    ? sentence_.expression(start, at + 1)
                                    : std::nullopt;
            if (number && sentence_[at + 2].starts({"아닙", "아니", "아닌"}))
                add_if_fitting(comparison(term, Relation::unequal, *number));
            if (number && sentence_[at + 2].starts({"배수", "단위"}))
                add_if_fitting(
                    comparison(call("%", {term, *number}), Relation::equal, constant(0)));
        }
    }

    void read_distinctness(const Expression& subject) {
        const bool denies_repeats =
            says({"같은", "같이", "동일한", "두 번", "겹치", "동명이인"}) && says({"없", "않"});
        const bool is_once = says({"한 번씩", "한번씩"}) && quotations().empty();
        if (!(says({"중복", "서로 다", "모두 다", "유일", "고유", "≠", "unique", "distinct"}) ||
              denies_repeats || is_once) ||
            allows())
            return;
        const int parameter = subject.number;
        const bool is_of_letters = says({"알파벳", "문자가", "문자는", "글자", "문자열이며"});
        const Expression whole = path_to(parameter);
        const auto add = [&](const Expression& list) {
            return add_if_fitting({Kind::distinct, {list}});
        };
        if (subject.level() > 0 && !schema_.is_leaf(subject) &&
            subject.operands[0] == variable(0) && !schema_.is_string(subject)) {
            add(subject);
        } else if (schema_.has_strings(parameter) &&
                   (is_of_letters || schema_.types[parameter].depth == 0)) {
            if (!add(knowledge_.strings_of(parameter)) && schema_.types[parameter].depth > 0)
                add(whole);
        } else {
            // Among rows of strings, it is the names in the first column that differ.
            const Expression names =
                item_of(item_of(whole, {Expression::Kind::column}), constant(0));
            const bool has_names =
                schema_.types[parameter].depth == 2 && says({"이름", "번호", "아이디"});
            const bool is_distinct = (has_names && add(names)) || add(whole);
            if (!is_distinct && named_.size() == 1 && named_[0].number == parameter)
                found_.push_back({Kind::distinct, {whole}});
        }
    }

    void read_order(int parameter) {
        if (schema_.types[parameter].depth == 0 || allows()) return;
        if (says({"오름차순", "정렬되어", "정렬된", "시간순", "시간 순", "시각을 기준", "sorted",
                  "increasing", "decreasing"}))
            add_if_fitting({Kind::sorted, {path_to(parameter)}});
        if (says({"내림차순", "non-increasing"}) && schema_.levels(parameter) == 1) {
            add_if_fitting(comparison(path_to(parameter, 1), Relation::at_least,
                                      item_of(path_to(parameter), shifted(variable(0), 1))));
        }
    }

    // "적어도 하나의 1이 있습니다". Where the line does not spell out of what, any of a few will
    // do.
    void read_presence(int parameter) {
        if (!says({"적어도", "하나 이상", "한 개 이상", "한 번 이상", "최소 하나", "반드시",
                   "at least one"}))
            return;
        std::vector<Value> candidates =
            as_set(knowledge_.seen(path_to(parameter, schema_.levels(parameter))));
        std::vector<Value> spelled;
        const std::vector<Value> items =
            knowledge_.seen(path_to(parameter, schema_.types[parameter].depth));
        std::int64_t least = 1;
        for (int at = 0; at < sentence_.size(); ++at) {
            const Word& word = sentence_[at];
            const Value value =
                word.kind == Word::Kind::quoted ? Value(word.text) : parse_loosely(word.text);
            if (value.is_number_integer() && sentence_[at + 1].starts({"개", "번", "명"})) {
                least = value;
            } else if (word.kind != Word::Kind::symbol &&
                       std::ranges::count(candidates, value) + std::ranges::count(items, value) >
                           0) {
                spelled.push_back(value);
            }
        }
        constexpr std::size_t few = 3;
        for (const Value& leaf :
             !spelled.empty() || candidates.size() > few || says({"반드시"}) ? spelled : candidates)
            add_if_fitting(comparison(call("count", {path_to(parameter), constant(leaf)}),
                                      Relation::at_least, constant(least)));
    }

    void read_pairs() {
        for (std::size_t first = 0; first < named_.size() && !allows(); ++first) {
            for (std::size_t second = first + 1; second < named_.size(); ++second)
                read_pair(named_[first], named_[second]);
        }
    }

    void read_pair(const Expression& one, const Expression& other) {
        if (one.number == other.number && one.level() != other.level()) return;
        if (says({"같지 않", "서로 다", "다릅", "다른"}))
            add_if_fitting(comparison(one, Relation::unequal, other));
        if (says({"길이", "크기", "length"}) && says({"같", "동일", "same"}) &&
            !schema_.is_leaf(one) && !schema_.is_leaf(other) &&
            !knowledge_.are_compared(length_of(one), length_of(other)))
            add_if_fitting(comparison(length_of(other), Relation::equal, length_of(one)));
        if (says({"포함되지 않", "겹치지 않", "겹치는"}) && one.level() + other.level() == 0 &&
            !schema_.is_leaf(one) && !schema_.is_leaf(other))
            add_if_fitting(
                comparison(item_of(one), Relation::unequal, item_of(other, variable(1))));
        const auto add_multiple = [&](const Expression& whole, const Expression& part) {
            const Expression size = schema_.is_leaf(whole) ? whole : length_of(whole);
            return schema_.is_leaf(part) &&
                   add_if_fitting(
                       comparison(call("%", {size, part}), Relation::equal, constant(0)));
        };
        if (says({"약수", "배수", "나누어떨어"}) && !add_multiple(one, other))
            add_multiple(other, one);
        if (says({"부분 문자열", "substring"}) && schema_.is_string(one) &&
            schema_.is_string(other) && !add_if_fitting({Kind::part_of, {one, other}}))
            add_if_fitting({Kind::part_of, {other, one}});
    }

    const std::string& line_;
    const Sentence& sentence_;
    const Knowledge& knowledge_;
    const Schema& schema_;
    std::vector<Expression> named_;
    std::vector<Expression> subjects_;
    std::vector<Expression> lengths_;  // that the line calls by a name of their own
    Constraints found_;
};

}  // namespace

Constraints proposed_by(const std::string& line, const Sentence& sentence,
                        const Knowledge& knowledge, int topic) {
    return PhraseReader(line, sentence, knowledge).read(topic);
}

}  // namespace unstuck::functions

#include "judge/diagnosis/clauses.hpp"

#include <algorithm>
#include <set>

#include "base/format.hpp"
#include "base/unicode.hpp"

namespace unstuck::judge {
namespace {

using Number = std::int64_t;
using Column = Values::Column;

struct Variable {
    int site;
    Text name;
    bool is_text;
    bool is_list;  // some sample has several
    int line;
};

template <class Item>
bool has_twins(std::vector<Item> items) {
    std::ranges::sort(items);
    return std::ranges::adjacent_find(items) != items.end();
}

// Where a validator gives no name, or one name twice, the place in the failing input serves.
Text name_of(const input::Fields& fields, const input::Field& field, bool is_list) {
    const bool is_unique =
        !field.name.empty() && std::ranges::all_of(fields, [&](const input::Field& other) {
            return other.name != field.name || other.site == field.site;
        });
    if (is_unique) return verbatim(printable(field.name, 30));
    const auto column = 1 + (&field - &*std::ranges::find(fields, field.line, &input::Field::line));
    return is_list ? say("the list from line {0}, word {1}", "{0}번째 줄 {1}번째 값부터의 목록",
                         field.line + 1, column)
                   : say("word {1} of line {0}", "{0}번째 줄 {1}번째 값", field.line + 1, column);
}

std::vector<Variable> variables_of(const Survey& survey) {
    std::set<int> lists;
    for (const Sample& sample : survey.samples()) {
        for (const auto& [site, column] : Values(sample, survey.has_sentinel()).columns) {
            if (column.words.size() > 1) lists.insert(site);
        }
    }
    constexpr std::size_t most_variables = 12;
    std::vector<Variable> variables;
    const input::Fields& fields = survey.witness().named();
    const Values values(survey.witness(), survey.has_sentinel());
    for (const input::Field& field : fields) {
        if (field.kind == input::Field::Kind::real || values.at(field.site).words.empty() ||
            variables.size() == most_variables ||
            std::ranges::count(variables, field.site, &Variable::site) > 0)
            continue;
        const bool is_list = lists.contains(field.site);
        variables.push_back({field.site, name_of(fields, field, is_list),
                             field.kind == input::Field::Kind::text, is_list, field.line});
    }
    return variables;
}

class ClauseWriter {
public:
    explicit ClauseWriter(const Survey& survey)
        : witness_(survey.witness(), survey.has_sentinel()) {
        const std::vector<Variable> variables = variables_of(survey);
        for (const Variable& one : variables) {
            one.is_text ? add_of_texts(one) : add_of_numbers(one);
            if (one.is_list) add_of_list(one);
            for (const Variable& other : variables) {
                if (&one < &other && one.is_text == other.is_text) add_of_pair(one, other);
            }
        }
        add_of_answer();
    }

    std::vector<Clause> clauses;

private:
    void add(int complexity, Text text, std::function<bool(const Values&)> holds,
             bool is_threshold = false) {
        if (holds(witness_))
            clauses.push_back({std::move(text), complexity, std::move(holds), is_threshold});
    }

    // `quality` follows the subject: "is negative", "음수일". A list gets "some" and "every".
    template <class Item>
    void add_quality(const Variable& variable, std::vector<Item> Column::* items, int complexity,
                     const Text& quality, const auto& test, bool is_threshold = false) {
        const auto some = [=, site = variable.site](const Values& values) {
            return std::ranges::any_of(values.at(site).*items, test);
        };
        if (!variable.is_list)
            return add(complexity, say("{0} {1}", "{0} 값이 {1}", variable.name, quality), some,
                       is_threshold);
        add(complexity + 1,
            say("some value of {0} {1}", "{0} 중 어떤 값이 {1}", variable.name, quality), some,
            is_threshold);
        add(
            complexity + 1,
            say("every value of {0} {1}", "{0}의 모든 값이 {1}", variable.name, quality),
            [=, site = variable.site](const Values& values) {
                return !values.at(site).words.empty() &&
                       std::ranges::all_of(values.at(site).*items, test);
            },
            is_threshold);
    }

    void add_of_numbers(const Variable& variable) {
        const auto add_one = [&](int complexity, const Text& quality,
                                 const std::function<bool(Number)>& test,
                                 bool is_threshold = false) {
            add_quality(variable, &Column::numbers, complexity, quality, test, is_threshold);
        };
        const auto [least, most] = std::ranges::minmax(witness_.at(variable.site).numbers);
        for (const Number own : std::set{least, most}) {
            const int oddness = own >= -1 && own <= 2 ? 0 : 1;
            add_one(1 + oddness, say("is {0}", "{0}일", own),
                    [=](Number value) { return value == own; });
            add_one(
                3 + oddness, say("is at least {0}", "{0} 이상일", own),
                [=](Number value) { return value >= own; }, true);
        }
        for (const Number more : {0, 1, 2}) {
            if (const Number top = std::min<Number>(most, 1'000'000) + more; top >= most)
                add_one(4, say("is at most {0}", "{0} 이하일", top),
                        [=](Number value) { return value <= top; });
        }
        add_one(1, {"is negative", "음수일"}, [](Number value) { return value < 0; });
        add_one(2, {"is positive", "양수일"}, [](Number value) { return value > 0; }, true);
        add_one(2, {"is zero or negative", "0 이하일"}, [](Number value) { return value <= 0; });
        add_one(2, {"is even", "짝수일"}, [](Number value) { return value % 2 == 0; });
        add_one(2, {"is odd", "홀수일"}, [](Number value) { return value % 2 != 0; });
        add_one(3, {"has two digits or more", "두 자리 이상일"},
                [](Number value) { return value > 9 || value < -9; });
        add_one(3, {"does not fit in 32 bits", "32비트 정수의 범위를 넘을"},
                [](Number value) { return value != static_cast<std::int32_t>(value); });
        for (const int divisor : {3, 4}) {
            if (const Number rest = most % divisor; rest > 0 && !variable.is_list)
                add_one(5,
                        say("leaves {1} when divided by {0}", "{0}(으)로 나눈 나머지가 {1}일",
                            divisor, rest),
                        [=](Number value) { return value % divisor == rest; });
        }
        for (const int divisor : {3, 4, 5, 10})
            add_one(4, say("is a multiple of {0}", "{0}의 배수일", divisor),
                    [=](Number value) { return value % divisor == 0; });
    }

    void add_of_texts(const Variable& variable) {
        using Word = std::string_view;
        const auto add_one = [&](int complexity, const Text& quality,
                                 const std::function<bool(Word)>& test, bool is_threshold = false) {
            add_quality(variable, &Column::words, complexity, quality, test, is_threshold);
        };
        std::set<char> letters;
        std::vector<Word> words = witness_.at(variable.site).words;
        words.resize(std::min<std::size_t>(words.size(), 6));
        for (const Word own : words) {
            const std::size_t size = own.size();
            letters.insert(own.begin(), own.end());
            if (size <= 12)
                add_one(3, say("is \"{0}\"", "\"{0}\"일", printable(own)),
                        [=](Word word) { return word == own; });
            add_one(2, say("has length {0}", "길이 {0}일", size),
                    [=](Word word) { return word.size() == size; });
            add_one(
                4, say("has length {0} or more", "길이 {0} 이상일", size),
                [=](Word word) { return word.size() >= size; }, true);
            add_one(3,
                    size % 2 == 0 ? Text{"has an even length", "짝수 길이일"}
                                  : Text{"has an odd length", "홀수 길이일"},
                    [=](Word word) { return word.size() % 2 == size % 2; });
        }
        for (const char letter : letters) {
            const std::string shown = printable({&letter, 1});
            add_one(3, say("holds '{0}'", "'{0}' 문자를 포함할", shown),
                    [=](Word word) { return word.find(letter) != word.npos; });
            add_one(3, say("starts with '{0}'", "'{0}' 문자로 시작할", shown),
                    [=](Word word) { return word.starts_with(letter); });
            add_one(3, say("ends with '{0}'", "'{0}' 문자로 끝날", shown),
                    [=](Word word) { return word.ends_with(letter); });
            add_one(3, say("is made of '{0}' alone", "'{0}' 문자로만 되어 있을", shown),
                    [=](Word word) { return word.find_first_not_of(letter) == word.npos; });
        }
        add_one(3, {"holds some letter twice", "같은 문자를 두 번 이상 포함할"},
                [](Word word) { return has_twins(std::vector(word.begin(), word.end())); });
        add_one(3, {"has two equal letters in a row", "같은 문자를 연달아 포함할"},
                [](Word word) { return std::ranges::adjacent_find(word) != word.end(); });
        add_one(3, {"is a palindrome", "팰린드롬일"},
                [](Word word) { return std::equal(word.begin(), word.end(), word.rbegin()); });
        add_one(3, {"holds a capital letter", "대문자를 포함할"}, [](Word word) {
            return std::ranges::any_of(word,
                                       [](char letter) { return letter >= 'A' && letter <= 'Z'; });
        });
    }

    void add_of_list(const Variable& list) {
        const auto add_one = [&](int complexity, const Text& text, bool (*test)(const Column&)) {
            add(complexity, text,
                [=, site = list.site](const Values& values) { return test(values.at(site)); });
        };
        add_one(2, say("two values of {0} are equal", "{0}에 같은 값이 있을", list.name),
                [](const Column& all) { return has_twins(all.words); });
        add_one(3, say("all values of {0} are equal", "{0}의 값이 모두 같을", list.name),
                [](const Column& all) {
                    return std::set(all.words.begin(), all.words.end()).size() == 1;
                });
        add_one(
            4,
            say("two values of {0} in a row are equal", "{0}에 같은 값이 연달아 나올", list.name),
            [](const Column& all) {
                return std::ranges::adjacent_find(all.words) != all.words.end();
            });
        if (list.is_text) return;
        add_one(3, say("{0} is not in ascending order", "{0} 값이 오름차순이 아닐", list.name),
                [](const Column& all) { return !std::ranges::is_sorted(all.numbers); });
        add_one(
            3, say("{0} is not in descending order", "{0} 값이 내림차순이 아닐", list.name),
            [](const Column& all) { return !std::ranges::is_sorted(all.numbers, std::greater()); });
        add_one(4, say("{0} is in ascending order", "{0} 값이 오름차순일", list.name),
                [](const Column& all) { return std::ranges::is_sorted(all.numbers); });
        add_one(4,
                say("the greatest value of {0} occurs twice or more", "{0}의 최댓값이 여러 개일",
                    list.name),
                [](const Column& all) {
                    return !all.numbers.empty() &&
                           std::ranges::count(all.numbers, std::ranges::max(all.numbers)) > 1;
                });
    }

    // Two lists are compared row by row, and a list with a single value item by item.
    void add_of_pair(const Variable& one, const Variable& other) {
        const bool are_rows = one.is_list && other.is_list;
        if (are_rows) add_of_lists(one, other);
        if (are_rows && one.line != other.line) return;
        const auto add_one = [&](int complexity, const char* sign, bool (*test)(Number, Number)) {
            const Text comparison = say("{0} {1} {2}", "{0} {1} {2}", one.name, sign, other.name);
            const bool is_plain = !one.is_list && !other.is_list;
            const Text text = is_plain ? say("{0}", "{0}일", comparison)
                                       : say("{0} at least once", "{0}인 경우가 있을", comparison);
            add(complexity + (is_plain ? 0 : 1), text,
                [=, left_site = one.site, right_site = other.site](const Values& values) {
                    const std::vector<Number>& left = values.at(left_site).numbers;
                    const std::vector<Number>& right = values.at(right_site).numbers;
                    for (std::size_t at = 0; !left.empty() && !right.empty() &&
                                             at < std::max(left.size(), right.size());
                         ++at) {
                        if (test(left[at % left.size()], right[at % right.size()])) return true;
                    }
                    return false;
                });
        };
        if (are_rows) add_twin_rows(one, other);
        if (one.is_text) {
            if (!one.is_list && !other.is_list)
                add(2, say("{0} = {1}", "{0} = {1}일", one.name, other.name),
                    [left = one.site, right = other.site](const Values& values) {
                        return values.at(left).words == values.at(right).words;
                    });
            return;
        }
        add_one(2, "=", [](Number left, Number right) { return left == right; });
        add_one(3, "<", [](Number left, Number right) { return left < right; });
        add_one(3, ">", [](Number left, Number right) { return left > right; });
        add_one(4, "!=", [](Number left, Number right) { return left != right; });
        add_one(4, "<=", [](Number left, Number right) { return left <= right; });
        add_one(4, ">=", [](Number left, Number right) { return left >= right; });
    }

    void add_of_lists(const Variable& one, const Variable& other) {
        add(3,
            say("some value is in both {0} and {1}", "{0}, {1} 양쪽에 같은 값이 있을", one.name,
                other.name),
            [left = one.site, right = other.site](const Values& values) {
                const std::vector<std::string_view>& words = values.at(left).words;
                return std::ranges::find_first_of(words, values.at(right).words) != words.end();
            });
    }

    void add_twin_rows(const Variable& one, const Variable& other) {
        add(3,
            say("the same {0} and {1} come twice", "같은 {0}, {1} 쌍이 두 번 나올", one.name,
                other.name),
            [left = one.site, right = other.site](const Values& values) {
                std::vector<std::pair<std::string_view, std::string_view>> rows;
                for (std::size_t at = 0;
                     at < std::min(values.at(left).words.size(), values.at(right).words.size());
                     ++at)
                    rows.emplace_back(values.at(left).words[at], values.at(right).words[at]);
                return has_twins(rows);
            });
    }

    void add_of_answer() {
        const std::vector<std::string_view> words = words_of(witness_.answer);
        const std::string_view whole = witness_.answer;
        if (whole.size() <= 30 && words.size() <= 4 && whole.find('\n') == whole.npos)
            add(2, say("the right answer is {0}", "정답이 {0}일", printable(whole)),
                [=](const Values& values) { return values.answer == whole; });
        for (const std::string_view word : std::set(words.begin(), words.end())) {
            if (word.size() <= 30 && (word == "0" || word == "-1" || !integer_in(word)) &&
                words.size() <= 30)
                add(3,
                    say("the right answer holds {0}", "정답에 {0} 값이 들어 있을", printable(word)),
                    [=](const Values& values) {
                        return std::ranges::count(words_of(values.answer), word) > 0;
                    });
        }
        const auto add_one = [&](int complexity, const Text& text, bool (*test)(Number),
                                 bool is_threshold = false) {
            add(
                complexity, text,
                [=](const Values& values) {
                    return std::ranges::any_of(words_of(values.answer), [=](auto word) {
                        return integer_in(word) && test(*integer_in(word));
                    });
                },
                is_threshold);
        };
        add_one(3, {"the right answer has a negative number", "정답에 음수가 있을"},
                [](Number value) { return value < 0; });
        add_one(
            4, {"the right answer has a positive number", "정답에 양수가 있을"},
            [](Number value) { return value > 0; }, true);
        add_one(2, {"the right answer does not fit in 32 bits", "정답이 32비트 정수의 범위를 넘을"},
                [](Number value) { return value != static_cast<std::int32_t>(value); });
    }

    Values witness_;
};

}  // namespace

Values::Values(const Sample& sample, bool has_sentinel)
    : answer(trimmed(sample.trial.test.answer)) {
    for (const input::Field& field : sample.named()) {
        if (has_sentinel && field.line == sample.fields.back().line) break;
        Column& column = columns[field.site];
        column.words.push_back(field.value);
        column.numbers.push_back(integer_in(field.value).value_or(0));
    }
}

const Values::Column& Values::at(int site) const {
    static const Column none;
    const auto found = columns.find(site);
    return found == columns.end() ? none : found->second;
}

std::vector<Clause> clauses_about(const Survey& survey) { return ClauseWriter(survey).clauses; }

}  // namespace unstuck::judge

// What all of a program's wrong outputs have in common, beside the right answers.
#include <algorithm>
#include <cctype>
#include <cmath>
#include <set>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "judge/diagnosis/explanations.hpp"

namespace unstuck::judge {
namespace {

using WordList = std::vector<std::string_view>;

struct Outputs {
    WordList printed;
    WordList expected;
    std::size_t last_line_words;  // of the answer

    // Whether the two are equally long, and `test` holds wherever they differ.
    bool differ_by(const auto& test) const {
        return printed != expected &&
               std::ranges::equal(printed, expected, [&](auto one, auto other) {
                   return one == other || test(one, other);
               });
    }
    bool differ_as_numbers_by(const auto& test) const {
        return differ_by([&](auto one, auto other) {
            return integer_in(one) && integer_in(other) &&
                   test(static_cast<long double>(*integer_in(one)),
                        static_cast<long double>(*integer_in(other)));
        });
    }
};

struct Relation {
    const char* id;
    Text text;
    int least_failures;  // the likelier by chance, the more
    std::function<bool(const Outputs&)> holds;
    EditKind remedy = EditKind::other;
};

WordList sorted(WordList words) {
    std::ranges::sort(words);
    return words;
}

std::string run_together(const WordList& words) {
    std::string text;
    for (const std::string_view word : words) text += word;
    return text;
}

bool is_subsequence(const WordList& part, const WordList& whole) {
    auto next = part.begin();
    for (const std::string_view word : whole) next += next != part.end() && *next == word ? 1 : 0;
    return next == part.end() && part.size() < whole.size() && !part.empty();
}

std::optional<double> real_in(std::string_view word) {
    char* end = nullptr;
    const std::string text(word);
    const double value = std::strtod(text.c_str(), &end);
    return *end == '\0' ? std::optional(value) : std::nullopt;
}

void add_of_wording(std::vector<Relation>& all, const Outputs& witness) {
    all.push_back(
        {"separators-differ",
         {"The characters are right, but blanks or line breaks between them are missing or extra",
          "문자는 맞지만 그 사이의 공백이나 줄바꿈이 빠졌거나 더 들어갔습니다"},
         1,
         [](const Outputs& both) {
             return both.printed != both.expected &&
                    run_together(both.printed) == run_together(both.expected);
         }});
    all.push_back({"case-differs",
                   {"The words are right but for capital and small letters", "대소문자만 다릅니다"},
                   1,
                   [](const Outputs& both) {
                       return both.differ_by([](auto one, auto other) {
                           return std::ranges::equal(
                               one, other, [](unsigned char left, unsigned char right) {
                                   return std::tolower(left) == std::tolower(right);
                               });
                       });
                   }});
    all.push_back({"number-format",
                   {"The numbers are right, but are written in another form",
                    "수의 값은 맞지만 표기가 다릅니다"},
                   2,
                   [](const Outputs& both) {
                       return both.differ_by([](auto one, auto other) {
                           return real_in(one) && real_in(one) == real_in(other) &&
                                  std::abs(*real_in(one)) < 0x1p53;
                       });
                   }});
    all.push_back({"lost-precision",
                   {"Large numbers are right only in their first digits, as happens in floating "
                    "point. Keep to integers: `//` in Python, BigInt in JavaScript",
                    "큰 수의 앞자리만 맞습니다. 실수 연산의 오차로 보이니 정수로만 "
                    "계산하세요(Python은 `//`, JavaScript는 BigInt)"},
                   1,
                   [](const Outputs& both) {
                       return both.differ_by([](auto one, auto other) {
                           return real_in(one) && real_in(other) &&
                                  std::abs(*real_in(other)) > 0x1p53 &&
                                  std::abs(*real_in(one) / *real_in(other) - 1) < 1e-14;
                       });
                   }});
    all.push_back({"order-differs",
                   {"It prints the right items in another order", "값은 맞지만 순서가 다릅니다"},
                   4,
                   [](const Outputs& both) {
                       return both.printed != both.expected &&
                              sorted(both.printed) == sorted(both.expected);
                   }});
    if (witness.printed.size() != witness.expected.size()) return;
    const auto [printed, expected] = std::ranges::mismatch(witness.printed, witness.expected);
    if (printed == witness.printed.end()) return;
    all.push_back({"same-mistake",
                   say("It always prints {0} where {1} is right",
                       "정답이 {1}인 자리에 항상 {0} 값을 출력합니다", printable(*printed, 30),
                       printable(*expected, 30)),
                   6, [wrong = *printed, right = *expected](const Outputs& both) {
                       return both.differ_by(
                           [&](auto one, auto other) { return one == wrong && other == right; });
                   }});
}

void add_of_arithmetic(std::vector<Relation>& all, const Outputs& witness) {
    using Wide = long double;  // holds any difference of two 64-bit integers
    const auto add = [&](const char* id, Text text, int least,
                         const std::function<bool(Wide, Wide)>& test,
                         EditKind remedy = EditKind::other) {
        all.push_back({id, std::move(text), least,
                       [=](const Outputs& both) { return both.differ_as_numbers_by(test); },
                       remedy});
    };
    add(
        "overflow",
        {"Its numbers are right modulo 2^32, so a 32-bit integer overflows",
         "2^32으로 나눈 나머지는 정답과 같으니 32비트 정수 오버플로입니다"},
        1, [](Wide one, Wide other) { return std::fmod(one - other, 0x1p32L) == 0; },
        EditKind::capacity);
    for (const int modulus : {10'007, 1'000'000'000, 1'000'000'007, 1'000'000'009, 998'244'353})
        add("not-reduced",
            say("Its numbers are right modulo {0}, so a last remainder is not taken",
                "{0}(으)로 나눈 나머지는 맞으니, 마지막에 나머지를 구하지 않은 것입니다",
                with_commas(modulus)),
            2, [=](Wide one, Wide other) { return std::fmod(one - other, modulus) == 0; });
    for (const int gap : {1, 2}) {
        add(
            "always-off", say("It is always too high by {0}", "항상 정답보다 {0}만큼 큽니다", gap),
            8, [=](Wide one, Wide other) { return one - other == gap; }, EditKind::bound);
        add(
            "always-off", say("It is always too low by {0}", "항상 정답보다 {0}만큼 작습니다", gap),
            8, [=](Wide one, Wide other) { return other - one == gap; }, EditKind::bound);
    }
    add("always-off", {"It always prints twice the right number", "항상 정답의 두 배를 출력합니다"},
        8, [](Wide one, Wide other) { return one == 2 * other; });
    add("always-off", {"It always prints half the right number", "항상 정답의 절반을 출력합니다"},
        8, [](Wide one, Wide other) { return 2 * one == other; });
    add("always-off", {"It always has the wrong sign", "항상 부호가 반대입니다"}, 6,
        [](Wide one, Wide other) { return one == -other; });
    if (witness.printed.empty() || witness.printed.size() > 4) return;
    all.push_back(
        {"same-output",
         say("Whenever it is wrong it prints {0}", "틀릴 때마다 같은 값({0})을 출력합니다",
             printable(joined({witness.printed.begin(), witness.printed.end()}, " "), 40)),
         10, [wrong = witness.printed](const Outputs& both) { return both.printed == wrong; }});
}

void add_of_extent(std::vector<Relation>& all) {
    const auto starts = [](const WordList& whole, const WordList& part) {
        return !part.empty() && part.size() < whole.size() &&
               std::equal(part.begin(), part.end(), whole.begin());
    };
    all.push_back({"stops-early",
                   {"All that it prints is right, but it stops too soon",
                    "출력한 부분은 맞지만 끝까지 출력하지 않습니다"},
                   5,
                   [=](const Outputs& both) { return starts(both.expected, both.printed); }});
    all.push_back(
        {"items-missing",
         {"All that it prints is right, but it leaves some items out",
          "출력한 값은 맞지만 빠진 값이 있습니다"},
         8,
         [](const Outputs& both) { return is_subsequence(both.printed, both.expected); }});
    all.push_back({"items-repeated",
                   {"It prints the right items, but some more than once",
                    "값은 맞지만 같은 값을 여러 번 출력합니다"},
                   8,
                   [](const Outputs& both) {
                       return is_subsequence(both.expected, both.printed) &&
                              std::set(both.printed.begin(), both.printed.end()) ==
                                  std::set(both.expected.begin(), both.expected.end());
                   }});
    all.push_back({"items-extra",
                   {"The right answer is always there, among other things that it prints",
                    "정답은 항상 들어 있지만 다른 내용도 함께 출력합니다"},
                   8,
                   [](const Outputs& both) { return is_subsequence(both.expected, both.printed); },
                   EditKind::removal});
    all.push_back({"last-line-wrong",
                   {"It is right but for the last line", "마지막 줄만 틀립니다"},
                   10,
                   [](const Outputs& both) {
                       const std::size_t before = both.expected.size() - both.last_line_words;
                       return before > 0 &&
                              static_cast<std::size_t>(
                                  std::ranges::mismatch(both.printed, both.expected).in1 -
                                  both.printed.begin()) >= before;
                   }});
}

void add_one_sided(std::vector<Relation>& all) {
    const auto side = [](bool is_high) {
        return [=](const Outputs& both) {
            return both.differ_as_numbers_by(
                [=](auto one, auto other) { return (one > other) == is_high; });
        };
    };
    all.push_back({"never-too-low",
                   {"Its numbers are too high, and never too low: it misses a better choice, "
                    "allows a wrong one, or counts something twice",
                    "정답보다 클 뿐 작은 적은 없습니다. 더 나은 선택을 놓치거나, 안 되는 경우를 "
                    "허용하거나, 같은 것을 두 번 셉니다"},
                   15,
                   side(true)});
    all.push_back({"never-too-high",
                   {"Its numbers are too low, and never too high: it misses some cases, or allows "
                    "one that breaks a rule",
                    "정답보다 작을 뿐 큰 적은 없습니다. 빠뜨린 경우가 있거나, 규칙에 어긋나는 "
                    "경우를 허용합니다"},
                   15,
                   side(false)});
    // Where the least cost is sought, -1 or a word stands for "no way", which is worse than any.
    const auto cost_of = [](std::string_view word) {
        return word == "-1" ? INT64_MAX : integer_in(word).value_or(INT64_MAX);
    };
    all.push_back({"never-better",
                   {"Its numbers are too high, or it finds no way where there is one: it misses "
                    "some of the ways",
                    "정답보다 크거나, 방법이 있는데도 없다고 답합니다. 놓치는 방법이 있습니다"},
                   15,
                   [=](const Outputs& both) {
                       return both.differ_by(
                           [&](auto one, auto other) { return cost_of(one) > cost_of(other); });
                   }});
    all.push_back(
        {"never-worse",
         {"Its numbers are too low, or it finds a way where there is none: it allows something "
          "that breaks a rule",
          "정답보다 작거나, 방법이 없는데도 있다고 답합니다. 규칙에 어긋나는 경우를 허용합니다"},
         15,
         [=](const Outputs& both) {
             return both.differ_by(
                 [&](auto one, auto other) { return cost_of(one) < cost_of(other); });
         }});
}

}  // namespace

std::optional<Remark> relation_remark(const Survey& survey) {
    if (survey.witness().trial.verdict != Verdict::wrong_answer) return std::nullopt;
    // Where many answers are right, only the first line can be held against the reference's.
    const bool has_many_answers = std::ranges::any_of(survey.samples(), [](const Sample& sample) {
        return !sample.fails() &&
               words_of(sample.trial.run.output) != words_of(sample.trial.test.answer);
    });
    const auto compared = [&](std::string_view text) {
        return words_of(has_many_answers ? text.substr(0, text.find('\n')) : text);
    };
    std::vector<Outputs> wrong;
    for (const Sample& sample : survey.samples()) {
        const std::string_view answer = trimmed(sample.trial.test.answer);
        if (sample.trial.verdict == Verdict::wrong_answer)
            wrong.push_back(
                {compared(sample.trial.run.output), compared(answer),
                 compared(answer.substr(has_many_answers ? 0 : answer.rfind('\n') + 1)).size()});
    }
    std::vector<Relation> relations;
    add_of_wording(relations, wrong[0]);
    if (!relations[0].holds(wrong[0]) && survey.fails_only_together()) {
        return Remark{"state-not-reset",
                      {"Each case is right alone, and wrong after another: something is left over "
                       "from the case before. Reset it at the start of each case.",
                       "케이스를 하나씩 넣으면 맞고 이어서 넣으면 틀립니다. 앞 케이스의 값이 남아 "
                       "있으니 케이스마다 초기화하세요."},
                      {},
                      RemarkKind::plain,
                      EditKind::move};
    }
    add_of_arithmetic(relations, wrong[0]);
    add_of_extent(relations);
    add_one_sided(relations);
    for (const Relation& relation : relations) {
        if (std::ssize(wrong) < relation.least_failures ||
            !std::ranges::all_of(wrong, relation.holds))
            continue;
        const Text count = wrong.size() == 1 ? Text{}
                                             : say(" (all {0} wrong answers seen)",
                                                   "(확인한 오답 {0}개 모두)", wrong.size());
        return Remark{relation.id,
                      relation.text + count + verbatim("."),
                      {},
                      RemarkKind::plain,
                      relation.remedy};
    }
    return std::nullopt;
}

}  // namespace unstuck::judge

#include "base/number_reader.hpp"

#include <gmock/gmock.h>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "support/properties.hpp"

namespace unstuck {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::StartsWith;

std::vector<NumberPair> pairs_in(std::string_view text, const ParseOptions& options = {}) {
    const Field value{"value", "값", 1, 100'000'000};
    NumberReader reader(text, options, 1);
    const int count = reader.read(value);
    reader.expect_pairs(count);
    std::vector<NumberPair> pairs;
    reader.read_pairs(count, value, value,
                      [&](int first, int second) { pairs.push_back({first, second}); });
    reader.expect_end();
    return pairs;
}

std::string error_in(std::string_view text, Layout layout = Layout::forgiving) {
    try {
        pairs_in(text, {.layout = layout});
    } catch (const InputError& error) {
        EXPECT_NE(error.cause().korean, error.cause().english);
        return formatted("{}: {}", error.line(), error.what());
    }
    return "accepted";
}

std::string widened(std::string_view ascii, bool big_endian) {
    std::string wide;
    for (const char byte : ascii) wide += big_endian ? "\0"s + byte : byte + "\0"s;
    return wide;
}

TEST(NumberReader, ReadsTextAsPeopleBringIt) {
    const std::string clean = "2\n10 20\n3 4\n";
    const std::vector<std::string> forms{
        clean,
        "2\r\n10 20\r\n3 4\r\n",
        "2\r10 20\r3 4\r",
        "\xEF\xBB\xBF" + clean,
        "\xFF\xFE" + widened(clean, false),
        "\xFE\xFF" + widened(clean, true),
        widened(clean, false),
        widened(clean, true),
        "2\n10\t20\n3\t4",
        "2,\n10, 20\n3;4;\n",
        "\n\n2\n\n10 20\n \n3 4\n\n",
        "2 10 20 3 4",
        "```\n" + clean + "```\n",
        "예제\n```text\n" + clean + "```",
        "> 2\n> 10 20\n> 3 4\n",
        "[2, [10, 20], [3, 4]]",
        "2\n[(10, 20),\n (3, 4)]\n",
        "\"2\"\r\n\"10\",\"20\"\r\n\"3\",\"4\"\r\n",
        "| d | w |\n|---|---|\n| 2 | |\n| 10 | 20 |\n| 3 | 4 |\n",
        "[예제 1]\n" + clean,
        "2\n10\u00a020\n\u200b3 4\u200b\n",
        "2\n1\u200b0\u300020\n3\2404\n",
        "2\n10 20\n3\2404\n",
        "２\n１０ ２０\n３ ４\n",
        std::string("\xA3\xB2\xA1\xA1") + "10 20 3 4",
        "+2\n010 20\n3 4\n\x1A",
        "예제 입력 1\n" + clean,
        "\xBF\xB9\xC1\xA6 1\r\n" + clean,
        "Sample Input 1:\n\n" + clean,
        "1번 예제\n" + clean,
        "1. Example\n" + clean,
        "16987 계란으로 계란치기\n" + clean,
        "\xFF\xFE\x08\xC6\x1C\xC8" + widened(" 1\r\n" + clean, false)};
    for (const std::string& form : forms) {
        ASSERT_EQ(error_in(form), "accepted") << printable(form);
        EXPECT_THAT(pairs_in(form), ElementsAre(NumberPair{10, 20}, NumberPair{3, 4}));
    }
}

TEST(NumberReader, NotesEachTitle) {
    std::vector<std::int64_t> lines;
    pairs_in("\nTitle\n-----\n1\n1 1\n",
             {.on_note = [&](std::int64_t line, const Text&) { lines.push_back(line); }});
    EXPECT_THAT(lines, ElementsAre(2, 3));
}

TEST(NumberReader, NotesTheFirstLineThatIsNotOnePair) {
    const auto noted = [](const std::string& text) {
        std::vector<std::int64_t> lines;
        pairs_in(text, {.on_note = [&](std::int64_t line, const Text&) { lines.push_back(line); }});
        return lines;
    };
    const std::string room(30, '\n');  // for the fast path
    EXPECT_THAT(noted("3\n8 1 3\n5 100 5\n"), ElementsAre(2));
    EXPECT_THAT(noted("3\n8 1\n3\n5\n100 5" + room), ElementsAre(3));
    EXPECT_THAT(noted("3\n8 1\n3 5 100 5" + room), ElementsAre(3));
    EXPECT_THAT(noted("3 8 1\n3 5\n100 5" + room), ElementsAre(1));
    EXPECT_THAT(noted("3\n8 1\n\n3 5\r\n100 5" + room), ElementsAre());
    EXPECT_THAT(noted("\n3 8 1 3 5 100 5" + room), ElementsAre());
}

TEST(NumberReader, GivesPlaceAndCause) {
    EXPECT_EQ(error_in(""), "1: the input holds no numbers");
    EXPECT_EQ(error_in("1\n5 0\n"), "2: value 0 is outside 1..100000000");
    EXPECT_EQ(error_in("1\r\r-5 1\r"), "3: value -5 is outside 1..100000000");
    EXPECT_EQ(error_in("1\r\n5 1.5\r\n"), "2: value \"1.5\" is not an integer");
    EXPECT_EQ(error_in("1.0\n5 1\n"), "1: value \"1.0\" is not an integer");
    EXPECT_EQ(error_in("1\n5 \x1b#8\n"), "2: value \"\\x1b#8\" is not an integer");
    EXPECT_THAT(error_in("1\n5 18446744073709551617\n"), testing::EndsWith("(far too large)"));
    EXPECT_THAT(error_in("2\n1 1\n2\n\n"), StartsWith("3: too few numbers"));
    EXPECT_THAT(error_in("100000000\n1 1"), StartsWith("2: too few numbers"));
    EXPECT_THAT(error_in("1\n1 1\n\n7\n"), StartsWith("4: too many numbers"));
    EXPECT_THAT(error_in("1\n1 1\nend\n"), StartsWith("3: unexpected text"));
}

TEST(NumberReader, StrictLayoutTakesOneSpellingOnly) {
    EXPECT_EQ(error_in("1\n10 20\n", Layout::strict), "accepted");
    for (const char* text :
         {"1\n10 20", "1\r\n10 20\r\n", "1\n10  20\n", "1\n10 20 \n", "1 10 20\n", "1\n010 20\n",
          "1\n\n10 20\n", "1\n10 20\n\n", "1\n+10 20\n", "\uFEFF1\n10 20\n", "1\n10\t20\n"}) {
        EXPECT_NE(error_in(text, Layout::strict), "accepted") << printable(text);
    }
}

RC_GTEST_PROP(NumberReader, FastPathReadsEveryLength, ()) {
    std::vector<NumberPair> pairs(test::any_between(1, 6));
    std::string text = std::to_string(pairs.size());
    for (NumberPair& pair : pairs) {
        for (int& number : pair)
            number = std::clamp(test::any_between(1, 1 << 27) >> test::any_between(0, 26), 1,
                                100'000'000);
        text +=
            formatted("{}{} {}", test::any_between(0, 3) == 0 ? "\r\n" : "\n", pair[0], pair[1]);
    }
    RC_ASSERT(pairs_in(text) == pairs);
}

}  // namespace
}  // namespace unstuck

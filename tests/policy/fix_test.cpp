// The search for an edit. A fake program "runs" its text by looking for the right words in it.
#include <algorithm>

#include "base/format.hpp"
#include "judge/fix/edits.hpp"
#include "judge/fix/screening.hpp"
#include "policy/fakes.hpp"

namespace unstuck::test {
namespace {

constexpr const char* adder =
    "total = 0\n"
    "for x in numbers:\n"
    "    if x < 20 and total >= 0:\n"
    "        total += x\n"
    "    if x > 0:\n"
    "        total += bonus\n";

bool has(const std::string& text, std::string_view words) { return holds_any(text, {words}); }

int sum_by(const std::string& text, const Numbers& numbers) {
    const auto dropped = has(text, "x <= 20") ? 0 : std::ranges::count(numbers, 20);
    return sum_of(numbers) - 20 * static_cast<int>(dropped);
}

class Fix : public Policy {
protected:
    Fix() { options_.fix = true; }

    judge::FixSearch searched(const Behaviour& behaviour) {
        return *judged(FakeProgram(behaviour, adder)).fix_search;
    }
};

TEST_F(Fix, OneEditIsFoundAndFacesAFreshSeed) {
    const judge::FixSearch search = searched(
        [](const std::string& text, const Numbers& in) { return prints(sum_by(text, in)); });
    ASSERT_TRUE(search.fix);
    EXPECT_EQ(search.fix->line, 3);
    EXPECT_EQ(search.fix->shown,
              "-    if x < 20 and total >= 0:\n+    if x <= 20 and total >= 0:\n");
    EXPECT_EQ(search.fix->tests, 150);
    EXPECT_THAT(search.suspects, ElementsAre(3));
}

TEST_F(Fix, ASecondEditFollowsOneThatMendsSomeFailures) {
    const judge::FixSearch search = searched([](const std::string& text, const Numbers& in) {
        return prints(sum_by(text, in) + (in[0] == 1 && !has(text, "x >= 0") ? 1 : 0));
    });
    ASSERT_TRUE(search.fix);
    EXPECT_THAT(search.fix->patch, HasSubstr("+    if x <= 20"));
    EXPECT_THAT(search.fix->patch, HasSubstr("+    if x >= 0"));
}

TEST_F(Fix, AnEditThatMendsMostFailuresMakesASuspect) {
    const judge::FixSearch search = searched([](const std::string& text, const Numbers& in) {
        return prints(sum_by(text, in) + (in.size() == 7 && in[0] < 4 ? 1 : 0));
    });
    EXPECT_FALSE(search.fix);
    EXPECT_THAT(search.suspects, ElementsAre(3));
}

TEST_F(Fix, AnEditThatBreaksAnotherTestIsNeitherFixNorSuspect) {
    const judge::FixSearch search = searched([](const std::string& text, const Numbers& in) {
        return prints(sum_by(text, in) + (has(text, "x <= 20") && in.size() == 5 ? 1 : 0));
    });
    EXPECT_FALSE(search.fix);
    EXPECT_THAT(search.suspects, IsEmpty());
    EXPECT_GT(search.edits_tried, 20);
}

TEST_F(Fix, TheSearchStopsAtItsDeadline) {
    double now = 0;
    options_.clock = [&] { return now += 100; };
    const judge::FixSearch search = searched(
        [](const std::string& text, const Numbers& in) { return prints(sum_by(text, in)); });
    EXPECT_FALSE(search.fix);
    EXPECT_TRUE(search.was_cut_short);
}

TEST_F(Fix, GlobalsMakeBatchesSmallerButARunawayStackDoesNot) {
    judge::TestSuite suite(problem_, options_);
    const judge::Test& witness = suite.round(0).front();
    const auto most_copies = [&](int witness_mib, int other_mib) {
        const Behaviour behaviour = [&](const std::string&, const Numbers& in) {
            judge::Run run = prints(sum_of(in));
            run.peak_bytes =
                (line_of(in) == witness.input ? witness_mib : other_mib) * judge::mebibyte;
            return run;
        };
        FakeProgram program(behaviour, "", Syntax::cpp);
        return judge::Screening(program, witness, judge::Verdict::wrong_answer, suite)
            .most_copies();
    };
    EXPECT_EQ(most_copies(12, 12), 12);
    EXPECT_EQ(most_copies(60, 3), judge::largest_batch);
    EXPECT_EQ(most_copies(256, 256), judge::largest_batch);
}

std::vector<std::string> edited_texts(Syntax syntax, const std::string& text) {
    std::vector<std::string> texts;
    for (const judge::Edit& edit : judge::edits_of(Code(text, syntax)))
        texts.push_back(spliced(text, edit.splices));
    return texts;
}

TEST(Edits, TakeOutAllDebuggingOutputAtOnce) {
    EXPECT_THAT(edited_texts(Syntax::python,
                             "print(a)\nfor row in a:\n    print(row)\nif a:\n    print(0)\n"
                             "b = 1\nprint(b)\n"),
                Contains("if a:\n    pass\nb = 1\nprint(b)\n"));
    EXPECT_THAT(edited_texts(Syntax::cpp,
                             "int main() {\n  cout << a;\n  if (a)\n    cout << b;\n"
                             "  cout << c;\n}\n"),
                Contains("int main() {\n  if (a)\n    ;\n  cout << c;\n}\n"));
}

TEST(Edits, AddAForgottenReturnOrStep) {
    const std::string code =
        "int walk(int i) {\n"
        "    int digit = 9;\n"
        "    while (more()) {\n"
        "        use(digit);\n"
        "    }\n"
        "    if (a[i] == i) walk(i + 1);\n"
        "    else walk(i + 2);\n"
        "}\n";
    const std::vector<std::string> texts = edited_texts(Syntax::cpp, code);
    for (const auto& [before, after] :
         {std::pair{"walk(i + 1);\n    else ", "return walk(i + 1);\n    else return "},
          {"2);\n", "2);\n    return 0;\n"},
          {"use(digit);\n", "use(digit);\n        digit -= 1;\n"},
          {"== i", "== 1"}})
        EXPECT_THAT(texts, Contains(replaced(code, before, after))) << after;
}

TEST(Edits, PutAVariableForAConstantButNeverWriteMinusZero) {
    const std::string code =
        "void pick(int start) {\n"
        "    use(start, -1);\n"
        "    for (int j = 0; j < n; j++) pick(j + 1);\n"
        "}\n";
    const std::vector<std::string> texts = edited_texts(Syntax::cpp, code);
    EXPECT_THAT(texts, Contains(replaced(code, "j = 0", "j = start")));
    EXPECT_THAT(texts, Contains(replaced(code, "-1", "0")));
    EXPECT_THAT(texts, testing::Not(Contains(replaced(code, "-1", "-0"))));
}

TEST(Edits, CoverWhatRealProgramsNeed) {
    const std::string python =
        "def go(i):\n"
        "    for j in range(n):\n"
        "        hit = False\n"
        "        used[j] = True\n"
        "        go(i + 1)\n"
        "    if odd > 3:\n"
        "        return\n"
        "    print(a[i][j])\n";
    const std::vector<std::string> texts = edited_texts(Syntax::python, python);
    for (const auto& [before, after] : {std::pair{"range(n)", "range(n - 1)"},
                                        {"go(i + 1)", "go(i)"},
                                        {"a[i][j]", "a[j][i]"},
                                        {"    if odd > 3:\n        return\n", ""},
                                        {"go(i + 1)\n", "go(i + 1)\n        used[j] = False\n"},
                                        {"    for j in range(n):\n        hit = False\n",
                                         "    hit = False\n    for j in range(n):\n"}})
        EXPECT_THAT(texts, Contains(replaced(python, before, after))) << after;

    const std::string c = "int a[100];\nint main() {\n    int sum = 0;\n    scanf(\"%d\", a);\n}\n";
    EXPECT_THAT(edited_texts(Syntax::c, c), Contains(replaced(c, "100", "101")));
    EXPECT_THAT(edited_texts(Syntax::c, c), Contains(HasSubstr("long long sum")));
    EXPECT_THAT(edited_texts(Syntax::c, c), Contains(HasSubstr("%lld")));
}

TEST(Edits, LeaveCommentsLiteralsAndTypesAlone) {
    const std::string kept = "vector<int> v; // a < 1\nconst char* s = \"b < 2\";\n";
    for (const std::string& text : edited_texts(Syntax::cpp, kept + "bool f() { return c < 3; }\n"))
        EXPECT_FALSE(holds_any(text, {"a <=", "b <=", "vector<="})) << text;
}

TEST(Edits, KeepDivisorsMeaningful) {
    const std::vector<std::string> texts = edited_texts(Syntax::python, "print(a % 2, b // 1)\n");
    EXPECT_THAT(texts, Contains(HasSubstr("% 3")));
    for (const std::string& text : texts) EXPECT_FALSE(holds_any(text, {"% 1,", "// 0"})) << text;
}

TEST(Edits, SurviveAnyCutOfAProgram) {
    const std::string text = "if (a[i] < f(x, \"(\")) {\n  for (;;) b++;\n} else\n  return {1};\n";
    std::size_t edits = 0;
    for (const Syntax syntax : {Syntax::cpp, Syntax::python, Syntax::javascript}) {
        for (std::size_t cut = 0; cut <= text.size(); ++cut) {
            edits += edited_texts(syntax, text.substr(0, cut)).size();
            edits += edited_texts(syntax, text.substr(cut)).size();
        }
    }
    EXPECT_GT(edits, 1000U);
}

}  // namespace
}  // namespace unstuck::test

// The lexer, and the readings and rewritings of a program's text that stand on it.
#include <gmock/gmock.h>

#include "base/format.hpp"
#include "base/random.hpp"
#include "judge/fix/edits.hpp"
#include "source/amalgamation.hpp"
#include "source/fixed_files.hpp"
#include "source/habits.hpp"
#include "source/mentions.hpp"

namespace unstuck::test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::string lexed(std::string_view text, Syntax syntax) {
    std::vector<std::string> words;
    for (const Lexeme& lexeme : lex(text, syntax)) words.emplace_back(lexeme.text);
    return joined(words, "·");
}

TEST(Lexer, KnowsEachLanguagesLiteralsAndComments) {
    EXPECT_EQ(lexed("a%1'000-1e-9 // it's \\\n more\n'\\''", Syntax::cpp),
              "a·%·1'000·-·1e-9·'\\''");
    EXPECT_EQ(lexed("R\"x(a\")/*)x\" b", Syntax::cpp), "R\"x(a\")/*)x\"·b");
    EXPECT_EQ(lexed("#include <a/b.h>\na<b>c", Syntax::c), "#·include·<a/b.h>·a·<·b·>·c");
    EXPECT_EQ(lexed("f'{{a}} {d[1:]!r:>{w}}.' # x", Syntax::python),
              "f'{{a}} ·{·d·[·1·:·]·!r:>{w}·}·.'");
    EXPECT_EQ(lexed("a//b '''x\n'y'''", Syntax::python), "a·//·b·'''x\n'y'''");
    EXPECT_EQ(lexed("a/b/c;s.split(/['/]/g)", Syntax::javascript),
              "a·/·b·/·c·;·s·.·split·(·/['/]/g·)");
    EXPECT_EQ(lexed("`a${f(`${b}`)}c`", Syntax::javascript), "`a$·{·f·(·`$·{·b·}·`·)·}·c`");
    EXPECT_EQ(lexed("\"\"\"\n\"}\"\"\" x", Syntax::java), "\"\"\"\n\"}\"\"\"·x");
    EXPECT_EQ(lex("from", Syntax::c)[0].kind, Lexeme::Kind::name);
    EXPECT_EQ(lex("from", Syntax::python)[0].kind, Lexeme::Kind::keyword);
}

TEST(Lexer, AnyTextGivesOrderedLexemesOnTheirLines) {
    const std::vector<std::string> parts{"f", "R", "\"", "'", "`",      "${",   "{", "}",
                                         "(", ")", "/",  "*", "\\",     "\n",   "#", "include",
                                         "<", "1", ":",  " ", "\u00A0", "open", "="};
    Random random(1);
    for (int round = 0; round < 3000; ++round) {
        std::string text;
        for (int left = random.below(14); left > 0; --left) text += random.pick(parts);
        const auto syntax = static_cast<Syntax>(round % 6);
        std::size_t at = 0;
        for (const Lexeme& lexeme : lex(text, syntax)) {
            ASSERT_GE(lexeme.start, at) << text;
            ASSERT_EQ(text.substr(lexeme.start, lexeme.text.size()), lexeme.text);
            ASSERT_EQ(lexeme.line, std::ranges::count(text.substr(0, lexeme.start), '\n'));
            at = lexeme.end();
        }
        for (const judge::Edit& edit : judge::edits_of(Code(text, syntax)))
            spliced(text, edit.splices);
        redirect_fixed_files(text, syntax);
    }
}

TEST(Mentions, LookPastCommentsAndLiterals) {
    const auto js = [](const char* text) { return source_from("a.js", Syntax::javascript, text); };
    EXPECT_TRUE(uses_module_syntax(js("const a = 1; import {b} from 'fs'")));
    EXPECT_TRUE(uses_module_syntax(js("for await (const line of lines) {}")));
    EXPECT_FALSE(uses_module_syntax(js("`\nimport a`; async () => await import('fs'); a.export")));
    EXPECT_TRUE(mentions_any(js("`${exit()}`"), {"exit"}));
    EXPECT_FALSE(mentions_any(js("exits('exit') // exit"), {"exit"}));
    const Source cpp = source_from(
        "a.cpp", Syntax::cpp,
        "// x\n#include <map>\n# include<set>\n#define A\n#include <list>\n#include \"a.h\"");
    EXPECT_THAT(leading_includes(cpp), ElementsAre("map", "set"));
    EXPECT_THAT(quoted_includes(cpp), ElementsAre("a.h"));
}

TEST(Rewrites, OnlyALiteralThatIsOpenedIsRenamed) {
    const auto redirected = [](std::string text, Syntax syntax = Syntax::python) {
        redirect_fixed_files(text, syntax);
        return text;
    };
    for (const char* text :
         {"print(f'{name}.txt')", "print('{}.txt'.format(a))", "print('../a.txt')",
          "p = '/a.txt'\nprint(p)\nopen(0)", "reopen('/a.txt')"})
        EXPECT_EQ(redirected(text), text);
    EXPECT_EQ(redirected("p = '../a.txt'\nq = p\nopen(q)"), "p = 'fixed-0-a.txt'\nq = p\nopen(q)");
    EXPECT_EQ(redirected("fs.readFileSync(`${d}/../a.txt`)", Syntax::javascript),
              "fs.readFileSync(`${d}/fixed-0-a.txt`)");
    EXPECT_EQ(redirected("#define IN \"/a\" \"/b.in\"\nifstream in(IN);", Syntax::cpp),
              "#define IN \"/a\" \"fixed-0-b.in\"\nifstream in(IN);");
}

TEST(Rewrites, VisualStudiosSizeArgumentsGo) {
    const auto mended = [](const char* text) { return mend_habits(text, Syntax::cpp).text; };
    EXPECT_EQ(mended(R"(scanf_s("%s %*c%d %c", s, f(1, 2), &n, &c, 1);)"),
              R"(scanf("%s %*c%d %c", s, &n, &c);)");
    EXPECT_EQ(mended(R"(scanf_s("%s %d", s, &n);)"), R"(scanf("%s %d", s, &n);)");
    EXPECT_EQ(mended("sprintf_s(t,\n40, \"%d\", n);"), "sprintf(t\n, \"%d\", n);");
    EXPECT_EQ(mended(R"(sprintf_s(t, "%d", n);)"), R"(sprintf(t, "%d", n);)");
    for (const char* text : {"my_scanf_s(); void main2();", "#define __int64 long\n__int64 a;"})
        EXPECT_EQ(mended(text), text);
}

TEST(Rewrites, OnlyMainGetsAReturn) {
    std::string built;
    const std::string text = "int remain(int a) { return a; }\nint main() { remain (1); }";
    build_amalgamation({&text, 1}, [&](const std::string& code) {
        built = code;
        return std::nullopt;
    });
    EXPECT_THAT(built, HasSubstr("{ return a; }\nint main() { remain (1); return 0;}"));
}

TEST(Rewrites, EditsReachAllCode) {
    const auto edited = [](const std::string& text, Syntax syntax) {
        std::vector<std::string> texts;
        for (const judge::Edit& edit : judge::edits_of(Code(text, syntax)))
            texts.push_back(spliced(text, edit.splices));
        return texts;
    };
    EXPECT_THAT(edited("from = a - b;", Syntax::c), Contains("from = a + b;"));
    EXPECT_THAT(edited("s = a % 1'000 - b;", Syntax::cpp), Contains("s = a % 1'000 + b;"));
    EXPECT_THAT(edited("print(f'{a - b}')", Syntax::python), Contains("print(f'{a + b}')"));
    EXPECT_THAT(edited("print(a); s = a + b\n", Syntax::python), Contains("s = a + b\n"));
}

}  // namespace
}  // namespace unstuck::test

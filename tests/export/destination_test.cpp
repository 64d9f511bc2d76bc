#include "export/destination.hpp"

#include <gmock/gmock.h>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "puzzles/list.hpp"
#include "support/data.hpp"
#include "support/program.hpp"

namespace unstuck::exporting {
namespace {

std::ptrdiff_t entries_in(const std::filesystem::path& folder) {
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
namespace fs = std::filesystem;

test::Finished force(const std::string& format, const std::string& path,
                     const std::string& puzzle = "eggs") {
    return test::run_unstuck({"export", puzzle, "--format", format, "-o", path, "--force"});
}

class Exporting : public testing::Test {
protected:
    Changes write(std::map<std::string, std::string> files) const {
        return Destination(path("out"), true, true, all_puzzles())
            .write_folder({std::move(files), "list"});
    }
    std::string path(const std::string& name) const { return scratch.path(name); }
    std::string text(const std::string& name) const { return test::file_text(path(name)); }
    void unpack_first_release() const {
        const std::string archive = test::source_path("tests/data/released/exports.tar.gz");
        ASSERT_EQ(test::run_program({"tar", "-xzf", archive, "-C", scratch.folder()}).status, 0);
    }

    test::Scratch scratch;
};

TEST_F(Exporting, NeverReplacesTheUsersSource) {
    const std::string mine = scratch.write("work/main.cpp", "mine");
    EXPECT_EQ(test::run_unstuck({"export", "eggs", "--format", "source", "-o", mine}).status, 2);
    EXPECT_EQ(test::run_unstuck({"export", "eggs", "--format", "oj", "-o", path("work/")}).status,
              2);
    EXPECT_EQ(force("oj", mine).status, 2);
    EXPECT_THAT(force("source", mine).err, HasSubstr("in the way: main.cpp"));
    EXPECT_EQ(test::file_text(mine), "mine");
    EXPECT_EQ(entries_in(path("work")), 1);
}

TEST_F(Exporting, ReplacesAnEarlierSolution) {
    unpack_first_release();
    const std::string solution = path("kattis/submissions/accepted/solution.cpp");
    EXPECT_THAT(force("source", solution, "ladder").err, HasSubstr("replaced solution.cpp"));
    EXPECT_EQ(force("source", solution, "penguin").status, 0);
    EXPECT_THAT(test::file_text(solution), HasSubstr("penguin"));
}

TEST_F(Exporting, PrintsOneFileButNoFolder) {
    const auto to_stdout = [&](const char* format) {
        return test::run_unstuck({"export", "eggs", "--format", format, "-o", "-"},
                                 {.folder = scratch.folder()});
    };
    EXPECT_THAT(to_stdout("source").out, HasSubstr("int main()"));
    EXPECT_EQ(to_stdout("oj").status, 2);
    EXPECT_EQ(entries_in(scratch.folder()), 0);
}

TEST_F(Exporting, ReplacesAndRemovesOnlyWhatItWrote) {
    scratch.write("out/data/grades.csv", "mine");
    write({{"data/1.in", "a"}, {"data/2.in", "b"}, {"data/3.in", "c"}, {"data/3.ans", "d"}});
    scratch.write("out/data/4.in", "added");
    scratch.write("out/data/3.in", "edited");
    const Changes changes = write({{"data/1.in", "new"}});
    EXPECT_THAT(changes.replaced, ElementsAre("data/1.in", "list"));
    EXPECT_THAT(changes.removed, ElementsAre("data/2.in"));
    EXPECT_EQ(text("out/data/1.in"), "new");
    EXPECT_EQ(text("out/data/grades.csv") + text("out/data/4.in") + text("out/data/3.in") +
                  text("out/data/3.ans"),
              "mineaddededitedd");
    EXPECT_EQ(entries_in(path("out")), 2);
}

TEST_F(Exporting, ChangesNothingWhenAnotherFileIsInTheWay) {
    write({{"a", "1"}, {"b", "1"}});
    scratch.write("out/b", "edited");
    scratch.write("out/c", "mine");
    scratch.write("elsewhere/x", "mine");
    fs::create_directory_symlink(path("elsewhere"), path("out/d"));
    for (const char* name : {"b", "c", "c/inside", "d", "d/x", "d/y"}) {
        EXPECT_THROW(write({{"a", "2"}, {name, "2"}}), Failure) << name;
    }
    EXPECT_EQ(text("out/a") + text("out/b") + text("out/c"), "1editedmine");
    EXPECT_EQ(entries_in(path("elsewhere")), 1);
}

TEST_F(Exporting, FollowsNoManifestOutOfItsFolder) {
    write({{"a", "same"}});
    const std::string outside = scratch.write("outside", "same");
    const std::string manifest = text("out/list");
    for (const std::string& name : {std::string("../outside"), outside}) {
        scratch.write("out/list", replaced(manifest, " a\n", " " + name + "\n"));
        EXPECT_THAT(write({{"a", "same"}}).removed, ElementsAre());
    }
    EXPECT_EQ(text("outside"), "same");
}

TEST_F(Exporting, AFailureLeavesNothingBehind) {
    const std::map<std::string, std::string> unwritable{{"a", "fine"},
                                                        {std::string(300, 'z'), "too long a name"}};
    EXPECT_THROW(write(unwritable), Failure);
    EXPECT_EQ(entries_in(scratch.folder()), 0);
    write({{"a", "old"}});
    EXPECT_THROW(write(unwritable), Failure);
    EXPECT_EQ(text("out/a"), "old");
    EXPECT_EQ(entries_in(path("out")), 2);
}

TEST_F(Exporting, KeepsWhatWasAddedToAPackageOfTheFirstRelease) {
    unpack_first_release();
    const std::vector<std::string> added{"kattis/data/secret/151.in", "kattis/data/secret/extra.in",
                                         "kattis/submissions/accepted/kim.py", "oj/unstuck-900.in"};
    for (const std::string& name : added) scratch.write(name, "1\n1 1\n");
    const test::Finished run = force("kattis", path("kattis"), "ladder");
    EXPECT_THAT(run.err, HasSubstr("data/secret/001.ans ... data/secret/1"));
    EXPECT_THAT(run.err, testing::ContainsRegex("removed .*problem.ko.tex.*greedy.py"));
    EXPECT_THAT(run.err, Not(HasSubstr("kim.py")));
    EXPECT_EQ(force("oj", path("oj")).status, 0);
    for (const std::string& name : added) EXPECT_EQ(text(name), "1\n1 1\n");
}

TEST_F(Exporting, SeesAnEditedTestOfTheFirstRelease) {
    unpack_first_release();
    scratch.write("oj/unstuck-007.in", "1\n77 77\n");
    scratch.write("oj/unstuck-007.out", "0\n");
    fs::last_write_time(path("oj/unstuck-007.in"), fs::last_write_time(path("oj/unstuck-000.in")));
    fs::last_write_time(path("oj/unstuck-007.out"), fs::last_write_time(path("oj/unstuck-000.in")));
    EXPECT_THAT(force("oj", path("oj")).err, HasSubstr("in the way: unstuck-007.in"));
    EXPECT_EQ(text("oj/unstuck-007.in"), "1\n77 77\n");
}

TEST_F(Exporting, KnowsTheFirstReleasesOtherSeedsByTheirForm) {
    scratch.write("out/unstuck-000.in", std::string(find_puzzle("eggs").example()));
    for (const auto& [number, answer] : {std::pair{"1", "0\n"}, {"2", "1\n"}, {"3", "0\n"}}) {
        scratch.write(formatted("out/unstuck-00{}.in", number), "1\n77 77\n");
        scratch.write(formatted("out/unstuck-00{}.out", number), answer);
    }
    const std::string later = path("out/unstuck-003.in");
    fs::last_write_time(later, fs::last_write_time(later) + std::chrono::hours(1));
    EXPECT_THAT(write({}).removed,
                ElementsAre("unstuck-000.in", "unstuck-001.in", "unstuck-001.out"));
}

}  // namespace
}  // namespace unstuck::exporting

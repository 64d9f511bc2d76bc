#include "export/destination.hpp"

#include <gtest/gtest.h>

#include "base/failure.hpp"
#include "support/data.hpp"
#include "support/program.hpp"

namespace unstuck::exporting {
namespace {

std::ptrdiff_t entries_in(const std::filesystem::path& folder) {
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

TEST(Destination, OverwritesNothingWithoutForce) {
    const test::Scratch scratch;
    const std::string mine = scratch.write("work/main.cpp", "mine");
    EXPECT_EQ(test::run_unstuck({"export", "eggs", "--format", "source", "-o", mine}).status, 2);
    EXPECT_EQ(
        test::run_unstuck({"export", "eggs", "--format", "oj", "-o", scratch.path("work/")}).status,
        2);
    EXPECT_EQ(test::run_unstuck({"export", "eggs", "--format", "oj", "-o", mine, "--force"}).status,
              2);
    EXPECT_EQ(test::file_text(mine), "mine");
    EXPECT_EQ(
        test::run_unstuck({"export", "eggs", "--format", "source", "-o", mine, "--force"}).status,
        0);
    EXPECT_NE(test::file_text(mine), "mine");
    EXPECT_EQ(entries_in(scratch.path("work")), 1);
}

TEST(Destination, ForceReplacesOnlyWhatAnExportOwns) {
    const test::Scratch scratch;
    scratch.write("out/notes.txt", "mine");
    scratch.write("out/data/old.in", "old");
    scratch.write("out/ours-9.in", "old");
    Destination(scratch.path("out"), true, true).write_folder({{{"data/new.in", "new"}}, "ours-"});
    EXPECT_EQ(test::file_text(scratch.path("out/notes.txt")), "mine");
    EXPECT_EQ(test::file_text(scratch.path("out/data/new.in")), "new");
    EXPECT_EQ(entries_in(scratch.path("out")), 2);
    EXPECT_EQ(entries_in(scratch.path("out/data")), 1);
}

TEST(Destination, AFailureLeavesNothingBehind) {
    const test::Scratch scratch;
    const Folder unwritable{{{"a", "fine"}, {std::string(300, 'z'), "the name is too long"}}};
    EXPECT_THROW(Destination(scratch.path("out"), true, false).write_folder(unwritable), Failure);
    EXPECT_EQ(entries_in(scratch.folder()), 0);
    scratch.write("out/a", "old");
    EXPECT_THROW(Destination(scratch.path("out"), true, true).write_folder(unwritable), Failure);
    EXPECT_EQ(test::file_text(scratch.path("out/a")), "old");
    EXPECT_EQ(entries_in(scratch.path("out")), 1);
}

}  // namespace
}  // namespace unstuck::exporting

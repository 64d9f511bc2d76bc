// Judges small programs with the real binary.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "support/program.hpp"

namespace unstuck::test {

using Flags = std::vector<std::string>;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

// Both eggs break, so a program is right on this input if it prints the first number.
inline constexpr const char* two_eggs = "2\n1 5\n1 5\n";
inline constexpr const char* python_echo = "print(int(input()))\n";
inline constexpr const char* c_echo =
    "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n); }\n";

// A right program for eggs in C, with the first `old_part` changed.
std::string eggs_program(const std::string& old_part = "", const std::string& new_part = "");

// The ids of a list of remarks.
std::vector<std::string> ids_of(const nlohmann::json& remarks);

class Judging : public ::testing::Test {
protected:
    // Whatever a test did, no scratch file may be left.
    void TearDown() override;

    // `unstuck judge`, started in `files_`, with `two_eggs` on standard input.
    Finished judge(const Flags& flags, Launch launch = {.input = two_eggs});

    // The JSON for a program on `two_eggs` alone.
    nlohmann::json on_two_eggs(const std::string& name, const std::string& code, Flags flags = {});
    // The JSON for a program on the whole hunt.
    nlohmann::json hunted(const std::string& name, const std::string& code, Flags flags = {});

    // Processes whose working folder is one of the judge's scratch folders.
    [[nodiscard]] int running_programs() const;

    Scratch files_;
    Scratch temporary_;
    Scratch cache_;
};

}  // namespace unstuck::test

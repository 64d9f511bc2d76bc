// A function as a Program: its output is what it returns, and what it prints is kept apart.
#pragma once

#include <functional>
#include <memory>

#include "judge/program.hpp"
#include "problems/function/value.hpp"

namespace unstuck::functions {

// The platform's own Program for a source, not yet built.
using OpenProgram = std::function<std::unique_ptr<judge::Program>(const Source&)>;

// What a function's program must ask of its problem.
struct Calling {
    // Takes the place of the platform's limit, when it is set.
    std::function<std::int64_t()> cpu_ms{};
    // The right answers, where they are known. C returns arrays without their lengths.
    std::function<std::vector<std::optional<std::string>>(std::span<const std::string_view>)>
        answers{};
};

std::unique_ptr<judge::Program> open_function(const Source& source, const Signature& signature,
                                              const OpenProgram& open, Calling calling);

// Leaves the returned value as the output of a driver's run, and moves the rest to `printed`.
void part_answer(judge::Run& run);

// Throws Failure when the source has no function to call.
Signature required_signature(const Source& source, std::string_view name = "solution");

}  // namespace unstuck::functions

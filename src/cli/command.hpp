#pragma once

#include <memory>
#include <span>

#include "cli/arguments.hpp"
#include "cli/console.hpp"

namespace unstuck::cli {

enum class Exit {
    done = 0,
    wrong = 1,    // the thing checked is wrong
    refused = 2,  // bad usage or unreadable input
    stopped = 3,  // before a proof
};

class Command {
public:
    virtual ~Command() = default;
    virtual void declare(Arguments& arguments) = 0;
    // A Failure that escapes is printed, with Exit::refused.
    virtual Exit run(Console& console) = 0;
};

struct CommandEntry {
    const char* name;
    Text summary;
    std::unique_ptr<Command> (*make)();
};

std::span<const CommandEntry> all_commands();

}  // namespace unstuck::cli

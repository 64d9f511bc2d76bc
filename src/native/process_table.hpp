// What /proc says of running processes.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <vector>

namespace unstuck::native {

struct Process {
    pid_t id = 0;
    pid_t parent = 0;
    std::int64_t cpu_ms = 0;  // with the children that it has waited for
    std::int64_t resident_bytes = 0;
};

std::optional<Process> find_process(pid_t id);

// Children, their children and so on. Reads all of /proc, which takes a millisecond or more.
std::vector<Process> descendants_of(pid_t ancestor);

}  // namespace unstuck::native

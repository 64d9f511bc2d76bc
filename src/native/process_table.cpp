#include "native/process_table.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <map>
#include <string_view>

#include "base/format.hpp"
#include "base/tokens.hpp"
#include "system/descriptor.hpp"

namespace unstuck::native {

std::optional<Process> find_process(pid_t id) {
    const Descriptor file(open(formatted("/proc/{}/stat", id).c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 1024> buffer{};
    const ssize_t length = file ? read(file.get(), buffer.data(), buffer.size()) : 0;
    if (length <= 0) return std::nullopt;

    // Numbered as in proc(5). The second field is a name that may hold anything.
    std::string_view rest(buffer.data(), length);
    rest.remove_prefix(rest.rfind(')') + 1);
    std::array<std::int64_t, 25> field{};
    for (std::size_t number = 3; number < field.size(); ++number) {
        field[number] = take_token(rest).value_or(Token{}).value.value_or(0);
    }
    const std::int64_t ticks = field[14] + field[15] + field[16] + field[17];
    return Process{id, static_cast<pid_t>(field[4]), ticks * 1000 / sysconf(_SC_CLK_TCK),
                   field[24] * sysconf(_SC_PAGESIZE)};
}

std::vector<Process> descendants_of(pid_t ancestor) {
    std::multimap<pid_t, Process> by_parent;
    std::error_code error;
    for (std::filesystem::directory_iterator entry("/proc", error), end; entry != end;
         entry.increment(error)) {
        const auto id = whole_number(entry->path().filename().string());
        const auto process = id ? find_process(static_cast<pid_t>(*id)) : std::nullopt;
        if (process) by_parent.emplace(process->parent, *process);
    }
    std::vector<Process> family;
    const auto adopt = [&](pid_t parent) {
        while (const auto child = by_parent.extract(parent)) family.push_back(child.mapped());
    };
    adopt(ancestor);
    for (std::size_t visited = 0; visited < family.size();) adopt(family[visited++].id);
    return family;
}

}  // namespace unstuck::native

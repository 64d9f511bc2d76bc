#include "base/threads.hpp"

#include <sched.h>

#include <algorithm>
#include <future>
#include <vector>

namespace unstuck {

int available_cores() {
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) != 0) return 1;
    return std::max(1, CPU_COUNT(&cores));
}

void run_on_threads(int count, const std::function<void(int)>& task) {
    std::vector<std::future<void>> others;
    for (int index = 1; index < count; ++index) {
        others.push_back(
            std::async(std::launch::async | std::launch::deferred, std::cref(task), index));
    }
    if (count > 0) task(0);
    for (std::future<void>& other : others) other.get();
}

}  // namespace unstuck

#pragma once

#include <functional>

namespace unstuck {

// The cores that this process may use; at least 1.
int available_cores();

// Runs task(0) here and the others on a thread each, and rethrows the first exception.
// A task for which the system has no thread runs here afterwards.
void run_on_threads(int count, const std::function<void(int)>& task);

}  // namespace unstuck

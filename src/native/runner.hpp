#pragma once

#include <sys/types.h>

#include <functional>
#include <string_view>

#include "native/protocol.hpp"
#include "native/sandbox.hpp"
#include "system/descriptor.hpp"

namespace unstuck::native {

// Runs programs one at a time through a supervisor process of its own, which lives as long as
// this does: a sandbox is set up once, not once a run.
class Runner {
public:
    // Throws Failure when the sandbox cannot be set up.
    explicit Runner(const WorkDir& work_dir);
    ~Runner();
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    // The run ends as `abandoned` soon after `unwanted` turns true. Throws Interrupted, and
    // Failure when the executable cannot be started.
    Run run(const Invocation& invocation, std::string_view input = {},
            const std::function<bool()>& unwanted = {});

private:
    void spawn(const WorkDir& work_dir, int far_end);
    bool receive(Reply& reply);
    void stop();

    Descriptor input_;
    Descriptor output_;
    Descriptor errors_;
    Descriptor channel_;
    pid_t supervisor_ = -1;
};

// Throws Failure unless a sandbox can be set up here.
void check_sandbox();

}  // namespace unstuck::native

// A problem's own programs: references, generators, validators and checkers.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "native/workspace.hpp"

namespace unstuck::native {

struct Helper {
    std::string name;
    Recipe recipe{};
    std::optional<Text> trouble{};  // why it cannot run
    std::optional<Executable> executable{};
};

// With the headers beside it. A missing tool or an unknown language becomes its `trouble`.
Helper helper_from(const std::filesystem::path& source, Purpose purpose,
                   std::string_view runtime_name = {});

struct Call {
    Helper* helper;
    Words arguments{};
    std::string_view input{};
    std::int64_t cpu_ms = 20'000;
    std::map<std::string, std::string_view> files{};  // put in its folder first
};

class HelperRunner {
public:
    // It can run helpers that need no other tools than these. Throws Failure.
    HelperRunner(std::span<Helper* const> helpers, bool sandboxed, int threads);

    // Side by side, and from the cache where it can. A compile error becomes a `trouble`.
    void build(std::vector<Helper*> helpers) const;
    bool builds(Helper& helper) const;

    // Side by side. Throws Failure for a helper in trouble.
    std::vector<Run> run(std::span<const Call> calls) const;
    Run run(const Call& call) const { return std::move(run({&call, 1})[0]); }

private:
    Workspace workspace_;
};

}  // namespace unstuck::native

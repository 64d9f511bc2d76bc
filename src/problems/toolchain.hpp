// What a platform gives a Bundle: the means to run its programs, and a place to keep what they
// made. Every member may throw Interrupted, or Failure when the platform itself fails.
#pragma once

#include <memory>
#include <span>

#include "judge/program.hpp"
#include "problems/bundle.hpp"

namespace unstuck::problems {

// Such as a generator's output.
inline constexpr std::int64_t most_helper_output_bytes = 128 * judge::mebibyte;

struct Call {
    std::string_view input{};
    Arguments arguments{};
    std::map<std::string, std::string_view> files{};  // put in its folder first
    bool may_fail = false;                            // and then it need not be run again
};

// One of a problem's programs, built.
class Helper {
public:
    virtual ~Helper() = default;

    // As judge::Program::run, but even a failure that is passed on has happened in a fresh process.
    // `on_run` must not run another helper.
    virtual void run(std::span<const Call> calls, std::int64_t cpu_ms,
                     const judge::OnRun& on_run) = 0;

    std::vector<judge::Run> run_all(std::span<const Call> calls, std::int64_t cpu_ms);
    judge::Run run_one(const Call& call, std::int64_t cpu_ms) {
        return std::move(run_all({&call, 1}, cpu_ms).at(0));
    }
};

struct Order {
    Code code;
    bool is_busy = false;  // worth optimising
    // It is linked with stand_in.cpp, and includes the testlib.h beside that: see stand_in_files().
    bool uses_stand_in = false;
};

struct Built {
    std::unique_ptr<Helper> helper{};  // null for this reason:
    Text trouble{};                    // a clause that names the program
    bool lacks_tool = false;           // nothing is known against the program itself
};

class Toolchain {
public:
    virtual ~Toolchain() = default;

    // What one made is not taken for another's.
    [[nodiscard]] virtual std::string name() const = 0;
    [[nodiscard]] virtual bool can_fork() const = 0;
    // Side by side, where it can.
    virtual std::vector<Built> build(std::span<const Order> orders) = 0;
};

// A cache. What it gives back is whole and is this release's, but it may forget anything.
class Store {
public:
    virtual ~Store() = default;

    virtual std::optional<std::string> load(const std::string& key) = 0;
    virtual void save(const std::string& key, std::string_view bytes) = 0;
};

// By name, for one folder.
std::map<std::string, std::string> stand_in_files();

// "exit status 3 (the last line of its stderr)".
Text how_it_failed(const judge::Run& run);

}  // namespace unstuck::problems

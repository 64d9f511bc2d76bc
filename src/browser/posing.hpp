// From what the page sends to a Problem.
#pragma once

#include <memory>

#include "browser/host.hpp"
#include "browser/worker_toolchain.hpp"
#include "judge/problem.hpp"

namespace unstuck::browser {

// A problem, with the platform that runs its programs and the learner's.
class Posed {
public:
    // Throws Failure when the request holds no problem that can be judged.
    explicit Posed(const Message& request);

    [[nodiscard]] judge::Problem& problem() const { return *problem_; }
    [[nodiscard]] problems::Store& store() { return toolchain_; }
    // Changes with the problem's content; empty for one that keeps nothing in the store.
    [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }
    [[nodiscard]] std::unique_ptr<judge::Program> open_program();
    // The latest thing that the browser could not do and Linux could, as a sentence; else empty.
    [[nodiscard]] Text obstacle() const;

private:
    WorkerToolchain toolchain_;
    Text obstacle_{};
    Source source_;
    std::unique_ptr<judge::Problem> problem_;
    std::string fingerprint_{};
};

// A function problem's constraints as they are understood, in the form that the visitor corrects.
Json constraints(const Json& request);

// What the page shows of a published problem before the visitor types.
Json describe(const Message& request);

}  // namespace unstuck::browser

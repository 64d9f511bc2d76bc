// The programs that say what a function must return: its references, and its validator.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/test.hpp"
#include "problems/function/statement.hpp"
#include "problems/toolchain.hpp"

namespace unstuck::functions {

struct Ruling {
    std::string answer{};  // empty when there is no reference
    std::optional<judge::Loss> objection{};
    std::int64_t cpu_ms = 0;  // of the slowest reference
};

class Panel {
public:
    // Nothing is built until it is needed. Throws Failure for a function that cannot take the
    // examples.
    Panel(const Statement& statement, const std::vector<Source>& references,
          std::optional<Source> validator, double tolerance, problems::Toolchain& toolchain);

    // Throws Failure when one of them does not compile, or fails an example.
    void prepare();
    // Each run may take `cpu_ms`. Once a member has taken a few seconds in all, beyond what it
    // takes to start, it gives up on the inputs that follow.
    std::vector<Ruling> rulings(std::span<const std::string_view> inputs, std::int64_t cpu_ms);
    // A limit for short inputs, on which a reference that takes far longer than on the examples is
    // most likely in an endless loop.
    std::int64_t short_limit_ms();

private:
    struct Member {
        Source source;
        Signature signature;
        bool is_validator = false;
        std::int64_t example_ms = 0;  // on the slowest
        std::int64_t start_ms = 0;    // on the quickest
        std::unique_ptr<problems::Helper> helper{};
    };

    [[nodiscard]] std::optional<Text> fault_on_examples(Member& member) const;
    [[nodiscard]] std::optional<judge::Loss> objection_of(const Member& member,
                                                          const judge::Run& run,
                                                          const Ruling& so_far) const;

    const Statement& statement_;
    double tolerance_;
    problems::Toolchain& toolchain_;
    std::vector<Member> members_;
};

// Whether two outputs of drivers are the same answer.
bool same_output(std::string_view one, std::string_view other, double tolerance);

}  // namespace unstuck::functions

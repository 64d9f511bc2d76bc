// The programs of a problem from outside, each built when it is first needed.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "native/helpers.hpp"
#include "problems/outside/problem_files.hpp"

namespace unstuck::problems {

class ProblemPrograms {
public:
    ProblemPrograms(const ProblemFiles& files, bool sandboxed, int threads);

    // Throws Failure when it cannot be set up.
    const native::HelperRunner& runner();

    // The first reference that builds; null when there is none. Throws Failure when none builds.
    native::Helper* reference();
    // Up to two more that build.
    std::vector<native::Helper*> other_references();
    [[nodiscard]] const std::vector<native::Helper*>& generators() const { return generators_; }
    native::Helper& single_generator(const Path& path) { return *single_generators_.at(path); }
    // The reference and the generators, side by side.
    void build_test_makers();

    // What the checker says of an output. Throws Failure when the checker itself fails.
    bool checker_accepts(const judge::Test& test, std::string_view output);

    struct Validation {
        bool is_checked = false;  // false when no validator runs
        std::optional<std::string> objection{};
    };
    // By the validators as they are; one that needs a testlib.h that is not at hand is left out.
    Validation validate(std::string_view input);

    // The first validator that uses testlib.h, built against the stand-in. Null when there is none;
    // otherwise it may be in trouble.
    native::Helper* stand_in_validator();

private:
    native::Helper* add(const Path& source, native::Purpose purpose);

    const ProblemFiles& files_;
    bool sandboxed_;
    int threads_;
    std::deque<native::Helper> helpers_;
    std::vector<native::Helper*> references_;
    std::vector<native::Helper*> generators_;
    std::map<Path, native::Helper*> single_generators_;
    std::vector<native::Helper*> validators_;
    native::Helper* checker_ = nullptr;
    native::Helper* stand_in_ = nullptr;
    std::unique_ptr<native::HelperRunner> runner_;
};

// "it was killed by signal 11", for a helper's run.
Text how_it_failed(const judge::Run& run);

}  // namespace unstuck::problems

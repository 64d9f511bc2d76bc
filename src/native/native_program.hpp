#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <string>
#include <vector>

#include "judge/judgement.hpp"
#include "judge/options.hpp"
#include "native/runner_pool.hpp"
#include "kit/puzzle.hpp"
#include "system/files.hpp"

namespace unstuck::judge {

// A copy of a user's program in a scratch folder, with the processes that run it.
class Program {
public:
    // `source` may be empty when there is a command. Throws Failure.
    Program(const Puzzle& puzzle, const std::filesystem::path& source, const Options& options);

    // The compiler's complaints; nothing when it succeeds.
    std::optional<std::string> build();
    // False when the language has no sanitizers, or they are not installed.
    bool build_checked();

    // May be called from the crew's jobs. A time near the limit is measured again, alone.
    Trial attempt(const TestCase& test, const Seat& seat);
    [[nodiscard]] Run run_checked(std::string_view input, const Seat& seat) const;

    // The names of the files that it uses in place of standard input and output, found by
    // running it on `input` with and without them.
    [[nodiscard]] std::vector<std::string> fixed_files_used(std::string_view input) const;

    [[nodiscard]] const Crew& crew() const { return *crew_; }
    [[nodiscard]] const Recipe& recipe() const { return recipe_; }
    [[nodiscard]] const RunLimits& limits() const { return limits_; }

private:
    std::optional<std::string> try_builds(const std::vector<Words>& builds);
    [[nodiscard]] Run run_once(std::string_view input, const Seat& seat) const;

    TemporaryFolder scratch_;
    Recipe recipe_;
    RunLimits limits_;
    std::vector<std::string> environment_;
    std::vector<std::string> file_names_;
    std::mutex turnstile_;  // held by a run that waits to be alone, so that no other starts
    std::shared_mutex running_;
    std::optional<Crew> crew_;  // last, so that its processes end before the folder goes
};

}  // namespace unstuck::judge

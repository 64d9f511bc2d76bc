// What is right, by a bundle's references and its checker.
#pragma once

#include "problems/helpers.hpp"

namespace unstuck::problems {

class Oracle {
public:
    Oracle(const Bundle& bundle, Helpers& helpers) : bundle_(bundle), helpers_(helpers) {}

    // Throws Failure when the checker fails.
    bool accepts(const judge::Test& test, std::string_view output);

    // The first reference that builds and agrees with the stored answers; null when there is none.
    // Throws Failure when those that run all disagree: then nothing can be trusted.
    Helper* reference();

    // Gives the round's tests their answers, and drops those that get none. Where the bundle has no
    // reference that this machine could run, they stay as they are.
    void answer_own_tests(judge::Round& round);
    // The same for inputs that we made. Those that trouble the reference are no loss.
    void answer_made_tests(std::vector<judge::Test>& tests);
    std::vector<std::optional<std::string>> answers(std::span<const std::string_view> inputs);

    // Asks the reference again, and up to two others.
    std::optional<judge::Loss> doubt_about(const judge::Test& test);

    // In seconds.
    double time_limit_by(const DerivedLimit& rule);

private:
    [[nodiscard]] const Code& current() const { return bundle_.references.at(chosen_); }
    [[nodiscard]] std::int64_t patience_ms() const;
    [[nodiscard]] std::string tidied(std::string answer) const;
    bool checker_accepts(const judge::Test& test, std::string_view output);
    std::optional<Text> disagreement_with_stored(Helper& helper);
    std::optional<Text> answer_with(Helper& helper, judge::Round& round);
    void pass_over(const Text& trouble, bool is_at_fault);

    const Bundle& bundle_;
    Helpers& helpers_;
    std::size_t chosen_ = 0;  // those before it have been passed over
    Helper* reference_ = nullptr;
    bool is_sloppy_ = false;       // its blanks are unlike the stored answers'
    std::optional<Text> trouble_;  // of the first that was passed over, or the first at fault
    bool is_any_at_fault_ = false;
    std::optional<Text> disagreement_;
};

}  // namespace unstuck::problems

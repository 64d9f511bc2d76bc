#pragma once

#include "input/maker.hpp"
#include "problems/oracle.hpp"
#include "problems/validators.hpp"

namespace unstuck::problems {

// What says which inputs are legal, in place of a testlib validator.
struct ShapeSource {
    input::Walker walker{};
    judge::Origin origin = judge::Origin::validator;  // of the inputs that are made from it
    std::string fingerprint{};                        // changes whenever the walker does
};

// Round 0 holds the bundle's own tests, and rounds 1 and 2 the small and the large inputs that are
// made from its shape. What had to be made is kept in the store, as a *pack*, so that a second
// judging runs none of the bundle's programs.
class BundleProblem : public judge::Problem {
public:
    // Throws Failure when the bundle cannot be judged.
    BundleProblem(Bundle bundle, Toolchain& toolchain, Store& store, ShapeSource source = {});
    BundleProblem(const BundleProblem&) = delete;
    BundleProblem& operator=(const BundleProblem&) = delete;

    [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }

    [[nodiscard]] const judge::ProblemInfo& info() const override { return bundle_.info; }
    [[nodiscard]] int standard_rounds() const override { return 3; }
    judge::Round tests(std::uint64_t seed, int round) override;
    std::optional<std::string> answer(std::string_view input) override;
    std::vector<std::optional<std::string>> answers(
        std::span<const std::string_view> inputs) override;
    bool accepts(const judge::Test& test, std::string_view output) override;
    std::optional<judge::Loss> doubt_about(const judge::Test& test) override;
    std::string tidied(std::string_view text) override;
    std::vector<std::string> smaller(std::string_view input) override;
    const input::Shape* shape() override;
    std::optional<std::int64_t> reference_ms(std::string_view input) override;

private:
    judge::Round pack(std::uint64_t seed, int round);
    judge::Round own_round(std::uint64_t seed, bool with_stored);
    judge::Round made_round(std::uint64_t seed, int round);
    std::optional<Remark> size_caveat(std::uint64_t seed, const judge::Round& large);
    void drop_illegal(judge::Round& round);
    bool reference_skips_empty_text(const judge::Test& test);
    [[nodiscard]] const StoredTest* stored_test(std::string_view input) const;

    Bundle bundle_;
    Store& store_;
    ShapeSource source_;
    std::string fingerprint_;
    Helpers helpers_;
    Oracle oracle_;
    Validators validators_;
    std::vector<std::string> examples_;  // short inputs to learn the shape from
    std::optional<input::Shape> shape_;
    std::optional<input::Maker> maker_;  // one that has made the small inputs
};

}  // namespace unstuck::problems

// What a Bundle needs of a browser.
#pragma once

#include "problems/toolchain.hpp"

namespace unstuck::browser {

// Runs a problem's programs in Web Workers, and keeps what they made in the browser's cache.
class WorkerToolchain final : public problems::Toolchain, public problems::Store {
public:
    [[nodiscard]] std::string name() const override { return "browser"; }
    [[nodiscard]] bool can_fork() const override { return false; }
    std::vector<problems::Built> build(std::span<const problems::Order> orders) override;

    std::optional<std::string> load(const std::string& key) override;
    void save(const std::string& key, std::string_view bytes) override;

    // Why the tests are fewer than Linux would have made, as a sentence; else empty.
    [[nodiscard]] Text obstacle() const;

private:
    problems::Built build_one(const problems::Order& order);

    Text obstacle_{};
    Text reference_obstacle_{};  // counts only while there is no other reference
    bool has_reference_ = false;
};

}  // namespace unstuck::browser

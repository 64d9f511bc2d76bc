// A validator as a grammar: what each of its reads is for, learned from valid inputs.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "problems/grammar/assets/protocol.hpp"

namespace unstuck::grammar {

using Fields = std::vector<Field>;

struct SiteRole {
    Field::Kind kind = Field::Kind::integer;
    bool is_size = false;   // changing it changes what is read
    bool is_bound = false;  // changing it changes another site's range
    int length_site = 0;    // as in Rule
    std::string letters{};
    std::vector<std::string> words{};

    [[nodiscard]] bool shapes_input() const { return is_size || is_bound; }
};

struct Pick {
    Choice choice = Choice::tiny;
    std::int64_t argument = 1;
    bool is_longest = false;  // of a text
};

// How each site picks its values.
using Recipe = std::map<int, Pick>;

class Grammar {
public:
    // Runs the compiled validator on some bytes, and returns what it writes.
    using Validator = std::function<std::string(std::string_view bytes)>;

    explicit Grammar(Validator validator) : validator_(std::move(validator)) {}

    // From a few short, valid inputs; or, with none, by walking the validator with its checks off.
    void learn(std::span<const std::string_view> inputs);

    [[nodiscard]] const std::map<int, SiteRole>& roles() const { return roles_; }
    [[nodiscard]] SiteRole role(int site) const {
        return roles_.contains(site) ? roles_.at(site) : SiteRole{};
    }
    [[nodiscard]] const std::vector<Fields>& examples() const { return examples_; }

    [[nodiscard]] static Request tracing(std::string_view text);
    [[nodiscard]] Request making(const Recipe& recipe, std::uint64_t seed) const;
    [[nodiscard]] Request replaying(Fields tape, Mode mode = Mode::make,
                                    const Recipe& recipe = {}) const;

    // One reply for each request.
    [[nodiscard]] std::vector<Reply> ask(std::vector<Request> requests) const;
    [[nodiscard]] Reply ask(Request request) const;

private:
    void learn_values();
    void learn_sizes(const Fields& fields);

    Validator validator_;
    std::map<int, SiteRole> roles_;
    std::vector<Fields> examples_;  // shortest first
};

std::int64_t number_in(const Field& field);
Fields with_value(Fields fields, std::size_t index, std::string value);

}  // namespace unstuck::grammar

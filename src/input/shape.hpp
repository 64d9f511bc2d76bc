// Which inputs are legal, and what each of their values is for.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"

#include <optional>
#include "input/tree.hpp"

namespace unstuck::input {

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

// Goes through an input's fields in order, once for each request: a validator that is compiled
// against the stand-in testlib.h, or a function of ours (see walker_of).
using Walker = std::function<std::vector<Reply>(std::vector<Request>)>;

class Shape {
public:
    // Learns the sites' roles from a few short, legal inputs; or, with none, by walking with the
    // checks off.
    Shape(Walker walker, std::span<const std::string_view> examples);

    // The named values of each input; nothing for one that is illegal.
    [[nodiscard]] std::vector<std::optional<Node>> read(
        std::span<const std::string_view> inputs) const;
    // The input with these values, each held to its range; nothing when that is illegal.
    [[nodiscard]] std::optional<std::string> write(const Node& values) const;

    [[nodiscard]] const std::map<int, SiteRole>& roles() const { return roles_; }
    [[nodiscard]] SiteRole role(int site) const {
        return roles_.contains(site) ? roles_.at(site) : SiteRole{};
    }
    [[nodiscard]] const std::vector<Fields>& examples() const { return examples_; }

    [[nodiscard]] static Request tracing(std::string_view text, Listing listing = Listing::all);
    [[nodiscard]] Request making(const Recipe& recipe, std::uint64_t seed) const;
    [[nodiscard]] Request replaying(Fields tape, Mode mode = Mode::make,
                                    const Recipe& recipe = {}) const;

    // One reply for each request.
    [[nodiscard]] std::vector<Reply> ask(std::vector<Request> requests) const;
    [[nodiscard]] Reply ask(Request request) const;

private:
    void learn_values();
    void learn_sizes(const Fields& fields);

    Walker walker_;
    std::map<int, SiteRole> roles_;
    std::vector<Fields> examples_;  // shortest first
};

std::int64_t number_in(const Field& field);
Fields with_value(Fields fields, std::size_t index, std::string value);

}  // namespace unstuck::input

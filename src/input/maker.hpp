// Makes the inputs that a problem's own generators seldom do: the least and the greatest sizes and
// values.
#pragma once

#include <string>
#include <vector>

#include <optional>
#include "input/shape.hpp"

namespace unstuck::input {

struct SizedInput {
    std::string text;
    std::string name;  // of the greatest size at its start
    std::int64_t size;
};

// The size that has stayed furthest below its top in all these inputs, with the greatest value that
// it had; nothing when each has come within half. Only the inputs' first lines are read.
std::optional<Field> size_not_reached(const Shape& shape, std::span<const std::string_view> inputs);

class Maker {
public:
    Maker(const Shape& shape, std::uint64_t seed) : shape_(shape), random_(seed) {}

    // A few dozen.
    std::vector<std::string> small_inputs();
    // A few of middle size, and a few with the sizes at their tops. Call small_inputs() first: this
    // starts from the recipes that worked there.
    std::vector<std::string> large_inputs();

    // With each size at its top divided by `divisor`, to see how a time grows.
    std::optional<SizedInput> share_of_top(int divisor);

private:
    Recipe uniform_recipe(Choice values, Pick sizes) const;
    Recipe next_recipe();
    Pick random_pick(const SiteRole& role, std::span<const Choice> choices);
    Fields mending_step(const Reply& failed);
    void mend(std::vector<Reply>& replies, const std::vector<Recipe>& recipes);
    Fields edited_example();
    std::vector<Recipe> graph_recipes() const;
    std::vector<std::vector<Recipe>> scalable_recipes();
    Reply make_at(Recipe recipe, std::int64_t size, std::size_t most_bytes);

    const Shape& shape_;
    Random random_;
    std::vector<Recipe> worked_;
    std::optional<std::vector<Recipe>> growing_;  // for share_of_top, the last that worked first
};

}  // namespace unstuck::input

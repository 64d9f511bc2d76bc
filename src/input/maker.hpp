// Makes the inputs that a problem's own generators seldom do: the least and the greatest sizes and
// values.
#pragma once

#include <string>
#include <vector>

#include "input/shape.hpp"

namespace unstuck::input {

class Maker {
public:
    Maker(const Shape& shape, std::uint64_t seed) : shape_(shape), random_(seed) {}

    // A few dozen.
    std::vector<std::string> small_inputs();
    // A few of middle size, and a few with the sizes at their tops. Call small_inputs() first: this
    // starts from the recipes that worked there.
    std::vector<std::string> large_inputs();

private:
    Recipe uniform_recipe(Choice values, Pick sizes) const;
    Recipe next_recipe();
    Pick random_pick(const SiteRole& role, std::span<const Choice> choices);
    Fields mending_step(const Reply& failed);
    void mend(std::vector<Reply>& replies, const std::vector<Recipe>& recipes);
    Fields edited_example();
    std::vector<std::vector<Recipe>> scalable_recipes();
    Reply make_at(Recipe recipe, std::int64_t size, std::size_t most_bytes);

    const Shape& shape_;
    Random random_;
    std::vector<Recipe> worked_;
};

}  // namespace unstuck::input

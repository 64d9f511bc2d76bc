// Random recipes, bred from those that work, with hill climbing for inputs that fail a check.
#include <algorithm>
#include <array>
#include <set>

#include "input/maker.hpp"

namespace unstuck::input {
namespace {

using enum Choice;

constexpr std::array value_choices{least,    most,           random,        tiny,   tiny,
                                   edge,     seen,           seen,          rising, falling,
                                   distinct, above_previous, below_previous};
constexpr std::size_t enough_made = 48;
constexpr std::size_t enough_edited = 16;
constexpr int generations = 8;
constexpr std::size_t generation_size = 32;

auto progress_of(const Reply& reply) {
    return std::tuple(reply.status, reply.checks, reply.fields.size(),
                      -std::abs(static_cast<double>(reply.gap)));
}

}  // namespace

Recipe Maker::uniform_recipe(Choice values, Pick sizes) const {
    Recipe recipe;
    for (const auto& [site, role] : shape_.roles())
        recipe[site] = role.shapes_input() ? sizes : Pick{values, 0};
    return recipe;
}

Pick Maker::random_pick(const SiteRole& role, std::span<const Choice> choices) {
    if (!role.shapes_input())
        return {random_.pick(choices), random_.pick(std::array{0, 1, 1, 2, 7})};
    if (random_.percent(10)) return {previous_less_one};  // as a tree's edges follow its nodes
    return {random_.percent(20) ? least : small, random_.pick(std::array{1, 2, 4, 6})};
}

Recipe Maker::next_recipe() {
    const bool breeds = !worked_.empty() && random_.percent(60);
    Recipe recipe = breeds ? random_.pick(worked_) : Recipe{};
    const std::span<const Choice> choices = !breeds && random_.percent(40)
                                                ? std::span(&random_.pick(value_choices), 1)
                                                : std::span<const Choice>(value_choices);
    for (const auto& [site, role] : shape_.roles()) {
        if (!breeds || random_.below(static_cast<int>(recipe.size())) < 2)
            recipe[site] = random_pick(role, choices);
    }
    return recipe;
}

// Moves a field, most often a late one, by the gap of the failed comparison, or draws it anew.
Fields Maker::mending_step(const Reply& failed) {
    const int count = static_cast<int>(failed.fields.size());
    const int index =
        count - 1 - random_.below(std::min(count, random_.pick(std::array{1, 3, 3, count, count})));
    const Field& field = failed.fields[index];
    std::string value = field.value;
    if (field.kind == Field::Kind::integer) {
        const auto number =
            static_cast<std::uint64_t>(number_in(field));  // it may wrap; the validator clamps it
        const auto gap = static_cast<std::uint64_t>(failed.gap);
        const std::uint64_t fresh = static_cast<std::uint64_t>(field.low) + random_.below(10);
        value = std::to_string(static_cast<std::int64_t>(random_.pick(
            std::array{number + gap, number + gap, number - gap, number + 1, number - 1, fresh})));
    } else if (const std::string letters = shape_.role(field.site).letters;
               !value.empty() && !letters.empty()) {
        const char letter = random_.pick(letters);
        value[random_.below(static_cast<int>(value.size()))] = letter;
    }
    return with_value(failed.fields, index, value);
}

void Maker::mend(std::vector<Reply>& replies, const std::vector<Recipe>& recipes) {
    // Where recipes work by themselves, little of this is needed.
    for (int steps = worked_.size() < 8 ? 16 : 3; steps > 0; --steps) {
        std::vector<std::size_t> failed;
        std::vector<Request> requests;
        for (std::size_t index = 0; index < replies.size() && failed.size() < generation_size / 2;
             ++index) {
            if (replies[index].status != Reply::Status::failed_check ||
                replies[index].fields.empty())
                continue;
            failed.push_back(index);
            requests.push_back(
                shape_.replaying(mending_step(replies[index]), Mode::make, recipes[index]));
        }
        std::vector<Reply> after = shape_.ask(std::move(requests));
        for (std::size_t nth = 0; nth < failed.size(); ++nth) {
            if (progress_of(after[nth]) >= progress_of(replies[failed[nth]]))
                replies[failed[nth]] = std::move(after[nth]);
        }
    }
}

// An exchange of two values keeps counts, sums and permutations. Otherwise one value, or all of a
// site, goes to an end of its range.
Fields Maker::edited_example() {
    Fields fields =
        shape_.examples()[random_.below(std::min(15, static_cast<int>(shape_.examples().size())))];
    Field& chosen = fields[random_.below(static_cast<int>(fields.size()))];
    std::vector<Field*> of_site;
    for (Field& field : fields) {
        if (field.site == chosen.site) of_site.push_back(&field);
    }
    Field& other = *random_.pick(of_site);
    if (chosen.kind == Field::Kind::text && !chosen.value.empty() && !other.value.empty()) {
        char& letter = chosen.value[random_.below(static_cast<int>(chosen.value.size()))];
        std::swap(letter, other.value[random_.below(static_cast<int>(other.value.size()))]);
        // Such as a line that only starts like the one that ends the input.
        if (random_.percent(25)) chosen.value = of_site.back()->value + chosen.value;
    } else if (chosen.kind != Field::Kind::integer || random_.percent(30)) {
        std::swap(chosen.value, other.value);
    } else {
        const bool to_top = random_.percent(50) && !shape_.role(chosen.site).is_size;
        if (random_.percent(50)) of_site = {&chosen};
        for (Field* field : of_site)
            field->value = std::to_string(to_top ? field->high : field->low);
    }
    return fields;
}

std::vector<std::string> Maker::small_inputs() {
    std::set<std::string> found;
    std::vector<Recipe> recipes;
    for (const Choice values : {least, most}) {
        for (const Pick sizes : {Pick{least}, Pick{fixed, 2}, Pick{fixed, 5}})
            recipes.push_back(uniform_recipe(values, sizes));
    }
    for (int generation = 0; generation < generations && found.size() < enough_made; ++generation) {
        while (recipes.size() < generation_size) recipes.push_back(next_recipe());
        std::vector<Request> requests;
        requests.reserve(recipes.size());
        for (const Recipe& recipe : recipes)
            requests.push_back(shape_.making(recipe, random_.next()));
        std::vector<Reply> replies = shape_.ask(std::move(requests));
        for (std::size_t index = 0; index < replies.size(); ++index) {
            if (replies[index].is_valid()) worked_.push_back(recipes[index]);
        }
        mend(replies, recipes);
        for (const Reply& reply : replies) {
            if (reply.is_valid()) found.insert(reply.text);
        }
        recipes.clear();
    }
    std::vector<Request> edits;
    while (!shape_.examples().empty() && edits.size() < 4 * enough_edited)
        edits.push_back(shape_.replaying(edited_example()));
    const std::size_t enough = found.size() + enough_edited;
    for (const Reply& reply : shape_.ask(std::move(edits))) {
        if (reply.is_valid() && found.size() < enough) found.insert(reply.text);
    }
    return {found.begin(), found.end()};
}

}  // namespace unstuck::input

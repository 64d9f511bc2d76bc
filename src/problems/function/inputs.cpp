#include "problems/function/inputs.hpp"

#include <functional>
#include <set>

#include "base/random.hpp"
#include "input/maker.hpp"

namespace unstuck::functions {
namespace {

using input::Choice;
using input::Pick;

// Asks until it has enough, or has asked far more often than that.
std::set<std::string> legal_inputs(const input::Shape& shape, std::size_t enough,
                                   const std::function<input::Request()>& next) {
    constexpr std::size_t most_tries_each = 6;
    std::set<std::string> found;
    for (std::size_t tries = 0; found.size() < enough && tries < most_tries_each * enough;
         ++tries) {
        input::Request request = next();
        request.listing = input::Listing::none;
        if (input::Reply reply = shape.ask(std::move(request)); reply.is_valid())
            found.insert(std::move(reply.text));
    }
    return found;
}

// Sizes are up to `size` above their least. Half of the time, all other sites pick alike, which
// makes their values meet.
input::Recipe recipe_of(const input::Shape& shape, int size, std::span<const Pick> picks,
                        Random& random) {
    const bool is_alike = random.percent(50);
    const Pick common = random.pick(picks);
    input::Recipe recipe;
    for (const auto& [site, role] : shape.roles()) {
        const bool is_small = role.is_size || (role.is_bound && random.percent(70));
        recipe[site] = is_small   ? Pick{Choice::small, size}
                       : is_alike ? common
                                  : random.pick(picks);
    }
    return recipe;
}

// One to three values move a little, or take another value of their site.
input::Request nudged_example(const input::Shape& shape, Random& random) {
    input::Fields fields = random.pick(shape.examples());
    for (int edits = random.between(1, 3); edits > 0; --edits) {
        input::Field& field = fields[random.below(static_cast<int>(fields.size()))];
        const std::vector<std::string> words = shape.role(field.site).words;
        const bool borrows = !words.empty() && random.percent(50);
        field.value = borrows ? random.pick(words)
                              : std::to_string(input::number_in(field) +
                                               random.pick(std::array{-2, -1, -1, 1, 1, 2}));
    }
    return shape.replaying(std::move(fields));
}

void collect_parts(Value& value, std::vector<Value*>& parts) {
    if (value.is_array() || value.is_string()) parts.push_back(&value);
    if (!value.is_array()) return;
    for (Value& item : value) collect_parts(item, parts);
}

// `items` is a list's, or a string.
void rearrange(auto& items, Random& random) {
    const int size = static_cast<int>(items.size());
    if (size == 0) return;
    const int one = random.below(size);
    const int other = random.below(size);
    switch (random.below(5)) {
        case 0:
            items.erase(items.begin() + one);
            break;
        case 1:
            items.erase(items.begin() + std::min(one, other), items.begin() + std::max(one, other));
            break;
        case 2:
            items.insert(items.begin() + one, std::decay_t<decltype(items[other])>(items[other]));
            break;
        case 3:
            items[one] = items[other];
            break;
        default:
            std::swap(items[one], items[other]);
    }
}

void work_in(std::string& text, const std::vector<std::string>& words, Random& random) {
    if (random.percent(50)) text.clear();
    for (int count = random.between(1, text.empty() ? 3 : 1); count > 0; --count) {
        const std::size_t place =
            random.percent(70) ? text.size() : random.below(static_cast<int>(text.size()) + 1);
        text.insert(place, random.pick(words));
    }
}

}  // namespace

std::vector<std::string> recombined_inputs(const input::Shape& shape, std::uint64_t seed,
                                           const std::vector<Arguments>& examples,
                                           const std::vector<std::string>& words) {
    constexpr std::size_t enough = 60;
    Random random(seed);
    std::set<std::string> found;
    for (std::size_t tries = 0; found.size() < enough && tries < 8 * enough; ++tries) {
        Value arguments = random.pick(examples);
        for (int edits = random.between(1, 3); edits > 0; --edits) {
            std::vector<Value*> parts;
            for (Value& argument : arguments) collect_parts(argument, parts);
            if (parts.empty()) return {};
            Value& part = random.percent(40) ? *parts[0] : *random.pick(parts);
            if (part.is_array()) {
                rearrange(part.get_ref<Value::array_t&>(), random);
            } else if (!words.empty() && random.percent(50)) {
                work_in(part.get_ref<std::string&>(), words, random);
            } else {
                rearrange(part.get_ref<std::string&>(), random);
            }
        }
        const std::string input = input_from(arguments.get_ref<const Arguments&>());
        if (shape.ask(input::Shape::tracing(input, input::Listing::none)).is_valid())
            found.insert(input);
    }
    return {found.begin(), found.end()};
}

std::vector<std::string> tiny_inputs(const input::Shape& shape, std::uint64_t seed) {
    using enum Choice;
    static constexpr std::array<Pick, 9> picks{{{tiny, 0},
                                                {tiny, 1},
                                                {tiny, 1},
                                                {tiny, 3},
                                                {tiny, 8},
                                                {small, 5},
                                                {small, 12},
                                                {seen},
                                                {seen}}};
    Random dice(seed);
    std::set<std::string> found = legal_inputs(shape, 70, [&] {
        const int size = dice.between(0, 4);
        const input::Recipe recipe = recipe_of(shape, size, picks, dice);
        return shape.making(recipe, dice.next());
    });
    if (!shape.examples().empty())
        found.merge(legal_inputs(shape, 30, [&] { return nudged_example(shape, dice); }));
    return {found.begin(), found.end()};
}

std::vector<std::string> varied_inputs(const input::Shape& shape, std::uint64_t seed,
                                       const std::vector<std::int64_t>& landmarks) {
    using enum Choice;
    static constexpr std::array<Pick, 18> picks{{{tiny, 0},
                                                 {tiny, 1},
                                                 {tiny, 2},
                                                 {tiny, 9},
                                                 {tiny, 30},
                                                 {small, 30},
                                                 {small, 120},
                                                 {small, 1200},
                                                 {small, 20'000},
                                                 {small, 300'000},
                                                 {random},
                                                 {random},
                                                 {edge},
                                                 {seen},
                                                 {seen},
                                                 {fixed},
                                                 {fixed},
                                                 {rising}}};
    Random dice(seed);
    const std::vector<std::string> extremes = input::Maker(shape, seed).small_inputs();
    std::set<std::string> found(extremes.begin(), extremes.end());
    // Chance seldom hits a landmark exactly, so each is also put in every site by turns.
    constexpr std::size_t most_landmark_tries = 120;
    std::size_t tries = 0;
    for (const auto& [site, role] : shape.roles()) {
        for (std::size_t nth = 0;
             nth < landmarks.size() && !role.is_size && tries < most_landmark_tries; ++nth) {
            if (std::abs(landmarks[nth]) < 10) continue;  // tiny inputs have these
            input::Recipe recipe = recipe_of(shape, 2, picks, dice);
            recipe[site] = {fixed, landmarks[nth]};
            if (input::Reply reply = shape.ask(shape.making(recipe, dice.next())); reply.is_valid())
                found.insert(std::move(reply.text));
            ++tries;
        }
    }
    found.merge(legal_inputs(shape, 160, [&] {
        const int size = dice.pick(std::array{3, 5, 5, 8, 8, 12, 20, 40});
        const input::Recipe recipe = recipe_of(shape, size, picks, dice);
        input::Request request = shape.making(recipe, dice.next());
        request.most_bytes = 12'000;
        for (input::Rule& rule : request.rules) {
            if (rule.choice != fixed) continue;
            rule.choice = seen;
            for (int count = 0; count < 4 && !landmarks.empty(); ++count) {
                const std::int64_t landmark = dice.pick(landmarks);
                rule.words.push_back(std::to_string(landmark + dice.pick(std::array{-1, 0, 0, 1})));
            }
        }
        return request;
    }));
    return {found.begin(), found.end()};
}

}  // namespace unstuck::functions

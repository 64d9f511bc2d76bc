// A recipe is tried at a small size, which is quick, before it is tried at the top.
#include <algorithm>
#include <set>

#include "input/maker.hpp"

namespace unstuck::input {
namespace {

constexpr std::int64_t trial_size = 12;
constexpr std::int64_t top_size = 0;
constexpr std::size_t most_input_bytes = 9'000'000;

// Sizes that the recipe has at their tops go down to `size`.
Recipe scaled(Recipe recipe, const Shape& shape, std::int64_t size) {
    for (auto& [site, pick] : recipe) {
        const bool is_at_top = pick.choice == Choice::most || pick.choice == Choice::most_once;
        if (size != top_size && is_at_top && shape.role(site).shapes_input())
            pick = {Choice::fixed, size};
        pick.is_longest = size == top_size;
    }
    return recipe;
}

// Which sizes go to the top: all of them; all but one, such as a count of cases; or one alone,
// once.
std::vector<Recipe> size_plans(const Shape& shape) {
    Recipe all;
    for (const auto& [site, role] : shape.roles()) {
        if (role.shapes_input()) all[site] = {Choice::most};
    }
    std::vector<Recipe> plans{all};
    for (auto one = all.begin(); one != all.end() && plans.size() < 4 && all.size() > 1; ++one)
        plans.emplace_back(all)[one->first] = {Choice::least};
    for (auto one = all.begin(); one != all.end() && plans.size() < 7 && all.size() > 1; ++one) {
        Recipe& plan = plans.emplace_back(all);
        for (auto& [site, pick] : plan)
            pick = {site == one->first ? Choice::most_once : Choice::small, 2};
    }
    return plans;
}

}  // namespace

Reply Maker::make_at(Recipe recipe, std::int64_t size, std::size_t most_bytes) {
    Request request = shape_.making(scaled(std::move(recipe), shape_, size), random_.next());
    request.most_bytes = most_bytes;
    request.listing = Listing::none;
    return shape_.ask(std::move(request));
}

// For each plan of sizes, a list of recipes that work at the trial size.
std::vector<std::vector<Recipe>> Maker::scalable_recipes() {
    std::vector<Recipe> values;
    for (const Choice choice : {Choice::random, Choice::most, Choice::distinct, Choice::rising,
                                Choice::seen, Choice::tiny})
        values.push_back(uniform_recipe(choice, {}));
    random_.shuffle(worked_);
    values.insert(values.end(), worked_.begin(),
                  worked_.begin() + std::min<std::ptrdiff_t>(std::ssize(worked_), 24));
    std::vector<std::vector<Recipe>> lists;
    for (const Recipe& plan : size_plans(shape_)) {
        std::vector<Recipe> recipes = values;
        std::vector<Request> requests;
        for (Recipe& recipe : recipes) {
            for (const auto& [site, pick] : plan) {
                if (recipe[site].choice != Choice::previous_less_one) recipe[site] = pick;
            }
            requests.push_back(shape_.making(scaled(recipe, shape_, trial_size), random_.next()));
            requests.back().most_bytes = 30'000;
            requests.back().listing = Listing::none;
        }
        const std::vector<Reply> replies = shape_.ask(std::move(requests));
        std::vector<Recipe>& list = lists.emplace_back();
        for (std::size_t index = 0; index < recipes.size(); ++index) {
            if (replies[index].is_valid()) list.push_back(recipes[index]);
        }
    }
    return lists;
}

// A failed try has no text to count, so it is charged what such a try usually takes.
std::int64_t bytes_spent_on(const Reply& reply) {
    if (reply.is_valid()) return std::ssize(reply.text);
    return reply.status == Reply::Status::failed_check ? 200'000 : 2'500'000;
}

std::vector<std::string> Maker::large_inputs() {
    std::set<std::string> found;
    std::int64_t bytes_left = 2 * most_input_bytes;  // making and judging take time by the byte
    const std::vector<std::vector<Recipe>> lists = scalable_recipes();
    for (const std::vector<Recipe>& recipes : lists) {
        const std::size_t wanted = &recipes == lists.data() ? 4 : 1;
        std::size_t made = 0;
        for (std::size_t nth = 0;
             nth < std::min<std::size_t>(recipes.size(), 10) && made < wanted && bytes_left > 0;
             ++nth) {
            if (&recipes == lists.data() && nth < 3) {
                for (const std::int64_t size : {trial_size, 5 * trial_size, 100 * trial_size})
                    found.insert(make_at(recipes[nth], size, 100'000).text);
            }
            Reply reply = make_at(recipes[nth], top_size, most_input_bytes);
            bytes_left -= bytes_spent_on(reply);
            if (reply.status == Reply::Status::too_long && nth > 0) break;
            if (reply.is_valid() && found.insert(std::move(reply.text)).second) ++made;
        }
        if (made == wanted && wanted > 1) break;
    }
    found.erase("");
    return {found.begin(), found.end()};
}

}  // namespace unstuck::input

// Inputs at the greatest sizes, in the forms that slow programs dread: random, equal and sorted
// values, and paths, stars and bands for graphs. A recipe is tried at a small size, which is quick,
// before it is tried at the top.
#include <algorithm>
#include <set>

#include <ranges>
#include <utility>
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

// The first fields of each input. A walk that is cut short mostly lists what it has read; where it
// lists no number, as after a long first line, the three longest inputs are read whole.
std::vector<Reply> heads_of(const Shape& shape, std::vector<std::string_view> inputs) {
    constexpr std::size_t head_bytes = 400;
    std::ranges::sort(inputs, std::greater(), &std::string_view::size);
    std::vector<Request> requests;
    requests.reserve(inputs.size());
    for (const std::string_view input : inputs)
        requests.push_back(
            Shape::tracing(input.substr(0, input.find_last_of(" \n", head_bytes) + 1)));
    std::vector<Reply> replies = shape.ask(std::move(requests));
    for (std::size_t nth = 0; nth < std::min<std::size_t>(replies.size(), 3); ++nth) {
        if (std::ranges::count(replies[nth].fields, Field::Kind::integer, &Field::kind) == 0)
            replies[nth] = shape.ask(Shape::tracing(inputs[nth]));
    }
    return replies;
}

struct Graph {
    int count_site;  // of its nodes
    int from_site;
    int to_site;
};

// Edges are rows that start with two numbers which run up to a count that came earlier.
std::optional<Graph> graph_in(const Shape& shape) {
    for (const Fields& fields : std::views::reverse(shape.examples())) {
        for (auto from = fields.begin(); from + 1 < fields.end(); ++from) {
            const Field& to = from[1];
            if (from->kind != Field::Kind::integer || to.kind != from->kind ||
                to.line != from->line || to.site == from->site || to.high != from->high ||
                shape.role(to.site).shapes_input() ||
                std::ranges::count(fields, to.site, &Field::site) < 2)
                continue;
            const auto count = std::find_if(fields.begin(), from, [&](const Field& field) {
                return shape.role(field.site).is_bound &&
                       number_in(field) == to.high + (from->low == 0 ? 1 : 0);
            });
            if (count != from) return Graph{count->site, from->site, to.site};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Field> size_not_reached(const Shape& shape,
                                      std::span<const std::string_view> inputs) {
    std::map<int, Field> greatest;
    for (const Reply& reply : heads_of(shape, {inputs.begin(), inputs.end()})) {
        std::set<int> seen;
        for (const Field& field : reply.fields) {
            if (!shape.role(field.site).is_size || field.kind != Field::Kind::integer ||
                !seen.insert(field.site).second)
                continue;
            Field& best = greatest.try_emplace(field.site, field).first->second;
            if (number_in(field) > number_in(best)) best.value = field.value;
            best.high = std::max(best.high, field.high);
        }
    }
    // A size inside a list, as a row's length, is seen only once here; and a small top costs no
    // time.
    std::erase_if(greatest, [&](const auto& one) {
        return one.second.high < 20 || number_in(one.second) >= one.second.high / 2 ||
               one.second.line > 2;
    });
    const auto furthest = std::ranges::min_element(greatest, {}, [](const auto& one) {
        return static_cast<double>(number_in(one.second)) / one.second.high;
    });
    return furthest == greatest.end() ? std::nullopt : std::optional(furthest->second);
}

// A random graph, a path and a star at the greatest weights, and a band with no edge twice.
std::vector<Recipe> Maker::graph_recipes() const {
    const std::optional<Graph> graph = graph_in(shape_);
    if (!graph) return {};
    const auto recipe_with = [&](Choice weights, Pick from, Pick to) {
        Recipe recipe = uniform_recipe(weights, {});
        recipe[graph->from_site] = from;
        recipe[graph->to_site] = to;
        return recipe;
    };
    Recipe path = recipe_with(Choice::most, {Choice::rising, 0}, {Choice::rising, 1});
    // Other nodes that are named, such as a start and a goal, lie at the path's two ends.
    const Fields& example = shape_.examples().back();
    const auto edge = std::ranges::find(example, graph->to_site, &Field::site);
    bool is_start = true;
    for (auto field = example.begin(); edge != example.end() && field != example.end(); ++field) {
        const bool counts_edges = field != example.begin() && field[-1].site == graph->count_site &&
                                  shape_.role(field->site).is_size;
        if (counts_edges) path[field->site] = {Choice::previous_less_one};
        if (!shape_.role(field->site).shapes_input() && field->high == edge->high &&
            std::ranges::count(example, field->site, &Field::site) == 1 &&
            std::exchange(is_start, false))
            path[field->site] = {Choice::least};
    }
    Recipe star = path;
    star[graph->from_site] = {Choice::least};
    return {recipe_with(Choice::random, {Choice::random}, {Choice::unlike_previous}), path, star,
            recipe_with(Choice::random, {Choice::rising, 0}, {Choice::ahead_of_previous})};
}

std::optional<SizedInput> Maker::share_of_top(int divisor) {
    if (!growing_) growing_ = scalable_recipes()[0];
    const bool has_sizes =
        std::ranges::any_of(shape_.roles(), [](const auto& one) { return one.second.is_size; });
    for (std::size_t tries = 0; tries < std::min<std::size_t>(growing_->size(), 4); ++tries) {
        Recipe recipe = growing_->front();
        for (auto& [site, pick] : recipe) {
            // With no list to make longer, the numbers and the texts themselves grow.
            if (!has_sizes || (pick.choice == Choice::most && shape_.role(site).shapes_input()))
                pick = {Choice::share, divisor};
        }
        Request request = shape_.making(recipe, random_.next());
        request.most_bytes = most_input_bytes;
        request.listing = Listing::none;
        Reply reply = shape_.ask(std::move(request));
        if (!reply.is_valid()) {
            std::rotate(growing_->begin(), growing_->begin() + 1, growing_->end());
            continue;
        }
        Fields sizes = heads_of(shape_, {reply.text})[0].fields;
        sizes.resize(
            std::min<std::size_t>(sizes.size(), 3));  // so that each divisor names the same one
        std::erase_if(
            sizes, [&](const Field& field) { return recipe[field.site].choice != Choice::share; });
        const auto size_of = [](const Field& field) {
            return field.kind == Field::Kind::text ? std::ssize(field.value) : number_in(field);
        };
        const auto size = std::ranges::max_element(sizes, {}, &Field::high);
        if (size == sizes.end()) break;
        const std::string name = size->name.empty() ? "n" : size->name;
        return SizedInput{std::move(reply.text),
                          size->kind == Field::Kind::text ? "|" + name + "|" : name,
                          size_of(*size)};
    }
    return std::nullopt;
}

Reply Maker::make_at(Recipe recipe, std::int64_t size, std::size_t most_bytes) {
    Request request = shape_.making(scaled(std::move(recipe), shape_, size), random_.next());
    request.most_bytes = most_bytes;
    request.listing = Listing::none;
    return shape_.ask(std::move(request));
}

// For each plan of sizes, a list of recipes that work at the trial size.
std::vector<std::vector<Recipe>> Maker::scalable_recipes() {
    std::vector<Recipe> values = graph_recipes();
    for (const Choice choice : {Choice::random, Choice::most, Choice::rising, Choice::falling,
                                Choice::distinct, Choice::seen, Choice::tiny})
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

#include "input/shape.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <set>

namespace unstuck::input {

std::int64_t number_in(const Field& field) {
    return std::strtoll(field.value.c_str(), nullptr, 10);
}

Fields with_value(Fields fields, std::size_t index, std::string value) {
    fields[index].value = std::move(value);
    return fields;
}

Request Shape::tracing(std::string_view text, Listing listing) {
    return {.mode = Mode::trace,
            .text = std::string(text),
            .most_bytes = text.size() + 1,
            .listing = listing};
}

std::vector<std::optional<Node>> Shape::read(std::span<const std::string_view> inputs) const {
    std::vector<Request> requests;
    for (const std::string_view input : inputs) requests.push_back(tracing(input));
    std::vector<std::optional<Node>> trees;
    for (const Reply& reply : ask(std::move(requests)))
        trees.push_back(reply.is_valid() ? std::optional(tree_of(reply.fields)) : std::nullopt);
    return trees;
}

std::optional<std::string> Shape::write(const Node& values) const {
    Reply reply = ask(replaying(fields_of(values)));
    return reply.is_valid() ? std::optional(std::move(reply.text)) : std::nullopt;
}

Request Shape::making(const Recipe& recipe, std::uint64_t seed) const {
    Request request{.seed = seed};
    for (const auto& [site, role] : roles_) {
        const Pick pick = recipe.contains(site) ? recipe.at(site)
                                                : Pick{role.is_size ? Choice::small : Choice::tiny};
        const bool is_text = role.kind == Field::Kind::text;
        request.rules.push_back({site, pick.choice, pick.argument,
                                 is_text ? pick.is_longest : role.is_size, role.length_site,
                                 role.letters});
        if (pick.choice == Choice::seen) request.rules.back().words = role.words;
    }
    return request;
}

Request Shape::replaying(Fields tape, Mode mode, const Recipe& recipe) const {
    Request request = making(recipe, tape.size());
    request.mode = mode;
    for (const Field& field : tape) request.most_bytes += 2 * (field.value.size() + 1);
    request.tape = std::move(tape);
    return request;
}

std::vector<Reply> Shape::ask(std::vector<Request> requests) const {
    const std::size_t count = requests.size();
    std::vector<Reply> replies = walker_(std::move(requests));
    replies.resize(count);
    return replies;
}

Reply Shape::ask(Request request) const {
    std::vector<Request> requests;
    requests.push_back(std::move(request));
    return std::move(ask(std::move(requests))[0]);
}

Shape::Shape(Walker walker, std::span<const std::string_view> examples)
    : walker_(std::move(walker)) {
    std::vector<Request> requests;
    for (const std::string_view input : examples) requests.push_back(tracing(input));
    for (Reply& reply : ask(std::move(requests))) {
        if (reply.is_valid() && !reply.fields.empty()) examples_.push_back(std::move(reply.fields));
    }
    std::ranges::stable_sort(examples_, {}, &Fields::size);
    learn_values();
    const std::size_t step = 1 + examples_.size() / 3;
    for (std::size_t index = examples_.size() / 3; index < examples_.size(); index += step)
        learn_sizes(examples_[index]);
    for (std::uint64_t walk = 0; examples_.empty() && walk < 4; ++walk) {
        Recipe recipe;
        for (const auto& [site, role] : roles_) recipe[site] = {Choice::small, 3};
        Request request = making(recipe, walk);
        request.mode = Mode::probe;
        const Fields fields = ask(request).fields;
        for (const Field& field : fields) roles_[field.site].kind = field.kind;
        learn_sizes(fields);
    }
}

// Validators often check a text's letters and length by hand, where no pattern shows them.
void Shape::learn_values() {
    constexpr std::size_t most_words = 60;
    std::map<int, std::set<char>> letters;
    std::map<int, std::set<int>> length_sites;  // those that fit every text of a site so far
    for (const auto& example : std::views::reverse(examples_)) {
        std::map<int, std::int64_t> last_numbers;
        for (const Field& field : example) {
            SiteRole& role = roles_[field.site];
            role.kind = field.kind;
            if (role.words.size() < most_words && !field.value.empty() && field.value.size() < 200)
                role.words.push_back(field.value);
            if (field.kind == Field::Kind::integer) last_numbers[field.site] = number_in(field);
            if (field.kind != Field::Kind::text) continue;
            letters[field.site].insert(field.value.begin(), field.value.end());
            std::set<int> fitting{-static_cast<int>(field.value.size())};
            for (const auto& [site, number] : last_numbers) {
                if (number == std::ssize(field.value)) fitting.insert(site);
            }
            std::erase_if(length_sites.try_emplace(field.site, fitting).first->second,
                          [&](int site) { return !fitting.contains(site); });
        }
    }
    for (const auto& [site, seen] : letters) roles_[site].letters.assign(seen.begin(), seen.end());
    for (const auto& [site, fitting] : length_sites) {
        if (fitting.empty()) continue;
        const int length_site = roles_[site].length_site = *fitting.rbegin();
        if (length_site > 0) roles_[length_site].is_size = true;
    }
}

// Moves the first number of each site by one, and sees what else changes.
void Shape::learn_sizes(const Fields& fields) {
    std::vector<int> sites;
    std::vector<Request> requests;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
        if (field.kind != Field::Kind::integer || std::ranges::count(sites, field.site) > 0)
            continue;
        const std::int64_t number = number_in(field);
        sites.push_back(field.site);
        requests.push_back(
            replaying(with_value(fields, index,
                                 std::to_string(number < field.high ? number + 1 : number - 1)),
                      Mode::probe));
    }
    const std::vector<Reply> replies = ask(std::move(requests));
    for (std::size_t nth = 0; nth < sites.size(); ++nth) {
        if (replies[nth].status == Reply::Status::crashed) continue;
        const Fields& after = replies[nth].fields;
        roles_[sites[nth]].is_size |= after.size() != fields.size();
        roles_[sites[nth]].is_bound |=
            !std::ranges::equal(after, fields, {}, &Field::high, &Field::high);
    }
}

}  // namespace unstuck::input

#include "input/neighbours.hpp"

#include <algorithm>
#include <array>

namespace unstuck::input {
namespace {

// Sums wrap, and the walker then holds them to their ranges.
std::int64_t wrapped_sum(std::int64_t number, std::uint64_t step) {
    return static_cast<std::int64_t>(number + step);
}

class Mutator {
public:
    Mutator(const Shape& shape, Random& random) : shape_(shape), random_(random) {}

    Request mutant_of(Fields fields) {
        for (int left = random_.pick(std::array{1, 1, 2, 3, 5}); left > 0 && !fields.empty();
             --left)
            mutate(fields);
        // What a greater size adds is made by a recipe.
        Recipe recipe;
        for (const auto& [site, role] : shape_.roles()) {
            using enum Choice;
            recipe[site] = {role.shapes_input()
                                ? small
                                : random_.pick(std::array{tiny, small, random, seen, distinct}),
                            6};
        }
        Request request = shape_.replaying(std::move(fields), Mode::make, recipe);
        request.seed = random_.next();
        request.most_bytes = 1500;
        return request;
    }

    std::string changed_text(const Field& field) {
        std::string text = field.value;
        const SiteRole role = shape_.role(field.site);
        const std::string& letters = role.letters.empty() ? field.value : role.letters;
        if (!role.words.empty() && (text.empty() || random_.percent(15)))
            return random_.pick(role.words);
        if (text.empty()) return text;
        const std::size_t at = any_index(text);
        const char letter = random_.pick(random_.percent(30) ? text : letters);
        switch (random_.below(7)) {
            case 0:
                return text.insert(at + random_.below(2), 1, letter);
            case 1:
                return text.erase(at, 1);
            case 2:
                return text + text.substr(at);
            case 3:
                std::swap(text[at], text[any_index(text)]);
                return text;
            default:
                text[at] = letter;
                return text;
        }
    }

private:
    std::size_t any_index(const std::string& text) {
        return random_.below(static_cast<int>(text.size()));
    }

    std::int64_t changed_number(const Field& field, const Fields& fields) {
        const std::int64_t number = number_in(field);
        const std::int64_t step = random_.pick(std::array{-2, -1, -1, 1, 1, 2, 3});
        const std::int64_t near = wrapped_sum(number, step);
        if (shape_.role(field.site).shapes_input() && random_.percent(90))
            return random_.percent(60) ? near : wrapped_sum(field.low, random_.below(9));
        const std::uint64_t span = static_cast<std::uint64_t>(field.high) - field.low;
        const std::int64_t anywhere =
            wrapped_sum(field.low, random_.next() % std::max<std::uint64_t>(span, 1));
        const int bits = random_.between(1, 20);
        const auto of_any_length = static_cast<std::int64_t>(random_.next() >> (64 - bits));
        const std::int64_t other = number_in(random_.pick(fields));
        return random_.pick(std::array<std::int64_t, 12>{
            near, near, wrapped_sum(~number, 1), wrapped_sum(other, step), other,
            random_.between(-3, 12), random_.between(0, 9), of_any_length, anywhere, anywhere,
            field.low, field.high});
    }

    void change(Field& field, const Fields& fields) {
        field.value = field.kind == Field::Kind::text
                          ? changed_text(field)
                          : std::to_string(changed_number(field, fields));
    }

    // A site is drawn first, or a long list would take all the changes.
    void mutate(Fields& fields) {
        std::map<int, std::vector<Field*>> by_site;
        for (Field& field : fields) by_site[field.site].push_back(&field);
        const std::vector<Field*>& list =
            std::next(by_site.begin(), random_.below(static_cast<int>(by_site.size())))->second;
        Field& one = *random_.pick(list);
        switch (list.size() == 1 ? -1 : random_.below(10)) {
            case 0:
                return std::swap(one.value, random_.pick(list)->value);
            case 1:
                one.value = random_.pick(list)->value;
                return;
            case 2:
                for (Field* field : list) field->value = one.value;
                return;
            case 3:
                for (Field* field : list) change(*field, fields);
                return;
            default:
                change(one, fields);
        }
    }

    const Shape& shape_;
    Random& random_;
};

}  // namespace

std::vector<Reply> next_door(const Shape& shape, const Fields& fields, std::size_t most,
                             Random& random) {
    Mutator mutator(shape, random);
    std::vector<std::pair<std::size_t, std::string>> changes;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
        for (const int step : {-1, 1, 2}) {
            changes.emplace_back(index, field.kind == Field::Kind::text
                                            ? mutator.changed_text(field)
                                            : std::to_string(wrapped_sum(number_in(field), step)));
        }
    }
    random.shuffle(changes);
    changes.resize(std::min(changes.size(), most));
    std::vector<Request> requests;
    requests.reserve(changes.size());
    for (const auto& [index, value] : changes)
        requests.push_back(shape.replaying(with_value(fields, index, value)));
    return shape.ask(std::move(requests));
}

std::vector<Reply> mutants_of(const Shape& shape, std::span<const Fields* const> parents,
                              Random& random) {
    Mutator mutator(shape, random);
    std::vector<Request> requests;
    for (const Fields* parent : parents) requests.push_back(mutator.mutant_of(*parent));
    return shape.ask(std::move(requests));
}

}  // namespace unstuck::input

// Delta debugging on an input's fields. Item k of a count is whatever is read when the count is
// k + 1 and not when it is k: a line, a column, a letter of each row, or a whole test case.
#include "input/shrinker.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include "input/cases.hpp"

namespace unstuck::input {
namespace {

struct Block {
    std::int64_t first;
    std::int64_t end;
};

// Halves, then quarters, and so on down to single items while there are few; last ones first.
std::vector<Block> blocks_of(std::int64_t count, std::size_t most) {
    std::vector<Block> blocks;
    for (std::int64_t size = (count + 1) / 2; size > 0 && blocks.size() < most;
         size = size == 1 ? 0 : (size + 1) / 2) {
        for (std::int64_t end = count; end > 0 && blocks.size() < most; end -= size)
            blocks.push_back({std::max<std::int64_t>(0, end - size), end});
    }
    if (blocks.size() == most) blocks.push_back({count - 1, count});
    return blocks;
}

auto weight_of(const Fields& fields) {
    std::size_t letters = 0;
    long double magnitude = 0;
    for (const Field& field : fields) {
        if (field.kind == Field::Kind::integer)
            magnitude += std::abs(static_cast<long double>(number_in(field)));
        if (field.kind != Field::Kind::integer) letters += field.value.size();
    }
    return std::tuple(fields.size(), letters, magnitude);
}

class Shrinker {
public:
    Shrinker(const Shape& shape, Fields fields)
        : shape_(shape),
          fields_(std::move(fields)),
          most_blocks_(fields_.size() > 5000  ? 2
                       : fields_.size() > 400 ? 6
                                              : 30) {}

    std::vector<std::string> run() {
        std::size_t counts = 0;
        for (std::size_t index = 0; index < fields_.size() && counts < 2 + most_blocks_ / 6;
             ++index) {
            if (is_number(index) && role(index).shapes_input() && remove_items(index)) ++counts;
        }
        remove_records();
        use_ranks();
        for (std::size_t index = 0; index < fields_.size() && tapes_.size() < 12 * most_blocks_;
             ++index) {
            if (is_number(index) && !role(index).is_size) lower_number(index);
            if (fields_[index].kind == Field::Kind::text && role(index).length_site == 0)
                shorten_text(index);
        }
        return valid_texts();
    }

private:
    [[nodiscard]] bool is_number(std::size_t index) const {
        return fields_[index].kind == Field::Kind::integer;
    }
    [[nodiscard]] SiteRole role(std::size_t index) const {
        return shape_.role(fields_[index].site);
    }

    // By the index of each field that is still read, its state then.
    using Kept = std::map<int, Field>;

    std::map<std::int64_t, Kept> kept_at(std::size_t index, const std::set<std::int64_t>& counts) {
        std::vector<Request> requests;
        requests.reserve(counts.size());
        for (const std::int64_t count : counts)
            requests.push_back(
                shape_.replaying(with_value(fields_, index, std::to_string(count)), Mode::probe));
        const std::vector<Reply> replies = shape_.ask(std::move(requests));
        std::map<std::int64_t, Kept> kept;
        for (const std::int64_t count : counts) {
            const Reply& reply = replies[kept.size()];
            Kept& fields = kept[count];
            for (const Field& field : reply.fields) {
                if (field.source > static_cast<int>(index) && field.source < std::ssize(fields_))
                    fields[field.source] = field;
            }
        }
        return kept;
    }

    bool remove_items(std::size_t index) {
        const std::int64_t count = number_in(fields_[index]);
        const std::int64_t least = std::max<std::int64_t>(fields_[index].low, 0);
        if (count <= least) return false;
        std::vector<Block> blocks = blocks_of(count, most_blocks_);
        blocks.insert(blocks.begin(), {std::max<std::int64_t>(least, 1), count});
        std::erase_if(blocks, [&](Block block) {
            return block.first == block.end || count - (block.end - block.first) < least;
        });
        std::set<std::int64_t> counts{count - 1};
        for (const Block block : blocks) counts.insert({block.first, block.end});
        const std::map<std::int64_t, Kept> kept = kept_at(index, counts);

        std::map<int, std::int64_t>
            labels;  // sites whose range follows the count, and their least value
        for (const auto& [at, field] : kept.at(count - 1)) {
            if (is_number(at) && field.high != fields_[at].high && !role(at).is_size)
                labels[field.site] = field.low;
        }
        for (const Block block : blocks)
            remove_block(index, block, kept.at(block.first), kept.at(block.end), labels);
        return true;
    }

    void remove_block(std::size_t index, Block block, const Kept& without, const Kept& with,
                      const std::map<int, std::int64_t>& labels) {
        const std::int64_t size = block.end - block.first;
        Fields rest;
        std::vector<std::int64_t> lost_labels;
        for (int at = 0; at < std::ssize(fields_); ++at) {
            Field field = fields_[at];
            if (at == static_cast<int>(index))
                field.value = std::to_string(number_in(field) - size);
            if (with.contains(at) && !without.contains(at)) {
                if (labels.contains(field.site)) lost_labels.push_back(number_in(field));
                continue;
            }
            const bool follows_count = field.kind == Field::Kind::text && with.contains(at) &&
                                       std::ssize(with.at(at).value) == block.end &&
                                       std::ssize(without.at(at).value) == block.first;
            if (follows_count && block.first <= std::ssize(field.value))
                field.value.erase(block.first, size);
            rest.push_back(std::move(field));
        }
        // Closes the gap in the labels. Merging the lost item's two ends contracts an edge of a
        // tree.
        const auto renumber = [&](std::int64_t first_lost, std::int64_t merged_into) {
            for (Field& field : tapes_.emplace_back(rest)) {
                if (!labels.contains(field.site)) continue;
                const std::int64_t label =
                    number_in(field) == first_lost ? merged_into : number_in(field);
                field.value = std::to_string(
                    label < first_lost ? label : std::max(first_lost - 1, label - size));
            }
        };
        if (size == 1 && !lost_labels.empty())
            renumber(std::ranges::max(lost_labels), std::ranges::min(lost_labels));
        tapes_.push_back(rest);
        if (!labels.empty())
            renumber(block.first + labels.begin()->second, block.first + labels.begin()->second);
    }

    // For a loop that ends at a sentinel or at the end of the file, which has no count.
    void remove_records() {
        std::vector<int> starts;
        for (const Field& field : fields_) {
            if (field.site == fields_[0].site && (starts.empty() || starts.back() != field.line))
                starts.push_back(field.line);
        }
        if (starts.size() < 2) return;
        starts.push_back(fields_.back().line + 1);
        for (const Block block : blocks_of(std::ssize(starts) - 1, most_blocks_)) {
            std::erase_if(tapes_.emplace_back(fields_), [&](const Field& field) {
                return starts[block.first] <= field.line && field.line < starts[block.end];
            });
        }
    }

    // Keeps the order of a site's numbers, and little else.
    void use_ranks() {
        std::map<int, std::set<std::int64_t>> values;
        for (std::size_t index = 0; index < fields_.size(); ++index) {
            if (is_number(index) && !role(index).shapes_input())
                values[fields_[index].site].insert(number_in(fields_[index]));
        }
        for (const auto& [site, numbers] : values) {
            const std::vector<std::int64_t> sorted(numbers.begin(), numbers.end());
            for (Field& field : tapes_.emplace_back(fields_)) {
                if (field.site == site)
                    field.value = std::to_string(
                        std::max<std::int64_t>(field.low, 0) +
                        (std::ranges::lower_bound(sorted, number_in(field)) - sorted.begin()));
            }
        }
    }

    void lower_number(std::size_t index) {
        const Field& field = fields_[index];
        const std::int64_t number = number_in(field);
        const std::int64_t goal = std::min(std::max<std::int64_t>(0, field.low), field.high);
        if (number == goal) return;
        const std::int64_t step = number > goal ? 1 : -1;
        const bool is_near = number / 30 == 0;
        for (const std::int64_t other : {goal, goal + (number - goal) / 16,
                                         is_near ? number - step : goal + (number - goal) / 2}) {
            tapes_.push_back(with_value(fields_, index, std::to_string(other)));
        }
    }

    void shorten_text(std::size_t index) {
        for (const Block block : blocks_of(std::ssize(fields_[index].value), most_blocks_)) {
            tapes_.push_back(with_value(
                fields_, index,
                std::string(fields_[index].value).erase(block.first, block.end - block.first)));
        }
    }

    std::vector<std::string> valid_texts() {
        std::vector<Request> requests;
        for (Fields& tape : tapes_) {
            if (!tape.empty()) requests.push_back(shape_.replaying(std::move(tape)));
        }
        std::vector<std::string> texts;
        for (Reply& reply : shape_.ask(std::move(requests))) {
            if (reply.is_valid() && weight_of(reply.fields) < weight_of(fields_) &&
                std::ranges::count(texts, reply.text) == 0)
                texts.push_back(std::move(reply.text));
        }
        return texts;
    }

    const Shape& shape_;
    Fields fields_;
    std::size_t most_blocks_;
    std::vector<Fields> tapes_;
};

}  // namespace

std::vector<std::string> smaller_inputs(const Shape& shape, std::string_view input) {
    constexpr std::size_t most_bytes =
        128 << 10;  // past this a step takes seconds, and nobody reads the result
    std::vector<std::string> inputs = with_fewer_cases(shape, input);
    if (input.size() > most_bytes) return inputs;
    Reply traced = shape.ask(Shape::tracing(input));
    if (!traced.is_valid() || traced.fields.empty()) return inputs;
    for (std::string& text : Shrinker(shape, std::move(traced.fields)).run()) {
        if (std::ranges::count(inputs, text) == 0) inputs.push_back(std::move(text));
    }
    return inputs;
}

}  // namespace unstuck::input

#include "problems/function/walker.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "base/format.hpp"
#include "input/walker.hpp"
#include "problems/function/form.hpp"
#include "problems/function/mending.hpp"

namespace unstuck::functions {
namespace {

// Where the integers go to, or come from.
class Channel {
public:
    virtual ~Channel() = default;
    // `given` is the value in the arguments that are being written down, if any are.
    virtual std::int64_t pass(int site, const std::string& name, std::int64_t low,
                              std::int64_t high, std::int64_t given) = 0;
    virtual void end_line() = 0;
    // Before room is taken for so many items.
    virtual void expect(std::int64_t /*items*/) {}
};

class WritingChannel final : public Channel {
public:
    std::int64_t pass(int, const std::string&, std::int64_t, std::int64_t,
                      std::int64_t given) override {
        text += std::to_string(given) + ' ';
        return given;
    }
    void end_line() override { text += '\n'; }

    std::string text;
};

class WalkingChannel final : public Channel {
public:
    WalkingChannel(input::Walk& walk, std::int64_t most_items)
        : walk_(walk), items_left_(most_items) {}

    std::int64_t pass(int site, const std::string& name, std::int64_t low, std::int64_t high,
                      std::int64_t) override {
        const std::int64_t value = walk_.integer(site, name, low, high);
        walk_.separator(' ');
        return value;
    }
    void end_line() override { walk_.separator('\n'); }
    void expect(std::int64_t items) override {
        items_left_ -= items;
        if (items_left_ < 0) walk_.finish(input::Reply::Status::too_long);
    }

private:
    input::Walk& walk_;
    std::int64_t items_left_;
};

// One pass over the arguments.
class Pass {
public:
    Pass(const Form& form, Channel& channel)
        : form_(form), schema_(form.schema), channel_(channel) {}

    Arguments run(const Arguments* given) {
        arguments_.resize(schema_.size());
        for (const int parameter : form_.order) {
            walk(arguments_[parameter], {parameter},
                 given != nullptr ? &(*given)[parameter] : nullptr);
            channel_.end_line();
            if (given == nullptr)
                mend(parameter, arguments_, form_.constraints, form_.ranges,
                     form_.alphabets[parameter]);
        }
        return std::move(arguments_);
    }

private:
    static constexpr int most_columns = 8;
    enum Slot {
        length_slot = 1,
        value_slot,
        choice_slot,
        start_slot,
        first_column_slot,
        first_piece_slot = 20
    };

    static int site_of(const Quantity& place, int slot) {
        return (place.parameter * (most_levels + 1) + place.level) * 1000 + slot;
    }

    static Quantity inner(Quantity place, std::int64_t index) {
        place.indices[place.level++] = index;
        return place;
    }

    const std::string& name_of(const Quantity& place, int slot) {
        const auto [known, is_new] = names_.try_emplace(site_of(place, slot));
        if (!is_new) return known->second;
        Expression path = path_to(place.parameter, place.level);
        if (slot >= first_column_slot) path.operands.back() = constant(slot - first_column_slot);
        return known->second = schema_.text_of(slot == length_slot ? length_of(path) : path);
    }

    // A place among some choices. It has no name, since its number would mean nothing to a reader.
    std::int64_t choose(const Quantity& place, int slot, std::int64_t count, std::int64_t given) {
        return std::clamp<std::int64_t>(
            channel_.pass(site_of(place, slot), {}, 0, count - 1, given), 0,
            std::max<std::int64_t>(count - 1, 0));
    }

    void walk(Value& value, const Quantity& place, const Value* given, const Range* range = nullptr,
              int slot = value_slot) {
        for (const Constraint* source : form_.sources) {
            Scope scope{arguments_};
            if (names_place(source->terms[0], place, scope) &&
                take_from(*source, scope, value, place, given))
                return;
        }
        const ValueType type = schema_.types[place.parameter];
        if (place.level < type.depth) {
            walk_list(value, place, given);
        } else if (type.scalar == ValueType::Scalar::string) {
            walk_string(value, place, given);
        } else if (type.scalar == ValueType::Scalar::boolean) {
            value = channel_.pass(site_of(place, slot), name_of(place, slot), 0, 1,
                                  given != nullptr && *given == true ? 1 : 0) > 0;
        } else {
            walk_number(value, place, given,
                        range != nullptr ? *range : form_.ranges.of(place, arguments_), slot);
        }
    }

    // A real is drawn in quarters, which are exact in every language.
    void walk_number(Value& value, const Quantity& place, const Value* given, const Range& range,
                     int slot) {
        if (schema_.types[place.parameter].scalar == ValueType::Scalar::real) {
            constexpr std::int64_t most = 1'000'000'000'000;
            const std::int64_t quarters =
                channel_.pass(site_of(place, slot), {}, 4 * std::max(range.low, -most),
                              4 * std::min(range.high, most),
                              given != nullptr ? std::llround(4 * given->get<double>()) : 0);
            value = static_cast<double>(quarters) / 4;
            return;
        }
        std::int64_t number =
            channel_.pass(site_of(place, slot), name_of(place, slot), range.low, range.high,
                          given != nullptr ? given->get<std::int64_t>() : 0);
        for (std::size_t step = 0;
             step < range.excluded.size() && std::ranges::count(range.excluded, number) > 0; ++step)
            number = number < range.high ? number + 1 : range.low;
        value = number;
    }

    std::int64_t walk_length(Quantity place, const Value* given, std::int64_t most = unbounded) {
        place.is_length = true;
        const Range range = form_.ranges.of(place, arguments_);
        const std::int64_t length =
            range.is_pinned
                ? range.low
                : channel_.pass(site_of(place, length_slot), name_of(place, length_slot), range.low,
                                std::min(range.high, most),
                                given != nullptr ? length_in(*given) : 0);
        channel_.expect(std::max<std::int64_t>(length, 0));
        return std::max<std::int64_t>(length, 0);
    }

    [[nodiscard]] bool is_distinct(const Quantity& place) const {
        return std::ranges::any_of(form_.constraints, [&](const Constraint& constraint) {
            Scope scope{arguments_};
            return constraint.kind == Constraint::Kind::distinct &&
                   names_place(constraint.terms[0], place, scope);
        });
    }

    void walk_list(Value& value, const Quantity& place, const Value* given) {
        const Quantity any_item = inner(place, -1);
        const bool holds_leaves = any_item.level == schema_.levels(place.parameter);
        const bool varies = holds_leaves && form_.ranges.varies(any_item);
        const Range range =
            holds_leaves && !varies ? form_.ranges.of(any_item, arguments_) : Range{};
        const bool is_limited = holds_leaves && !varies && is_distinct(place);
        const std::int64_t length =
            walk_length(place, given, is_limited ? range.high - range.low + 1 : unbounded);
        value = Value::array_t(length);
        Quantity size = place;
        size.is_length = true;
        const bool is_record = holds_leaves && length <= most_columns &&
                               (place.level > 0 || varies) && has_fixed_length(size);
        for (std::int64_t index = 0; index < length; ++index) {
            // A row has a line of its own, by which the shrinker knows it.
            if (!holds_leaves) channel_.end_line();
            walk(value[index], inner(place, index), given != nullptr ? &(*given)[index] : nullptr,
                 varies ? nullptr : &range,
                 is_record ? first_column_slot + static_cast<int>(index) : value_slot);
        }
    }

    bool has_fixed_length(const Quantity& size) {
        const auto [known, is_new] = fixed_lengths_.try_emplace(site_of(size, length_slot));
        if (is_new) {
            const Range range = form_.ranges.of({size.parameter, size.level, true}, {});
            known->second = range.low == range.high;
        }
        return known->second;
    }

    void walk_string(Value& value, const Quantity& place, const Value* given) {
        const std::string& alphabet = form_.alphabets[place.parameter];
        const std::int64_t length =
            walk_length(place, given, is_distinct(place) ? std::ssize(alphabet) : unbounded);
        const bool is_bounded = form_.ranges.varies(inner(place, -1));
        value = std::string(length, '\0');
        for (std::int64_t index = 0; index < length; ++index) {
            const Quantity letter = inner(place, index);
            std::size_t choice = choose(
                letter, value_slot, std::ssize(alphabet),
                given != nullptr ? static_cast<std::int64_t>(
                                       alphabet.find(given->get_ref<const std::string&>()[index]))
                                 : 0);
            const Range codes = is_bounded ? form_.ranges.of(letter, arguments_) : Range{};
            for (std::size_t step = 0; is_bounded && step < alphabet.size();
                 ++step, choice = (choice + 1) % alphabet.size()) {
                const int code = alphabet[choice] & 0xFF;
                if (code >= codes.low && code <= codes.high &&
                    std::ranges::count(codes.excluded, code) == 0)
                    break;
            }
            value.get_ref<std::string&>()[index] = alphabet[choice];
        }
    }

    static std::int64_t place_of(const Value* given, const auto& choices) {
        return given == nullptr
                   ? 0
                   : std::find(choices.begin(), choices.end(), *given) - choices.begin();
    }

    bool take_from(const Constraint& source, const Scope& scope, Value& value,
                   const Quantity& place, const Value* given) {
        if (source.kind == Constraint::Kind::like) {
            value = walk_pattern(source.patterns, place, given);
            return true;
        }
        const int slot = place.level == 2 && place.indices[1] < most_columns &&
                                 source.terms[0].operands[1].kind == Expression::Kind::constant
                             ? first_column_slot + static_cast<int>(place.indices[1])
                             : choice_slot;
        if (source.kind == Constraint::Kind::one_of) {
            value = source.choices[choose(place, slot, std::ssize(source.choices),
                                          place_of(given, source.choices))];
            return true;
        }
        const Expression& path = source.terms[1];
        const Value* whole = scope.find(path, path.level());
        if (whole == nullptr || length_in(*whole) == 0) return false;
        const bool is_item =
            whole->is_array() && schema_.types[path.number].depth - path.level() >
                                     schema_.types[place.parameter].depth - place.level;
        value = is_item ? (*whole)[choose(place, slot, std::ssize(*whole), place_of(given, *whole))]
                        : walk_part(*whole, place, given);
        return true;
    }

    // A substring, or some of a list's items.
    Value walk_part(const Value& whole, const Quantity& place, const Value* given) {
        const std::int64_t length =
            std::min(walk_length(place, given, length_in(whole)), length_in(whole));
        if (whole.is_string()) {
            const auto& text = whole.get_ref<const std::string&>();
            const auto start = static_cast<std::int64_t>(
                given != nullptr ? text.find(given->get<std::string>()) : 0);
            return text.substr(choose(place, start_slot, std::ssize(text) - length + 1, start),
                               length);
        }
        Value::array_t left = whole;
        Value part = Value::array();
        for (std::int64_t index = 0; index < length; ++index) {
            std::swap(left[choose(place, choice_slot, std::ssize(left),
                                  place_of(given != nullptr ? &(*given)[index] : nullptr, left))],
                      left.back());
            part.push_back(std::move(left.back()));
            left.pop_back();
        }
        return part;
    }

    std::string walk_pattern(const std::vector<Pattern>& patterns, const Quantity& place,
                             const Value* given) {
        constexpr int most_pieces = 40;
        constexpr std::int64_t most_turns = 1000;
        std::optional<std::vector<std::int64_t>> choices;
        std::int64_t which = 0;
        while (given != nullptr && which < std::ssize(patterns) &&
               !(choices = patterns[which].match(given->get<std::string>(), arguments_)))
            ++which;
        which = choose(place, choice_slot, std::ssize(patterns), which);
        const Pattern& pattern = patterns[which];
        std::size_t count = pattern.pieces.size();
        if (pattern.repeated > 0) {
            const auto given_turns = static_cast<std::int64_t>(
                choices ? 1 + (choices->size() - count) / pattern.repeated : 1);
            const std::int64_t longest =
                form_.ranges.of({place.parameter, place.level, true}, {}).high;
            const std::int64_t turns = channel_.pass(
                site_of(place, start_slot), {}, 1,
                std::clamp<std::int64_t>(longest / 2, given_turns, most_turns), given_turns);
            count += pattern.repeated * (std::max<std::int64_t>(turns, 1) - 1);
        }
        std::string text;
        for (std::size_t at = 0; at < count; ++at) {
            const Piece& piece = pattern.pieces[pattern.piece_at(at)];
            const auto slot =
                static_cast<int>(first_piece_slot + (which * most_pieces + pattern.piece_at(at)) %
                                                        (1000 - first_piece_slot));
            const std::int64_t choice =
                piece.words.size() == 1
                    ? 0
                    : channel_.pass(site_of(place, slot), {}, piece.low,
                                    piece.last_choice(arguments_), choices ? (*choices)[at] : 0);
            text += piece.text(choice, arguments_);
        }
        return text;
    }

    const Form& form_;
    const Schema& schema_;
    Channel& channel_;
    Arguments arguments_;
    std::map<int, std::string> names_;
    std::map<int, bool> fixed_lengths_;
};

input::Reply walked(const Form& form, input::Request request);

input::Reply traced(const Form& form, input::Request request) {
    const std::optional<Arguments> arguments = arguments_from(request.text);
    if (!arguments || std::ssize(*arguments) != form.schema.size())
        return {.status = input::Reply::Status::malformed};
    for (int parameter = 0; parameter < form.schema.size(); ++parameter) {
        const bool is_whole = std::ranges::any_of(form.sources, [&](auto* source) {
            return source->is_about(Constraint::Kind::one_of, path_to(parameter));
        });
        if (!is_whole && !fits((*arguments)[parameter], form.schema.types[parameter]))
            return {.status = input::Reply::Status::malformed};
    }
    if (first_broken(form.constraints, *arguments) != nullptr)
        return {.status = input::Reply::Status::failed_check};
    WritingChannel writing;
    Pass(form, writing).run(&*arguments);
    request.text = std::move(writing.text);
    return walked(form, std::move(request));
}

input::Reply walked(const Form& form, input::Request request) {
    const bool is_tracing = request.mode == input::Mode::trace;
    const bool lists_fields =
        request.mode == input::Mode::make && request.listing == input::Listing::all;
    // An item takes 16 bytes here and more in a program, and two or more in the text.
    const auto most_items =
        static_cast<std::int64_t>(is_tracing ? unbounded : request.most_bytes / 4);
    std::string text;
    const auto walk_all = [&](input::Walk& walk) {
        WalkingChannel channel(walk, most_items);
        const Arguments arguments = Pass(form, channel).run(nullptr);
        if (is_tracing) return;
        for (const Constraint* broken = first_broken(form.unsure, arguments);
             const Constraint& constraint : form.unsure)
            walk.check(&constraint != broken);
        text = input_from(arguments);
    };
    std::vector<input::Request> requests;
    requests.push_back(std::move(request));
    input::Reply reply = std::move(input::walker_of(walk_all)(std::move(requests))[0]);
    // Mending has changed some values, and the shrinker weighs the fields.
    if (lists_fields && reply.is_valid())
        reply.fields = traced(form, input::Shape::tracing(text)).fields;
    reply.text = reply.is_valid() ? std::move(text) : "";
    return reply;
}

}  // namespace

input::Walker walker_for(Constraints constraints, const Schema& schema) {
    return [form = std::make_shared<const Form>(std::move(constraints), schema)](
               std::vector<input::Request> requests) {
        std::vector<input::Reply> replies;
        for (input::Request& request : requests) {
            const bool is_tracing = request.mode == input::Mode::trace;
            replies.push_back(is_tracing ? traced(*form, std::move(request))
                                         : walked(*form, std::move(request)));
        }
        return replies;
    };
}

}  // namespace unstuck::functions

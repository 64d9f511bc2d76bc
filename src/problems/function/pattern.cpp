#include "problems/function/pattern.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <map>

#include "base/format.hpp"

namespace unstuck::functions {
namespace {

using Parts = std::vector<std::string>;

bool is_alphanumeric(char byte) { return std::isalnum(byte & 0xFF) != 0 || byte == '_'; }

std::optional<std::int64_t> integer_in(std::string_view text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number)
                                                                    : std::nullopt;
}

// Words and what parts them, in turns. A minus sign after a blank belongs to its number.
Parts parts_of(std::string_view text) {
    Parts parts;
    bool was_word = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_sign = text[at] == '-' && (at == 0 || text[at - 1] == ' ') &&
                             at + 1 < text.size() && std::isdigit(text[at + 1] & 0xFF) != 0;
        const bool is_word = is_alphanumeric(text[at]) || is_sign;
        if (parts.empty() || is_word != was_word) parts.emplace_back();
        parts.back() += text[at];
        was_word = is_word;
    }
    return parts;
}

// What stands in one place of the strings of one form.
struct Slot {
    Parts seen;
    std::vector<const Arguments*> arguments;

    void add(const std::string& part, const Sighting& sighting) {
        seen.push_back(part);
        arguments.push_back(sighting.arguments);
    }

    [[nodiscard]] bool is_held_by(int list) const {
        for (std::size_t nth = 0; nth < seen.size(); ++nth) {
            if (std::ranges::count((*arguments[nth])[list], Value(seen[nth])) == 0) return false;
        }
        return true;
    }

    [[nodiscard]] Piece piece(int parameter, const Schema& schema) const {
        for (int list = 0; list < schema.size(); ++list) {
            if (list != parameter &&
                schema.types[list] == ValueType{ValueType::Scalar::string, 1} && is_held_by(list))
                return {.list = list};
        }
        Piece piece{seen};
        std::ranges::sort(piece.words);
        piece.words.erase(std::ranges::unique(piece.words).begin(), piece.words.end());
        std::vector<std::int64_t> numbers;
        for (const std::string& word : piece.words) {
            if (const auto number = integer_in(word)) numbers.push_back(*number);
            if (word.size() > 1 && word[0] == '0') piece.digits = static_cast<int>(word.size());
        }
        // Two numbers, such as -1 and 1, may well be all that there are.
        if (numbers.size() < std::max<std::size_t>(piece.words.size(), 2) ||
            (numbers.size() == 2 && seen.size() > 3))
            return {piece.words};
        const auto [low, high] = std::ranges::minmax(numbers);
        return {.low = low, .high = high, .digits = piece.digits};
    }
};

// Numbers with a mark between each two, and not always as many: "1 -2 3", "10+2*3". Or any words
// with one mark between them: "3x + 7 + x".
bool are_series(const std::vector<Parts>& strings) {
    const bool has_one_mark = std::ranges::all_of(strings, [&](const Parts& parts) {
        for (std::size_t at = 1; at < parts.size(); at += 2) {
            if (strings[0].size() < 5 || parts[at] != strings[0][1]) return false;
        }
        return parts.size() % 2 == 1;
    });
    if (has_one_mark && strings[0].size() >= 5 && is_alphanumeric(strings[0][0].back()))
        return true;
    const auto is_series = [](const Parts& parts) {
        for (std::size_t at = 0; at < parts.size(); at += 2) {
            if (!integer_in(parts[at])) return false;
        }
        return parts.size() % 2 == 1 && parts.size() > 1;
    };
    return std::ranges::all_of(strings, is_series) &&
           std::ranges::any_of(strings, [&](auto& parts) {
               return parts.size() != strings[0].size() || strings.size() == 1;
           });
}

// Strings of one form have the same marks, numbers in the same places, and the same first word if
// that is a command in capitals.
std::string form_key(const Parts& parts, bool has_commands) {
    std::string key;
    for (const std::string& part : parts) {
        const bool is_command = has_commands && key.empty() && std::isupper(part[0] & 0xFF) != 0;
        key += integer_in(part) ? "0" : is_alphanumeric(part[0]) && !is_command ? "a" : part;
    }
    return key;
}

}  // namespace

std::int64_t Piece::last_choice(const Arguments& arguments) const {
    if (list >= 0) return std::ssize(arguments[list]) - 1;
    return words.empty() ? high : std::ssize(words) - 1;
}

std::string Piece::text(std::int64_t choice, const Arguments& arguments) const {
    if (choice < low || choice > last_choice(arguments)) return "";
    if (list >= 0)
        return arguments[list][choice].is_string() ? arguments[list][choice].get<std::string>()
                                                   : "";
    return words.empty() ? formatted("{:0{}}", choice, std::max(digits, 1)) : words[choice];
}

std::size_t Pattern::piece_at(std::size_t place) const {
    const std::size_t head = pieces.size() - repeated;
    return place < head ? place : head + (place - head) % repeated;
}

// Each piece takes as much as it can, which is right where marks part the pieces.
std::optional<std::vector<std::int64_t>> Pattern::match(std::string_view text,
                                                        const Arguments& arguments) const {
    std::vector<std::int64_t> choices;
    while (choices.size() < pieces.size() || (repeated > 0 && !text.empty())) {
        const Piece& piece = pieces[piece_at(choices.size())];
        std::int64_t first = 0;
        std::int64_t last = piece.last_choice(arguments);
        if (piece.list < 0 && piece.words.empty()) {
            std::from_chars(text.data(), text.data() + text.size(), first);
            last = first;
        }
        std::size_t taken = 0;
        choices.emplace_back();
        for (std::int64_t choice = first; choice <= last; ++choice) {
            const std::string word = piece.text(choice, arguments);
            if (word.size() <= taken || !text.starts_with(word)) continue;
            taken = word.size();
            choices.back() = choice;
        }
        if (taken == 0) return std::nullopt;
        text.remove_prefix(taken);
    }
    const bool is_whole = repeated == 0 || (choices.size() - pieces.size()) % repeated == 0;
    return text.empty() && is_whole ? std::optional(choices) : std::nullopt;
}

std::optional<Pattern> parse_pattern(std::string_view text, const Schema& schema) {
    Pattern pattern;
    std::optional<std::size_t> head;
    while (!text.empty()) {
        const std::size_t end =
            text[0] == '{' ? text.find('}') : std::min(text.find('{'), text.size());
        if (end == text.npos) return std::nullopt;
        const std::string inside(text.substr(1, end - 1));
        const auto list = std::ranges::find(schema.names, inside) - schema.names.begin();
        const std::size_t dots = inside.find("..");
        if (text[0] != '{') {
            pattern.pieces.push_back({{std::string(text.substr(0, end))}});
        } else if (inside == "*") {
            head = pattern.pieces.size();
        } else if (list < schema.size()) {
            if (schema.types[list] != ValueType{ValueType::Scalar::string, 1}) return std::nullopt;
            pattern.pieces.push_back({.list = static_cast<int>(list)});
        } else if (dots != std::string::npos && dots > 0) {
            const auto low = integer_in(inside.substr(0, dots));
            const auto high = integer_in(inside.substr(dots + 2));
            if (!low || !high || *low > *high) return std::nullopt;
            pattern.pieces.push_back({.low = *low,
                                      .high = *high,
                                      .digits = inside[0] == '0' ? static_cast<int>(dots) : 0});
        } else {
            const std::string lines = replaced(inside, "|", "\n");
            Piece& piece = pattern.pieces.emplace_back();
            for (const std::string_view word : lines_of(lines)) piece.words.emplace_back(word);
            if (piece.words.empty()) return std::nullopt;
        }
        text.remove_prefix(text[0] == '{' ? end + 1 : end);
    }
    pattern.repeated = pattern.pieces.size() - head.value_or(pattern.pieces.size());
    return pattern;
}

std::string pattern_text(const Pattern& pattern, const Schema& schema) {
    std::string text;
    for (const Piece& piece : pattern.pieces) {
        if (&piece + pattern.repeated == pattern.pieces.data() + pattern.pieces.size())
            text += "{*}";
        text += piece.list >= 0           ? "{" + schema.names[piece.list] + "}"
                : piece.words.size() == 1 ? piece.words[0]
                : piece.words.empty()
                    ? "{" + piece.text(piece.low, {}) + ".." + piece.text(piece.high, {}) + "}"
                    : "{" + joined(piece.words, "|") + "}";
    }
    return text;
}

std::vector<Pattern> patterns_of(const std::vector<Sighting>& sightings, int parameter,
                                 const Schema& schema) {
    // More numbers than this in one string are likely to depend on each other, as a start and an
    // end do.
    constexpr int most_numbers = 3;
    constexpr std::size_t most_forms = 12;
    std::vector<Parts> strings;
    for (const Sighting& sighting : sightings) {
        if (holds_any(sighting.text, {"{", "}", "|"})) return {};
        strings.push_back(parts_of(sighting.text));
    }
    const bool is_series = schema.types[parameter].depth == 0 && are_series(strings);
    // Each command has arguments of its own, such as "D -1" and "I 16", unless all are much alike.
    const bool has_commands = std::ranges::any_of(strings, [&](const Parts& parts) {
        return parts.size() != strings[0].size() || (parts.size() > 2 && parts[2].starts_with('-'));
    });
    std::map<std::string, std::vector<Slot>> forms;
    for (std::size_t nth = 0; nth < strings.size(); ++nth) {
        const Parts& parts = strings[nth];
        std::vector<Slot>& slots = forms[is_series ? "" : form_key(parts, has_commands)];
        slots.resize(is_series ? 2 : parts.size());
        for (std::size_t at = 0; at < parts.size(); ++at)
            slots[at % slots.size()].add(parts[at], sightings[nth]);
    }
    std::vector<Pattern> patterns;
    for (const auto& [key, slots] : forms) {
        if (std::ranges::count(key, '0') > most_numbers || forms.size() > most_forms) return {};
        Pattern& pattern = patterns.emplace_back();
        for (const Slot& slot : slots) pattern.pieces.push_back(slot.piece(parameter, schema));
        if (is_series) pattern = {{pattern.pieces[0], pattern.pieces[1], pattern.pieces[0]}, 2};
    }
    return patterns;
}

}  // namespace unstuck::functions

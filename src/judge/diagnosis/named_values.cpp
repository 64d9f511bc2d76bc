#include "judge/diagnosis/named_values.hpp"

#include <charconv>
#include <nlohmann/json.hpp>

#include "base/format.hpp"

namespace unstuck::judge {
namespace {

void add_leaves(input::Fields& fields, const nlohmann::json& value, input::Field field) {
    if (value.is_array()) {
        for (const nlohmann::json& item : value) add_leaves(fields, item, field);
        return;
    }
    using enum input::Field::Kind;
    field.kind = value.is_number_integer() ? integer : value.is_number() ? real : text;
    field.value = value.is_string() ? value.get<std::string>() : value.dump();
    fields.push_back(std::move(field));
}

}  // namespace

std::vector<std::string_view> words_of(std::string_view text) {
    constexpr std::string_view separators = " \t\r\n,[]";
    std::vector<std::string_view> words;
    for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != text.npos;
         at += words.back().size())
        words.push_back(text.substr(at, text.find_first_of(separators, at) - at));
    return words;
}

std::optional<std::int64_t> integer_in(std::string_view word) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number)
                                                                    : std::nullopt;
}

input::Fields fields_by_layout(std::string_view text, std::string_view names) {
    const std::vector<std::string_view> name_lines = lines_of(names);
    input::Fields fields;
    int line = 0;
    for (const std::string_view row : lines_of(text)) {
        const std::vector<std::string_view> words = words_of(row);
        const std::vector<std::string_view> known =
            words_of(names.empty() ? "" : name_lines[line > 0 ? 1 : 0]);
        for (std::size_t column = 0; column < words.size(); ++column) {
            input::Field& field = fields.emplace_back();
            const bool stands_apart = column < known.size() || (line == 0 && column < 4);
            field.site = (line == 0 ? 10 : 20) + (stands_apart ? 1 + static_cast<int>(column) : 0);
            field.kind =
                integer_in(words[column]) ? input::Field::Kind::integer : input::Field::Kind::text;
            field.line = line;
            field.value = words[column];
            if (column < known.size()) field.name = known[column];
        }
        ++line;
    }
    return fields;
}

input::Fields fields_of_arguments(std::string_view text, const FunctionInfo& function) {
    constexpr std::size_t most_columns = 3;
    input::Fields fields;
    const std::vector<std::string_view> lines = lines_of(text);
    for (std::size_t nth = 0; nth < std::min(lines.size(), function.parameters.size()); ++nth) {
        const auto value = nlohmann::json::parse(lines[nth], nullptr, false);
        const std::string& name = function.parameters[nth];
        const int site = 10 * static_cast<int>(nth + 1);
        add_leaves(fields, value, {.site = site, .line = site, .name = name});
        if (!value.is_array()) continue;
        add_leaves(fields, value.size(),
                   {.site = site + 1, .line = site + 1, .name = formatted("len({})", name)});
        for (const nlohmann::json& row : value) {
            for (int column = 0;
                 row.is_array() && column < static_cast<int>(std::min(row.size(), most_columns));
                 ++column)
                add_leaves(fields, row[column],
                           {.site = site + 2 + column,
                            .line = site + 2,
                            .name = formatted("{}[i][{}]", name, column)});
        }
    }
    return fields;
}

}  // namespace unstuck::judge

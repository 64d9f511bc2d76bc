#include "report/function_sections.hpp"

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "report/words.hpp"

namespace unstuck::report {
namespace {

// JSON with a blank after each comma, as the sites write it.
std::string with_blanks(std::string_view json, std::size_t most_characters = 4096) {
    std::string text;
    bool is_quoted = false;
    for (std::size_t at = 0; at < std::min(json.size(), 4 * most_characters); ++at) {
        text += json[at];
        if (json[at] == '\\' && at + 1 < json.size())
            text += json[++at];
        else if (json[at] == '"')
            is_quoted = !is_quoted;
        else if (json[at] == ',' && !is_quoted)
            text += ' ';
    }
    return printable(trimmed(text), most_characters);
}

}  // namespace

Text reference_names(const judge::FunctionInfo& function) {
    std::vector<std::string> names;
    names.reserve(function.references.size());
    for (const std::string& path : function.references)
        names.push_back(printable(path.substr(path.rfind('/') + 1)));
    return {joined(names, " and "), joined(names, ", ")};
}

std::string named_arguments(std::string_view input, const judge::FunctionInfo& function) {
    constexpr std::size_t most_line_bytes = 72;
    std::vector<std::string> named;
    for (const std::string_view line : lines_of(input))
        named.push_back(printable(function.parameters.at(named.size())) + " = " +
                        with_blanks(line));
    const std::string one_line = joined(named, ", ");
    return (one_line.size() <= most_line_bytes ? one_line : joined(named, "\n")) + "\n";
}

std::vector<Section> argument_sections(const judge::Counterexample& failure,
                                       const judge::FunctionInfo& function) {
    const std::string& input = failure.trial.test.input;
    std::vector<std::string> values;
    for (const std::string_view line : lines_of(input)) values.push_back(with_blanks(line));
    return {{Section::Kind::listing,
             Help::input,
             {"Failing input", "반례"},
             verbatim(named_arguments(input, function))},
            {Section::Kind::listing,
             Help::input,
             {"To paste into the site's test box", "사이트의 테스트 케이스에 붙여 넣으려면"},
             verbatim(joined(values, function.takes_lines ? "\n" : ", ") + "\n")}};
}

std::vector<Section> return_sections(const judge::Counterexample& failure,
                                     const judge::FunctionInfo& function) {
    constexpr std::size_t most_characters = 300;

    const auto& [test, run, verdict] = failure.trial;
    std::vector<Section> sections;
    const auto add_value = [&](const Text& heading, std::string_view json) {
        if (!json.empty())
            sections.push_back({Section::Kind::value, Help::answer, heading,
                                verbatim(with_blanks(json, most_characters))});
    };
    const auto add_listing = [&](const Text& heading, std::string_view text) {
        if (!trimmed(text).empty())
            sections.push_back({Section::Kind::listing, Help::answer, heading,
                                verbatim(debugging_excerpt(trimmed(text)))});
    };
    add_value({"Yours", "반환값"}, run.output);
    const bool is_given = test.origin == judge::Origin::sample ||
                          test.origin == judge::Origin::test || function.references.empty();
    add_value(is_given ? Text{"Right answer", "정답"} : reference_names(function), test.answer);
    add_listing({"It printed", "출력한 내용"}, run.printed);
    add_listing(verbatim("stderr"), run.errors);
    return sections;
}

}  // namespace unstuck::report

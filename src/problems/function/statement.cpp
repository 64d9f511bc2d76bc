#include "problems/function/statement.hpp"

#include <algorithm>
#include <cctype>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"

namespace unstuck::functions {
namespace {

using Lines = std::vector<std::string>;
using Row = std::vector<std::string>;

struct Table {
    std::size_t line;
    std::vector<Row> rows;  // the first names the columns
};

// In lower case, and without blanks or the marks that headings come with.
std::string heading_key(std::string_view line) {
    std::string key;
    for (const char byte : line) {
        if (std::string_view(" \t[]:#*<>.").find(byte) == std::string_view::npos)
            key += static_cast<char>(std::tolower(static_cast<unsigned char>(byte)));
    }
    return key;
}

bool is_heading(std::string_view line, std::initializer_list<std::string_view> starts) {
    constexpr std::size_t most_further_bytes = 15;
    const std::string key = heading_key(line);
    return std::ranges::any_of(starts, [&](std::string_view start) {
        return key.starts_with(start) && key.size() <= start.size() + most_further_bytes;
    });
}

bool starts_examples(std::string_view line) {
    return is_heading(line, {"입출력예", "예제입출력", "예제1", "example"});
}

bool names_answer(std::string_view cell) {
    const std::string key = heading_key(cell);
    return key == "result" || key == "return" || key == "answer" || key == "output" ||
           key == "출력" || key == "결과" || key == "results";
}

// Some statements have their rows between bars, outside any table.
std::string without_bars(std::string_view line) {
    if (line.size() < 2 || line.front() != '|' || line.back() != '|') return std::string(line);
    if (line.find_first_not_of("|-: ") == line.npos) return "";
    return replaced(std::string(line.substr(1, line.size() - 2)), "|", "\t");
}

// Editors and chat programs turn tabs into blanks.
Row cells_of(std::string_view line, std::string_view separator) {
    Row cells;
    for (line = trimmed(line); !line.empty();) {
        const std::size_t end = std::min(line.find(separator), line.size());
        cells.emplace_back(trimmed(line.substr(0, end)));
        line = trimmed(line.substr(end));
    }
    return cells;
}

std::vector<Table> tables_in(const Lines& lines, std::string_view separator) {
    std::vector<Table> tables;
    bool is_open = false;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (lines[at].empty()) continue;
        Row cells = cells_of(lines[at], separator);
        const bool is_row = cells.size() > 1;
        if (is_row && (!is_open || cells == tables.back().rows[0] ||
                       (lines[at - 1].empty() && cells.size() != tables.back().rows[0].size())))
            tables.push_back({at, {}});
        if (is_row) tables.back().rows.push_back(std::move(cells));
        is_open = is_row;
    }
    std::erase_if(tables, [](const Table& table) { return table.rows.size() < 2; });
    return tables;
}

// A table may have a row for each parameter, under a heading row or without one.
void stand_upright(Table& table) {
    std::vector<Row>& rows = table.rows;
    if (!names_answer(rows.back()[0]) || names_answer(rows[0].back())) return;
    const Value corner = parse_loosely(rows[0][1]);
    if (corner.is_string() && corner == rows[0][1]) rows.erase(rows.begin());
    std::vector<Row> columns(rows[0].size());
    for (const Row& row : rows) {
        for (std::size_t at = 0; at < std::min(row.size(), columns.size()); ++at)
            columns[at].push_back(row[at]);
    }
    rows = std::move(columns);
}

void drop_explanations(Table& table) {
    const std::size_t kept = table.rows[0].size() - 1;
    if (kept < 2 || !holds_any(heading_key(table.rows[0].back()), {"설명", "비고", "explanation"}))
        return;
    for (Row& row : table.rows) row.resize(std::min(row.size(), kept));
}

// The first table under the examples' heading, with any others that have its columns.
std::vector<Row> example_rows(std::vector<Table> tables, std::size_t heading) {
    for (Table& table : tables) {
        stand_upright(table);
        drop_explanations(table);
    }
    const auto has_answers = [](const Table& table) { return names_answer(table.rows[0].back()); };
    auto first = std::ranges::find_if(tables, [&](const Table& table) {
        return table.line >= heading && (table.line <= heading + 4 || has_answers(table));
    });
    if (first == tables.end()) first = std::ranges::find_if(tables, has_answers);
    if (first == tables.end()) return {};
    std::vector<Row> rows = first->rows;
    for (auto other = first + 1; other != tables.end(); ++other) {
        if (other->rows[0] == rows[0])
            rows.insert(rows.end(), other->rows.begin() + 1, other->rows.end());
    }
    if (const std::string key = heading_key(rows[0][0]);
        key == "no" || key == "번호" || key == "예제" || key.empty()) {
        for (Row& row : rows) row.erase(row.begin());
    }
    return rows;
}

// Follows brackets and quotes through a text.
struct Nesting {
    int depth = 0;
    bool is_quoted = false;
    bool is_escaped = false;

    void pass(char byte) {
        is_quoted ^= byte == '"' && !is_escaped;
        is_escaped = byte == '\\' && !is_escaped;
        if (!is_quoted) depth += byte == '[' ? 1 : byte == ']' ? -1 : 0;
    }
};

// Parts `nums = [2,7], target = 9` at the commas outside brackets and quotes.
Row assignments_in(std::string_view text) {
    Row parts(1);
    Nesting nesting;
    for (const char byte : text) {
        nesting.pass(byte);
        if (byte == ',' && nesting.depth == 0 && !nesting.is_quoted) {
            parts.emplace_back();
        } else {
            parts.back() += byte;
        }
    }
    return parts;
}

int open_brackets(std::string_view text) {
    Nesting nesting;
    for (const char byte : text) nesting.pass(byte);
    return nesting.depth;
}

// What follows "Input:" on this line, and on the next ones while it is unfinished.
std::optional<std::string> labelled(const Lines& lines, std::size_t at,
                                    std::initializer_list<std::string_view> labels) {
    const std::size_t colon = lines[at].find(':');
    if (colon == std::string::npos ||
        std::ranges::count(labels, heading_key(lines[at].substr(0, colon))) == 0)
        return std::nullopt;
    std::string text(trimmed(std::string_view(lines[at]).substr(colon + 1)));
    const auto is_unfinished = [&] {
        return text.empty() || text.ends_with('=') || text.ends_with(',') ||
               (open_brackets(text) > 0);
    };
    while (is_unfinished() && ++at < lines.size()) text += trimmed(lines[at]);
    return text;
}

std::vector<Row> labelled_rows(const Lines& lines) {
    std::vector<Row> rows(1);
    Row row;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (const auto input = labelled(lines, at, {"input", "입력"})) {
            row = assignments_in(*input);
            rows[0].assign(row.size() + 1, "");
            for (std::size_t nth = 0; nth < row.size(); ++nth) {
                const std::size_t sign = row[nth].find_first_of("=\"[");
                if (sign == std::string::npos || row[nth][sign] != '=') continue;
                rows[0][nth] = trimmed(row[nth].substr(0, sign));
                row[nth] = trimmed(row[nth].substr(sign + 1));
            }
        } else if (const auto output = labelled(lines, at, {"output", "출력"});
                   output && !row.empty()) {
            row.push_back(*output);
            rows.push_back(std::exchange(row, {}));
        }
    }
    return rows.size() > 1 ? rows : std::vector<Row>{};
}

// "캐시크기(cacheSize)" names cacheSize.
std::string parameter_named(std::string_view cell, std::size_t column) {
    const auto is_letter = [](unsigned char byte) { return std::isalpha(byte) || byte == '_'; };
    const auto start = std::ranges::find_if(cell, is_letter);
    const auto end = std::find_if_not(start, cell.end(), [&](unsigned char byte) {
        return is_letter(byte) || std::isdigit(byte);
    });
    return start == end ? formatted("arg{}", column + 1) : std::string(start, end);
}

// One cell that is a string with no quotes makes strings of those like 123 in its column.
std::vector<Value> column_values(const std::vector<Row>& rows, std::size_t column) {
    std::vector<Value> values;
    for (std::size_t row = 1; row < rows.size(); ++row)
        values.push_back(parse_loosely(rows[row][column]));
    if (std::ranges::none_of(values, &Value::is_string)) return values;
    for (std::size_t row = 1; row < rows.size(); ++row) {
        if (values[row - 1].is_number()) values[row - 1] = rows[row][column];
    }
    return values;
}

void add_examples(const std::vector<Row>& rows, Statement& statement) {
    const std::size_t columns = rows[0].size();
    for (std::size_t row = 1; row < rows.size(); ++row) {
        if (rows[row].size() == columns && columns > 1) continue;
        throw Failure(
            say("{0}: example {1} has {2} cells, but the table has {3} columns; copy the whole "
                "table from the page again",
                "{0}: {1}번째 예제는 칸이 {2}개인데 표의 열은 {3}개입니다. 페이지에서 표 전체를 "
                "다시 복사하세요",
                printable(statement.name), row, rows[row].size(), columns));
    }
    statement.examples.resize(rows.size() - 1);
    for (std::size_t column = 0; column < columns; ++column) {
        const bool is_answer = column + 1 == columns;
        if (!is_answer) statement.parameters.push_back(parameter_named(rows[0][column], column));
        auto example = statement.examples.begin();
        for (Value& value : column_values(rows, column)) {
            (is_answer ? example->answer : example->arguments.emplace_back()) = std::move(value);
            ++example;
        }
    }
}

void add_prose(const Lines& lines, Statement& statement) {
    Lines* part = &statement.description;
    for (const std::string& line : lines) {
        const std::string key = heading_key(line);
        if (is_heading(line, {"테스트케이스구성", "출력형식"}) || key.starts_with("follow") ||
            (holds_any(key, {"정확성테스트", "효율성테스트"}) && key.ends_with("제한사항")) ||
            starts_examples(line) || line.starts_with("출처")) {
            part = nullptr;  // the limits of a part of the tests are not the problem's
        } else if (is_heading(line,
                              {"제한사항", "제한조건", "재한사항", "입력형식", "constraints"}) ||
                   key.ends_with("제한사항")) {
            if (statement.limits.empty() || part != nullptr) part = &statement.limits;
        } else if (part != nullptr && !line.empty() && line.find('\t') == std::string::npos) {
            part->push_back(line);
        }
    }
}

std::optional<ValueType> column_type(const Statement& statement, auto value_of) {
    std::vector<const Value*> values;
    values.reserve(statement.examples.size());
    for (const Example& example : statement.examples) values.push_back(value_of(example));
    return common_type(values);
}

}  // namespace

std::optional<ValueType> Statement::type_of(std::size_t parameter) const {
    return column_type(*this,
                       [&](const Example& example) { return &example.arguments[parameter]; });
}

std::optional<ValueType> Statement::answer_type() const {
    return column_type(*this, [](const Example& example) { return &example.answer; });
}

Statement read_statement(std::string name, std::string_view text) {
    Statement statement{std::move(name)};
    const std::string plain = replaced(replaced(std::string(text), "\u00A0", " "), "\u200B", "");
    Lines lines;
    for (const std::string_view line : lines_of(plain))
        lines.push_back(without_bars(trimmed(line)));
    const auto heading =
        static_cast<std::size_t>(std::ranges::find_if(lines, starts_examples) - lines.begin());

    std::vector<Row> rows = labelled_rows(lines);
    for (const std::string_view separator : {"\t", "  "}) {
        std::vector<Row> table = example_rows(tables_in(lines, separator), heading);
        if (!table.empty() && (rows.empty() || names_answer(table[0].back()))) {
            rows = std::move(table);
            break;
        }
    }
    if (rows.empty()) {
        throw Failure(say(
            "{0}: there is no table of examples in it; copy the statement together with the "
            "table under \"입출력 예\", or with its `Input:` and `Output:` lines",
            "{0}: 입출력 예 표가 없습니다. \"입출력 예\" 아래의 표나 `Input:`, `Output:` 줄까지 "
            "함께 복사하세요",
            printable(statement.name)));
    }
    add_examples(rows, statement);
    add_prose(lines, statement);
    constexpr std::size_t most_title_bytes = 120;
    if (!statement.description.empty() && statement.description[0].size() <= most_title_bytes &&
        !is_heading(statement.description[0], {"문제설명"}))
        statement.title = statement.description[0];
    return statement;
}

Arguments arguments_in(std::string_view text, const Statement& statement) {
    const std::vector<std::string>& names = statement.parameters;
    Arguments arguments = arguments_from(text).value_or(Arguments{});
    if (arguments.size() != names.size()) {
        arguments.clear();
        const bool is_by_line = lines_of(trimmed(text)).size() == names.size();
        for (const std::string& part :
             assignments_in(replaced(std::string(trimmed(text)), "\n", is_by_line ? "," : " "))) {
            const std::size_t sign = part.find_first_of("=\"'[");
            const bool is_named = sign != std::string::npos && part[sign] == '=';
            if (!trimmed(part).empty())
                arguments.push_back(parse_loosely(part.substr(is_named ? sign + 1 : 0)));
        }
    }
    if (arguments.size() != names.size()) {
        throw Failure(say("it has {0}, but the function takes {1}: write one JSON value a line",
                          "값이 {2}개인데 함수의 인자는 {1}입니다. 한 줄에 JSON 값을 하나씩 쓰세요",
                          counted(std::ssize(arguments), "value"), joined(names, ", "),
                          arguments.size()));
    }
    for (std::size_t nth = 0; nth < names.size(); ++nth) {
        const std::optional<ValueType> type = statement.type_of(nth);
        if (!type || fits(arguments[nth], *type)) continue;
        throw Failure(say("{0} must be of type {1}, not {2}",
                          "{0}의 타입은 {1}이어야 하는데 값이 {2}입니다", names[nth],
                          type_name(*type), printable(compact(arguments[nth]), 40)));
    }
    return arguments;
}

}  // namespace unstuck::functions

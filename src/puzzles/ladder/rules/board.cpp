#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "base/format.hpp"
#include "base/huge_pages.hpp"
#include "base/number_reader.hpp"
#include "puzzles/ladder/rules/reading_order.hpp"
#include "unstuck/ladder.hpp"

namespace unstuck::ladder {
namespace {

Field lines_field(Limits limits) {
    return {"N", "N", 2, limits == Limits::official ? official_lines : accepted_lines};
}
Field rows_field(Limits limits) {
    return {"H", "H", 1, limits == Limits::official ? official_rows : accepted_rows};
}
constexpr Field rung_count_field{"M", "M", 0, accepted_rungs};
Field row_field(int rows) { return {"row", "행", 1, rows}; }
Field line_field(int lines) { return {"line", "세로선", 1, lines - 1}; }

Text clash_cause(Rung later, Rung earlier) {
    if (later == earlier) {
        return say("rung {0} {1} is repeated", "가로선({0} {1})이 중복됩니다", later.row + 1,
                   later.line + 1);
    }
    return say("rung {0} {1} touches rung {0} {2}",
               "가로선({0} {1})이 가로선({0} {2})과 맞닿습니다", later.row + 1, later.line + 1,
               earlier.line + 1);
}

// Carries the two rungs, so that the parser can look up their lines.
struct RungClash : InputError {
    RungClash(Rung first, Rung second)
        : InputError(clash_cause(second, first)), rungs{first, second} {}
    std::array<Rung, 2> rungs;
};

[[noreturn]] void fail_at_clash(NumberReader& reader, const RungClash& clash, int lines, int rows) {
    const auto read_until = [&](Rung one, Rung other) {
        while (true) {
            const Rung rung{reader.read(row_field(rows)) - 1, reader.read(line_field(lines)) - 1};
            if (rung == one || rung == other) return rung;
        }
    };
    reader.rewind_to_pairs();
    const Rung earlier = read_until(clash.rungs[0], clash.rungs[1]);
    const std::int64_t earlier_line = reader.line();
    const Rung later = earlier == clash.rungs[0] ? clash.rungs[1] : clash.rungs[0];
    read_until(later, later);
    reader.fail(clash_cause(later, earlier) +
                say(" (see line {0})", " ({0}번째 줄 참고)", earlier_line));
}

}  // namespace

Board::Board(int lines, int rows, std::vector<Rung> rungs)
    : lines_(lines), rows_(rows), rungs_(std::move(rungs)) {
    lines_field(Limits::accepted).check(lines);
    rows_field(Limits::accepted).check(rows);
    rung_count_field.check(std::ssize(rungs_));
    for (const Rung& rung : rungs_) {
        if (rung.row >= 0 && rung.row < rows && rung.line >= 0 && rung.line < lines - 1) continue;
        row_field(rows).check(rung.row + 1LL);
        line_field(lines).check(rung.line + 1LL);
    }
    sort_into_reading_order(rungs_, lines, rows);
    const auto clash = std::ranges::adjacent_find(rungs_, [](Rung left, Rung right) {
        return left.row == right.row && right.line - left.line < 2;
    });
    if (clash != rungs_.end()) throw RungClash(clash[0], clash[1]);
}

Board parse(std::string_view text, const ParseOptions& options) {
    NumberReader reader(text, options, 3);
    const int lines = reader.read(lines_field(options.limits));
    const int count = reader.read(rung_count_field);
    const int rows = reader.read(rows_field(options.limits));
    reader.expect_pairs(count);

    std::vector<Rung> rungs;
    reserve_on_huge_pages(rungs, count);
    reader.read_pairs(count, row_field(rows), line_field(lines),
                      [&](int row, int line) { rungs.push_back({row - 1, line - 1}); });
    reader.expect_end();
    try {
        return {lines, rows, std::move(rungs)};
    } catch (const RungClash& clash) {
        fail_at_clash(reader, clash, lines, rows);
    }
}

}  // namespace unstuck::ladder

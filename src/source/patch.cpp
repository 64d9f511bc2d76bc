#include "source/patch.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "base/format.hpp"
#include "base/tokens.hpp"
#include "base/unicode.hpp"

namespace unstuck {
namespace {

using Lines = std::vector<std::string_view>;

struct Change {
    char sign;  // ' ', '-' or '+'
    std::string_view line;
};

// Each with its line feed.
Lines whole_lines(std::string_view text) {
    Lines lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

// By the longest common subsequence of what lies between the equal starts and the equal ends.
std::vector<Change> diff(const Lines& before, const Lines& after) {
    const std::size_t head = std::ranges::mismatch(before, after).in1 - before.begin();
    const std::size_t tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head)
            .first -
        before.rbegin();
    const auto left = std::span(before).subspan(head, before.size() - head - tail);
    const auto right = std::span(after).subspan(head, after.size() - head - tail);
    std::vector common(left.size() + 1, std::vector<int>(right.size() + 1));
    for (std::size_t from = left.size(); from-- > 0;) {
        for (std::size_t to = right.size(); to-- > 0;) {
            common[from][to] = left[from] == right[to]
                                   ? common[from + 1][to + 1] + 1
                                   : std::max(common[from + 1][to], common[from][to + 1]);
        }
    }
    std::vector<Change> changes;
    for (const std::string_view line : std::span(before).first(head))
        changes.push_back({' ', line});
    for (std::size_t from = 0, to = 0; from < left.size() || to < right.size();) {
        if (from < left.size() && to < right.size() && left[from] == right[to]) {
            changes.push_back({' ', left[from++]});
            ++to;
        } else if (to == right.size() ||
                   (from < left.size() && common[from + 1][to] >= common[from][to + 1])) {
            changes.push_back({'-', left[from++]});
        } else {
            changes.push_back({'+', right[to++]});
        }
    }
    for (const std::string_view line : std::span(before).last(tail)) changes.push_back({' ', line});
    return changes;
}

// The bytes of the edited file. A new line ends as the last old one before it does.
std::string as_saved(const Source& source, std::string_view edited) {
    constexpr std::string_view mark = "\uFEFF";
    std::string storage;
    std::string_view rest = as_utf8(source.bytes, storage);
    std::string text(rest.starts_with(mark) ? mark : "");
    std::string_view ending = holds_any(rest, {"\r\n"}) ? "\r\n" : "\n";
    for (const auto& [sign, line] : diff(whole_lines(source.text), whole_lines(edited))) {
        if (sign != '+') {
            const std::string_view old_line = take_line(rest);
            if (old_line.end() != rest.begin()) ending = {old_line.end(), rest.begin()};
        }
        if (sign != '-')
            text += line.ends_with('\n')
                        ? formatted("{}{}", line.substr(0, line.size() - 1), ending)
                        : line;
    }
    return encoded_like(text, source.bytes);
}

// With no context lines: they might be in an encoding that JSON cannot carry.
std::string hunks_of(const std::vector<Change>& changes) {
    std::string hunks;
    std::size_t old_line = 0;
    std::size_t new_line = 0;
    for (std::size_t at = 0; at < changes.size(); ++at, ++old_line, ++new_line) {
        std::string body;
        std::size_t removed = 0;
        std::size_t added = 0;
        for (; at < changes.size() && changes[at].sign != ' '; ++at) {
            const auto& [sign, line] = changes[at];
            ++(sign == '-' ? removed : added);
            body += formatted("{}{}{}", sign, line,
                              line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
        }
        if (body.empty()) continue;
        hunks += formatted("@@ -{},{} +{},{} @@\n{}", old_line + (removed > 0 ? 1 : 0), removed,
                           new_line + (added > 0 ? 1 : 0), added, body);
        old_line += removed;
        new_line += added;
    }
    return hunks;
}

}  // namespace

std::string patch_for(const Source& source, std::string_view edited) {
    std::string name = printable(source.name.substr(source.name.rfind('/') + 1));
    if (holds_any(name, {" "})) name += '\t';  // or `patch` would end the name at its first blank
    const std::string bytes = as_saved(source, edited);
    return formatted("--- {0}\n+++ {0}\n{1}", name,
                     hunks_of(diff(whole_lines(source.bytes), whole_lines(bytes))));
}

std::string changed_lines(std::string_view before, std::string_view after) {
    std::string shown;
    for (const auto& [sign, line] : diff(lines_of(before), lines_of(after))) {
        if (sign != ' ') shown += formatted("{}{}\n", sign, line);
    }
    return shown;
}

}  // namespace unstuck

// What a Shape asks of its walker, and what comes back: one reply for each request.
//
// A *site* is one read in the walker, such as a line of a validator. A *field* is one value read.
#pragma once

#include <cstdint>
#include <string>

#include <vector>

namespace unstuck::input {

// How a site picks its values, or a text its letters.
enum class Choice : std::uint8_t {
    least,
    most,
    random,
    tiny,   // within `argument` + 1 of zero
    small,  // from zero up to `argument`
    edge,   // at or next to either end
    fixed,  // `argument`
    most_once,
    rising,
    falling,
    distinct,
    above_previous,  // these three follow the last number read at any site
    below_previous,
    previous_less_one,
    seen,               // one of `words`
    unlike_previous,    // random, but no loop of a graph
    ahead_of_previous,  // by one, and by one more each time that `rising` would wrap
    share,              // the greatest value or length, divided by `argument`
};

struct Rule {
    int site = 0;
    Choice choice = Choice::tiny;
    std::int64_t argument = 0;
    bool is_size = false;  // a number that says how much follows; or a text at its longest
    int length_site = 0;   // a text is as long as this site's number; if negative, that long
    std::string letters{};
    std::vector<std::string> words{};

    void visit(auto& stream) {
        stream(site, choice, argument, is_size, length_site, letters, words);
    }
};

struct Field {
    enum class Kind : std::uint8_t { integer, real, text };

    int site = 0;
    Kind kind = Kind::integer;
    std::int64_t low = 0;  // of a text's length
    std::int64_t high = 0;
    int line = 0;
    int source = -1;  // its index in the tape that it came from
    std::string value{};
    std::string name{};  // as the walker calls it; may be empty

    void visit(auto& stream) { stream(site, kind, low, high, line, source, value, name); }
};

enum class Mode : std::uint8_t {
    trace,  // check `text`
    make,  // take values from `tape`, clamped to their ranges, and from the rules where it has none
    probe,  // the same, but failed checks and lower bounds are ignored
};

// Which fields a reply lists. A listed field takes some 40 bytes for two of input.
enum class Listing : std::uint8_t { none, line_starts, all };

struct Request {
    Mode mode = Mode::make;
    std::vector<Rule> rules{};
    std::vector<Field> tape{};
    std::string text{};
    std::uint64_t seed = 0;
    std::uint64_t most_bytes = 4000;
    Listing listing = Listing::all;

    void visit(auto& stream) { stream(mode, rules, tape, text, seed, most_bytes, listing); }
};

struct Reply {
    enum class Status : std::uint8_t { crashed, malformed, too_long, failed_check, valid };

    Status status = Status::crashed;
    int lines = 0;            // read to their ends
    std::int64_t checks = 0;  // passed
    std::int64_t gap = 0;     // right side less left side of the comparison that failed
    std::string text{};
    std::vector<Field> fields{};

    [[nodiscard]] bool is_valid() const { return status == Status::valid; }
    void visit(auto& stream) { stream(status, lines, checks, gap, text, fields); }
};

}  // namespace unstuck::input

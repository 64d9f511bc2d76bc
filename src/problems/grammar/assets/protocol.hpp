// How the judge talks to a validator that is compiled against the stand-in testlib.h. A list of
// requests goes to its standard input, and one reply for each comes back.
//
// A *site* is a read in the validator's source, known by its line. A *field* is one value read.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace unstuck::grammar {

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
    seen,  // one of `words`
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

    void visit(auto& stream) { stream(site, kind, low, high, line, source, value); }
};

enum class Mode : std::uint8_t {
    trace,  // check `text`
    make,  // take values from `tape`, clamped to their ranges, and from the rules where it has none
    probe,  // the same, but failed checks and lower bounds are ignored
};

struct Request {
    Mode mode = Mode::make;
    std::vector<Rule> rules{};
    std::vector<Field> tape{};
    std::string text{};
    std::uint64_t seed = 0;
    std::uint64_t most_bytes = 4000;
    bool lists_fields = true;

    void visit(auto& stream) { stream(mode, rules, tape, text, seed, most_bytes, lists_fields); }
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

// Both ends are on one machine, so numbers travel as they lie in memory.
struct Writer {
    std::string bytes{};

    void operator()(auto&... values) { (put(values), ...); }

    template <class Value>
    void put(Value& value) {
        if constexpr (std::is_scalar_v<Value>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (requires { value.size(); }) {
            auto size = static_cast<std::uint32_t>(value.size());
            put(size);
            if constexpr (std::is_same_v<Value, std::string>) {
                bytes += value;
            } else {
                for (auto& item : value) put(item);
            }
        } else {
            value.visit(*this);
        }
    }
};

// Safe on any bytes: what is missing keeps its default.
struct Reader {
    std::string_view rest;

    void operator()(auto&... values) { (take(values), ...); }

    template <class Value>
    void take(Value& value) {
        if constexpr (std::is_scalar_v<Value>) {
            if (rest.size() >= sizeof value)
                rest.copy(reinterpret_cast<char*>(&value), sizeof value);
            rest.remove_prefix(rest.size() >= sizeof value ? sizeof value : rest.size());
        } else if constexpr (requires { value.size(); }) {
            std::uint32_t size = 0;
            take(size);
            if constexpr (std::is_same_v<Value, std::string>) {
                value = rest.substr(0, size);
                rest.remove_prefix(value.size());
            } else {
                while (size-- > 0 && !rest.empty()) take(value.emplace_back());
            }
        } else {
            value.visit(*this);
        }
    }
};

}  // namespace unstuck::grammar

// Which inputs a bundle's validators allow.
#pragma once

#include "input/shape.hpp"
#include "problems/helpers.hpp"

namespace unstuck::problems {

class Validators {
public:
    // Why an input is illegal: a clause that names the validator, and the validator's own words.
    struct Objection {
        Text cause;
        std::string words;
    };
    using Objections = std::vector<std::optional<Objection>>;

    Validators(const Bundle& bundle, Helpers& helpers) : bundle_(bundle), helpers_(helpers) {}

    // Whether any of them runs here.
    bool can_check();
    // What the stand-in allows is legal, unless `is_strict`. A refusal is the real header's to
    // confirm, where there is one.
    Objections objections(std::span<const std::string_view> inputs, bool is_strict = false);

    // A pasted input, laid out as they want it. Throws Failure when it is illegal even so.
    std::string tidied(std::string_view text);

    // The first validator that uses testlib.h, as a walker; empty when there is none that compiles
    // against the stand-in.
    input::Walker walker();
    // Says so, in the second case.
    std::optional<Remark> caveat();

private:
    [[nodiscard]] const Code* walkable() const;
    std::optional<Objection> objection_of(const Code& code, Helper& helper, std::string_view input);
    std::vector<input::Reply> walk(Helper& helper, std::vector<input::Request> requests);

    const Bundle& bundle_;
    Helpers& helpers_;
    int time_outs_ = 0;
};

// Without a byte order mark, carriage returns or blanks at the ends of lines, and with a last line
// feed.
std::string tidied_input(std::string_view text);

}  // namespace unstuck::problems

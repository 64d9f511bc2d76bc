// A bundle's programs, each built when it is first needed.
#pragma once

#include "problems/toolchain.hpp"

namespace unstuck::problems {

enum class Build {
    reference,
    plain,     // with the real testlib.h, if it wants one
    stand_in,  // only for code that uses testlib.h
};

class Helpers {
public:
    using Wish = std::pair<const Code*, Build>;

    Helpers(const Bundle& bundle, Toolchain& toolchain) : bundle_(bundle), toolchain_(toolchain) {}

    // Side by side.
    void build(const std::vector<Wish>& wishes);
    const Built& built(const Code& code, Build how);
    // With the stand-in where that compiles, since the real header takes many times as long.
    const Built& generator(const Code& code);

    [[nodiscard]] Toolchain& toolchain() const { return toolchain_; }
    // Whether installing something might give better tests than these helpers have made.
    [[nodiscard]] bool lacks_tool() const;

private:
    const Bundle& bundle_;
    Toolchain& toolchain_;
    std::map<Wish, Built> built_;
};

// The quickest build that may do for a generator or a validator.
Build quickest_build(const Code& code);

}  // namespace unstuck::problems

// Source text that an editor or Visual Studio takes, and an online judge's compiler does not.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "source/remark.hpp"
#include "source/source.hpp"

namespace unstuck {

struct Mended {
    std::string text;  // line for line as before
    std::vector<Remark> habits;
};

Mended mend_habits(std::string_view text, Syntax syntax);

// The cause of a compile error, where the compiler's own words hide it.
std::vector<Remark> compile_error_remarks(const Source& source, std::string_view complaints);

}  // namespace unstuck

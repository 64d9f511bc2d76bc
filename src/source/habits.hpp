// Source text that an editor or Visual Studio takes, and an online judge's compiler does not.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <functional>
#include <optional>
#include "source/remark.hpp"
#include "source/source.hpp"

namespace unstuck {

struct Mended {
    std::string text;  // line for line as before
    std::vector<Remark> habits;
};

Mended mend_habits(std::string_view text, Syntax syntax);

// Text that only an editor or another compiler would take is judged on its logic. So when `build`
// complains of a source with such habits, they go to `mended` and it is called again, to build the
// mended text. Returns the first complaints, unless a build succeeds.
std::optional<std::string> build_forgiving_habits(
    const Source& source, std::vector<Remark>& mended,
    const std::function<std::optional<std::string>()>& build);

// The cause of a compile error, where the compiler's own words hide it.
std::vector<Remark> compile_error_remarks(const Source& source, std::string_view complaints);

}  // namespace unstuck

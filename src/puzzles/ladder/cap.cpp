#include "puzzles/ladder/cap.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/tokens.hpp"
#include "base/unicode.hpp"
#include "unstuck/ladder.hpp"

namespace unstuck::ladder {

PuzzleOption cap_option() {
    return {"--max-added",
            "K|any",
            {"the most rungs that may be added (default 3)",
             "추가할 수 있는 가로선의 최대 개수 (기본값 3)"}};
}

int cap_from(const Settings& settings) {
    const auto given = settings.find(cap_option().name);
    if (given == settings.end()) return official_cap;
    if (given->second == "any") return no_cap;
    if (const std::optional<std::int64_t> cap = whole_number(given->second)) {
        return static_cast<int>(std::min<std::int64_t>(*cap, no_cap));
    }
    throw Failure(say("--max-added takes a whole number or \"any\", not \"{0}\"",
                      "--max-added에는 0 이상의 정수나 \"any\"를 주세요: \"{0}\"",
                      printable(given->second, 40)));
}

}  // namespace unstuck::ladder

// Watches a backtracking search and keeps a tree that is small enough to step through: all of a
// small search; of a large one the first calls at each depth and every way to a new best.
#pragma once

#include <array>
#include <optional>

#include "kit/picture/scene.hpp"

namespace unstuck {

using TracedChoice = std::array<int, 2>;

// What a call sees before it makes any choice.
struct Evaluation {
    enum class Kind { open, new_best, cut };

    Kind kind = Kind::open;
    int score = 0;
    int best = 0;    // what the score was compared with
    int reason = 0;  // for a cut, in the puzzle's own numbering
};

// A position that a search changes in place.
class TracedPosition {
public:
    virtual ~TracedPosition() = default;

    [[nodiscard]] virtual Evaluation examine(std::optional<int> best) const = 0;
    // The choice that follows `previous`, or the first one.
    [[nodiscard]] virtual std::optional<TracedChoice> next_choice(
        std::optional<TracedChoice> previous) const = 0;
    virtual void make(TracedChoice choice) = 0;
    virtual void undo(TracedChoice choice) = 0;

    [[nodiscard]] virtual Text name(TracedChoice choice) const = 0;
    // For a new best or a cut.
    [[nodiscard]] virtual Text remark(const Evaluation& evaluation) const = 0;
    [[nodiscard]] virtual Drawing draw(std::optional<TracedChoice> just_made) const = 0;
};

// Follows at most seven million calls, and leaves the position as it was.
SearchView trace_search(TracedPosition& position, const SearchOptions& options);

}  // namespace unstuck

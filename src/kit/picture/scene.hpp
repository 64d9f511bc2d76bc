// One description of a case and its play, from which the terminal text, the picture and the page
// are all made. Its size is bounded, however large the case.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "kit/picture/drawing.hpp"
#include "kit/rules.hpp"

namespace unstuck {

struct Frame {
    Text caption;
    Drawing drawing;
    Ink ink = Ink::plain;
    int call = 0;  // in a search, the entry of `SearchView::calls` that this frame is about
};

// One line of a search tree.
struct SearchCall {
    int depth;
    Text choice;
    Text result{};
    Ink ink = Ink::plain;
};

struct SearchView {
    Text title;
    std::vector<SearchCall> calls{};  // parents before children, in the order of the search
    std::vector<Frame> frames{};
};

struct LegendEntry {
    Figure sample;  // around the origin
    Text meaning;
};

struct Scene {
    std::string_view artwork{};  // an SVG file that defines the art of every Look
    Text task{};
    Drawing poster{};  // the whole play in one picture
    std::vector<LegendEntry> legend{};
    std::vector<std::vector<Text>> table{};  // the first row holds the headings
    std::vector<Frame> steps{};              // the start, the moves, and the verdict
    std::vector<Text> reasons{};             // why nothing better exists
    std::vector<Text> undrawn{};             // what the drawings of a large case leave out
    std::vector<Text> untold{};              // what its steps and its search leave out
    std::optional<SearchView> search{};
    bool stopped = false;  // the search ended without a proof

    [[nodiscard]] const Frame& verdict() const { return steps.back(); }
    [[nodiscard]] std::vector<Text> omissions() const;
};

struct SceneRequest {
    SearchOptions search{};
    const Plan* own_plan = nullptr;  // to explain instead of a best one
    bool with_search = false;
};

// The moves that a scene shows: the solver's, or the user's own with the referee's finding.
struct Play {
    Plan plan{};
    std::optional<Outcome> outcome{};  // empty for the user's own
    Replay replay{};

    [[nodiscard]] std::optional<int> answer() const {
        return outcome ? outcome->answer : std::nullopt;
    }
    [[nodiscard]] bool has_illegal_move() const { return replay.foul && replay.foul->move; }
    // The moves before the first illegal one.
    [[nodiscard]] std::size_t legal_moves() const {
        return has_illegal_move() ? *replay.foul->move : plan.size();
    }
};

Play choose_play(const Case& checked, const SceneRequest& request);

// Ends the steps with the verdict. `result` is a sentence on what the legal moves achieved.
void conclude(Scene& scene, const Play& play, const Text& result, Drawing drawing);

// One of the steps as the poster, with its caption as the verdict.
Scene single_step(Scene scene, std::size_t step);

// "1, 2, 3", counted from 1, and cut short after `most` of them.
std::string numbered_list(std::span<const int> items, std::size_t most);

}  // namespace unstuck

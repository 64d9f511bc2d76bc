// The scene of a repair: the board before and after, and the rungs one at a time.
#include "puzzles/ladder/picture/story.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/format.hpp"
#include "puzzles/ladder/picture/backtracking.hpp"
#include "puzzles/ladder/picture/painter.hpp"
#include "puzzles/ladder/picture/reasons.hpp"

namespace unstuck::ladder::picture {
namespace {

constexpr std::int64_t most_told_rungs = 40;
// Each told rung sends the tokens down the whole board again.
constexpr std::int64_t most_crossings = 400'000'000;

// The rungs that a scene adds, and what is known about their number.
struct Repair {
    std::vector<Rung> rungs{};
    std::optional<Rung> illegal{};
    std::optional<Outcome> uncapped{};  // set when the answer is proved
    bool past_cap = false;
};

Repair repair_for(const Board& board, const Play& play, const SceneRequest& request, int max_added,
                  int bound) {
    Repair repair{paired_moves<Rung>(play.plan)};
    if (play.has_illegal_move()) repair.illegal = repair.rungs[play.legal_moves()];
    repair.rungs.resize(play.legal_moves());
    if (play.answer()) repair.uncapped = play.outcome;
    if (play.answer() != no_plan) return repair;
    const Solution<Rung> more = look_past_cap(board, request.search, max_added, bound);
    return {more.moves, std::nullopt, static_cast<const Outcome&>(more), true};
}

std::vector<Rung> marked_rungs(const Board& board, const Repair& repair) {
    std::vector<Rung> marked = repair.rungs;
    if (repair.illegal && repair.illegal->line < board.lines()) {
        marked.insert(marked.begin(), *repair.illegal);
    }
    return marked;
}

Text home_text(const Descent& descent) {
    return say("Tokens that end on their own line: {0} of {1}.",
               "{1}개 중 {0}개가 제자리에 도착합니다.", with_commas(descent.tokens_home()),
               with_commas(std::ssize(descent.arrival)));
}

// A rung makes two tokens trade their endings: the lines where the two arrivals differ.
std::array<int, 2> traded_endings(const Descent& before, const Descent& after) {
    const auto& tokens = after.arrival;
    const int first = std::ranges::mismatch(tokens, before.arrival).in1 - tokens.begin();
    const int second = std::ranges::find(tokens, before.arrival[first]) - tokens.begin();
    return {first, second};
}

Text rung_text(Rung rung, std::array<int, 2> endings, const Descent& after) {
    const auto& tokens = after.arrival;
    const auto [first, second] = endings;
    return say(
        "Add a rung in row {0} between lines {1} and {2}. Token {3} now ends on line {4}, and "
        "token "
        "{5} on line {6}. {7}",
        "{0}행의 {1}번과 {2}번 세로선 사이에 가로선을 놓습니다. 이제 {3}번은 {4}번에, {5}번은 "
        "{6}번에 "
        "도착합니다. {7}",
        rung.row + 1, rung.line + 1, rung.line + 2, tokens[first] + 1, first + 1,
        tokens[second] + 1, second + 1, home_text(after));
}

void tell_rungs(Scene& scene, const Board& board, const Window& window, const Repair& repair,
                Descent descent) {
    scene.steps.push_back(
        {Text{"The ladder as given. ", "주어진 사다리입니다. "} + home_text(descent),
         draw_board(board, window, descent)});
    const Text caveat =
        repair.past_cap ? Text{"If there were no cap: ", "개수 제한이 없다면: "} : Text{};
    const std::int64_t affordable = most_crossings / (board.lines() + std::ssize(board.rungs()));
    const std::int64_t told =
        std::min<std::int64_t>({std::ssize(repair.rungs), most_told_rungs, affordable});
    for (int count = 1; count <= told; ++count) {
        Descent next = descend(board, window, std::span(repair.rungs).first(count));
        const std::array<int, 2> endings = traded_endings(descent, next);
        const std::array traced{next.arrival[endings[0]], next.arrival[endings[1]]};
        scene.steps.push_back({caveat + rung_text(repair.rungs[count - 1], endings, next),
                               draw_board(board, window, next, traced)});
        descent = std::move(next);
    }
    if (told == std::ssize(repair.rungs)) return;
    scene.untold.push_back(say("The steps tell the first {0} of {1} rungs.",
                               "가로선 {1}개 중 처음 {0}개만 설명합니다.", told,
                               with_commas(std::ssize(repair.rungs))));
}

Drawing before_and_after(const Board& board, const Window& window, const Repair& repair,
                         const Descent& before, const Descent& after) {
    std::vector<Panel> panels{{{"as given", "처음"}, draw_board(board, window, before)}};
    if (!repair.rungs.empty() || repair.illegal) {
        const std::size_t added = repair.rungs.size();
        panels.push_back(
            {repair.past_cap ? say("{0}: too many", "{0}개: 제한 초과", added)
                             : say("{0} added", "{0}개 추가", added),
             draw_board(board, window, after, before.strays_to_trace(), repair.illegal)});
    }
    return arranged(window, std::move(panels));
}

Text task_text(int max_added) {
    return say(
        "A token goes down its line and crosses every rung that it meets. Add the fewest "
        "rungs so that every token ends on its own line. The answer is -1 if that {0}cannot be "
        "done.",
        "세로선을 따라 내려가다 가로선을 만나면 건너갑니다. 모두 출발한 세로선에 "
        "도착하도록 가로선을 가장 적게 추가해야 합니다. {0}불가능하면 답은 -1입니다.",
        max_added == no_cap
            ? Text{}
            : say("takes more than {0} or ", "{0}개보다 많이 필요하거나 ", max_added));
}

Text result_text(const Repair& repair, int max_added) {
    if (repair.past_cap) return no_plan_text(*repair.uncapped, max_added);
    if (repair.rungs.empty()) return {"No rung is needed.", "가로선을 추가할 필요가 없습니다."};
    return {"Now every token ends on its own line.", "이제 모두 제자리에 도착합니다."};
}

Text folding_text(const Board& board, const Window& window) {
    return say(
        "Drawn: {0} of {1} lines and {2} of {3} rows. Dots stand for the rest, and (+k) for k "
        "rows. "
        "A route takes a short cut through them, to where its token really comes out.",
        "세로선 {1}개 중 {0}개, 행 {3}개 중 {2}개만 그렸습니다. 점선은 생략한 곳이고 (+k)는 생략한 "
        "행의 수입니다. 생략한 구간의 경로는 실제로 나오는 자리까지 곧게 이었습니다.",
        window.lines.shown().size(), with_commas(board.lines()), window.rows.shown().size(),
        with_commas(board.rows()));
}

void add_search(Scene& scene, const Board& board, const Window& window, int max_added,
                const SceneRequest& request) {
    if (!window.is_whole()) {
        scene.untold.push_back({"Backtracking is shown only for a board that is drawn whole.",
                                "백트래킹은 사다리 전체를 그릴 수 있을 때만 보여 줍니다."});
        return;
    }
    scene.search =
        backtracking_view(board, window, std::min(max_added, official_cap), request.search);
    if (max_added <= official_cap) return;
    scene.untold.push_back(say("Backtracking is shown with the official cap of {0} rungs.",
                               "백트래킹은 원래 문제의 제한인 {0}개까지만 보여 줍니다.",
                               official_cap));
}

}  // namespace

Scene illustrate(const Board& board, int max_added, const Play& play, const SceneRequest& request) {
    const Permutation arrival = arrival_of(board);
    const Repair repair = repair_for(board, play, request, max_added, cycle_bound(arrival));
    const std::vector<Rung> marked = marked_rungs(board, repair);
    const Window all_that_fits = choose_window(board, arrival, marked);
    const Window window = without_empty_rows(all_that_fits, board, marked);
    const Descent before = descend(board, window, {});
    const Descent after = descend(board, window, repair.rungs);

    Scene scene{.task = task_text(max_added),
                .poster = before_and_after(board, narrowed(window, board), repair, before, after),
                .legend = board_legend(window, repair.illegal.has_value())};
    if (!all_that_fits.is_whole()) scene.undrawn.push_back(folding_text(board, window));
    tell_rungs(scene, board, window, repair, before);
    conclude(scene, play, result_text(repair, max_added),
             draw_board(board, window, after, before.strays_to_trace(), repair.illegal));
    if (repair.uncapped) scene.reasons = why_no_fewer(arrival, *repair.uncapped);
    if (request.with_search) add_search(scene, board, all_that_fits, max_added, request);
    return scene;
}

}  // namespace unstuck::ladder::picture

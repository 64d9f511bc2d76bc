// The scene of a game: a row of eggs for each turn.
#include "puzzles/eggs/picture/story.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/format.hpp"
#include "kit/assets.hpp"
#include "puzzles/eggs/picture/backtracking.hpp"
#include "puzzles/eggs/picture/reasons.hpp"
#include "puzzles/eggs/picture/row.hpp"

namespace unstuck::eggs::picture {
namespace {

constexpr int most_told_turns = 60;
constexpr int most_traced_eggs = 16;
constexpr int turn_pixels = 96;

// By held egg: the hit, or nothing when the turn passes.
using Turns = std::vector<std::optional<Hit>>;

Turns turns_of(const Tray& tray, const Play& play) {
    std::vector<Hit> hits = paired_moves<Hit>(play.plan);
    hits.resize(play.legal_moves());
    Turns turns;
    Row row(tray);
    for (const Hit& hit : hits) {
        turns.resize(hit.held);
        turns.emplace_back(hit);
        row.play(hit);
    }
    // After a foul, the turns still pass up to the one that went wrong.
    const auto passes = [&](int egg) { return !play.replay.foul || !row.whole(egg); };
    while (std::ssize(turns) < tray.size() && passes(static_cast<int>(turns.size()))) {
        turns.emplace_back();
    }
    return turns;
}

std::optional<Hit> illegal_hit(const Play& play) {
    if (!play.has_illegal_move()) return std::nullopt;
    const std::span<const int> move = play.plan[play.legal_moves()];
    return Hit{move[0], move[1]};
}

std::vector<int> eggs_in(std::optional<Hit> hit) {
    return hit ? std::vector{hit->held, hit->target} : std::vector<int>{};
}

Text wear_text(const Row& after, int egg, int other) {
    const int left = after[egg].durability;
    return say("Egg {0}: {1} - {2} = {3}{4}.", "{0}번: {1} - {2} = {3}{4}.", egg + 1,
               left + after[other].weight, after[other].weight, left,
               after.whole(egg) ? Text{} : Text{", broken", ", 깨짐"});
}

Text turn_text(const Row& after, int held, std::optional<Hit> hit) {
    if (hit) {
        return say("Egg {0} hits egg {1}. {2} {3}", "{0}번 계란으로 {1}번 계란을 칩니다. {2} {3}",
                   held + 1, hit->target + 1, wear_text(after, held, hit->target),
                   wear_text(after, hit->target, held));
    }
    if (after.whole(held)) {
        return say("Egg {0} has no other whole egg to hit, so its turn passes.",
                   "칠 수 있는 계란이 없어서 {0}번 계란의 차례는 넘어갑니다.", held + 1);
    }
    return say("Egg {0} is already broken, so its turn passes.",
               "{0}번 계란은 이미 깨져서 차례가 넘어갑니다.", held + 1);
}

Text result_text(const Row& row) {
    const std::vector<int> broken = row.broken();
    if (broken.empty()) return {"No egg breaks.", "깨지는 계란이 없습니다."};
    return say("Broken: {0} {1}{2}", "깨지는 계란: {1}{2}", broken.size() == 1 ? "egg" : "eggs",
               numbered_list(broken, 10), broken.size() > 10 ? "" : ".");
}

void tell_turns(Scene& scene, const Tray& tray, const Turns& turns, const Play& play) {
    Row row(tray);
    const Columns first_eggs(tray, {});
    scene.steps.push_back({{"All eggs are whole. They are picked up from left to right.",
                            "처음에는 깨진 계란이 없습니다. 왼쪽부터 차례로 듭니다."},
                           first_eggs.draw_moment(row, std::nullopt)});
    for (int held = 0; held < std::ssize(turns); ++held) {
        const std::optional<Hit> hit = turns[held];
        if (hit) row.play(*hit);
        if (held >= most_told_turns) continue;
        const Columns columns(tray, hit ? eggs_in(hit) : std::vector{held});
        scene.steps.push_back({turn_text(row, held, hit), columns.draw_moment(row, hit)});
    }
    if (std::ssize(turns) > most_told_turns) {
        scene.untold.push_back(say("The steps tell the first {0} of {1} turns.",
                                   "전체 {1}차례 중 처음 {0}차례만 설명합니다.", most_told_turns,
                                   with_commas(std::ssize(turns))));
    }
    const std::optional<Hit> foul = illegal_hit(play);
    conclude(scene, play, result_text(row),
             Columns(tray, eggs_in(foul)).draw_moment(row, foul, Ink::bad));
}

// The eggs of the illegal hit matter most, and then those of the first turns.
Columns poster_columns(const Tray& tray, const Turns& turns, std::optional<Hit> foul) {
    std::vector<int> wanted = eggs_in(foul);
    for (int held = 0; held < std::ssize(turns); ++held) {
        wanted.push_back(held);
        if (turns[held]) wanted.push_back(turns[held]->target);
    }
    return {tray, wanted};
}

void draw_poster(Scene& scene, const Tray& tray, const Turns& turns, std::optional<Hit> foul) {
    const Columns columns = poster_columns(tray, turns, foul);
    Row row(tray);
    int y = 0;
    const auto add_row = [&](const Text& name, std::optional<Hit> hit, Ink ink) {
        y += hit ? turn_pixels : turn_pixels - 20;
        scene.poster.emplace_back(margin_label(name, y, ink));
        if (hit) columns.draw_hit(scene.poster, *hit, y, ink == Ink::bad ? ink : Ink::accent);
        columns.draw_eggs(scene.poster, row, y);
    };
    columns.draw_heading(scene.poster, row, 4);
    add_row({"start", "시작"}, std::nullopt, Ink::plain);

    int drawn = 0;
    for (int held = 0; held < std::ssize(turns); ++held) {
        const std::optional<Hit> hit = turns[held];
        if (hit) row.play(*hit);
        if (drawn < held || !columns.shows(held) || (hit && !columns.shows(hit->target))) continue;
        ++drawn;
        add_row(hit ? say("#{0} hits", "{0}번 차례", held + 1)
                    : say("#{0} passes", "{0}번 넘어감", held + 1),
                hit, hit ? Ink::plain : Ink::faint);
    }
    if (drawn < std::ssize(turns)) add_row({"in the end", "마지막"}, std::nullopt, Ink::plain);
    if (foul) add_row({"illegal", "규칙 위반"}, foul, Ink::bad);
    if (columns.size() == tray.size()) return;
    scene.undrawn.push_back(
        say("A drawing has room for {0} of the {1} eggs, and the overview for {2} of the turns.",
            "그림에는 계란 {1}개 중 {0}개만, 요약 그림에는 처음 {2}차례만 나옵니다.",
            columns.size(), with_commas(tray.size()), drawn));
}

}  // namespace

Scene illustrate(const Tray& tray, const Play& play, const SceneRequest& request) {
    const Turns turns = turns_of(tray, play);

    Scene scene{.artwork = asset("src/puzzles/eggs/assets/artwork.svg"),
                .task = {"Each egg in turn hits another, and both lose durability equal to the "
                         "other's weight. Break as many as possible.",
                         "계란을 차례로 들어 다른 계란을 치면 둘 다 상대의 무게만큼 내구도가 "
                         "줄어듭니다. 계란을 최대한 많이 깨야 합니다."},
                .legend = row_legend()};
    draw_poster(scene, tray, turns, illegal_hit(play));
    tell_turns(scene, tray, turns, play);
    if (play.answer()) scene.reasons.push_back(why_no_more(tray, *play.answer()));
    if (request.with_search && tray.size() <= most_traced_eggs) {
        scene.search = backtracking_view(tray, request.search);
    } else if (request.with_search) {
        scene.untold.push_back(say("Backtracking is shown for up to {0} eggs.",
                                   "백트래킹은 계란이 {0}개 이하일 때만 보여 줍니다.",
                                   most_traced_eggs));
    }
    return scene;
}

}  // namespace unstuck::eggs::picture

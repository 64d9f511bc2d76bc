#include "browser/playing.hpp"

#include <chrono>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "browser/workers.hpp"
#include "explain/lesson_page.hpp"
#include "explain/markup.hpp"
#include "explain/page.hpp"
#include "explain/svg.hpp"
#include "judge/limits.hpp"
#include "kit/picture/playfield.hpp"
#include "puzzles/list.hpp"

namespace unstuck::browser {
namespace {

Text in_both(const auto& write) { return {write(Language::english), write(Language::korean)}; }

// The page has a box where the command line has a flag.
Text without_flags(const Text& text) {
    return {replaced(text.english, "--size", "size"), replaced(text.korean, "--size", "크기")};
}

Size size_in(const Generator& generator, const Json& request) {
    try {
        return parse_size(generator, request.at("size").get<std::string>());
    } catch (const Failure& failure) {
        throw Failure(without_flags(failure.message()));
    }
}

const Puzzle& puzzle_of(const Json& request) {
    return find_puzzle(request.at("puzzle").get<std::string>());
}

std::unique_ptr<Case> case_of(const Puzzle& puzzle, std::string_view input) {
    return puzzle.rules().read(input, {}, {});
}

SearchOptions brief_search() {
    return {.deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10),
            .memory_limit_bytes = std::size_t{256} << 20};
}

Json outcome_json(const Outcome& outcome) {
    return outcome.answer ? Json(*outcome.answer) : Json();
}

Json puzzle_json(const Puzzle& puzzle) {
    Json families = Json::array();
    for (const Family& family : puzzle.generator().families) {
        families.push_back({{"name", family.name}, {"summary", without_flags(family.summary)}});
    }
    std::vector<std::string> dimensions;
    for (const SizeRange& range : puzzle.generator().dimensions)
        dimensions.emplace_back(range.name);
    // As large as the example, which is small enough to play.
    const std::string_view example = puzzle.example();
    const std::string side(example.substr(0, example.find_first_of(" \n")));
    const auto statement = [&](Language language) {
        return std::string(puzzle.statement(language));
    };
    return {{"name", puzzle.name},
            {"number", puzzle.problem_number},
            {"title", puzzle.title},
            {"seconds", puzzle.time_limit_seconds},
            {"memoryMib", puzzle.memory_limit_mib},
            {"statement", in_both(statement)},
            {"example", puzzle.example()},
            {"answer", outcome_json(case_of(puzzle, puzzle.example())->solve({}))},
            {"smallSize", joined(std::vector(dimensions.size(), side), "x")},
            {"families", families},
            {"dimensions", dimensions}};
}

// An edit is offered only when it leaves an input that can be edited again.
bool is_editable(const Puzzle& puzzle, const std::string& input) {
    try {
        return !case_of(puzzle, input)->next_moves({puzzle.rules().move_width}).drawing.empty();
    } catch (const InputError&) {
        return false;
    }
}

Json field_json(const Playfield& field, const Scene& scene) {
    Extent extent;
    for (const Language language : {Language::english, Language::korean}) {
        extent.include(field.drawing, language);
    }
    const auto markup = [&](Language language) {
        std::string figures(artwork_definitions(scene));
        for (const Figure& figure : field.drawing) figures += figure_markup(figure, language);
        return figures;
    };
    Json choices = Json::array();
    for (const auto& [label, spot, move, input] : field.choices) {
        choices.push_back({{"label", label}, {"move", move}, {"input", input}});
        if (!spot) continue;
        choices.back()["box"] = {spot->at.x - spot->half_width, spot->at.y - spot->half_height,
                                 2 * spot->half_width, 2 * spot->half_height};
    }
    return {{"box", {extent.left, extent.top, extent.width(), extent.height()}},
            {"figures", in_both(markup)},
            {"prompt", field.prompt},
            {"choices", choices}};
}

}  // namespace

Json catalogue(const Json& /*request*/) {
    Json puzzles = Json::array();
    for (const Puzzle& puzzle : all_puzzles()) puzzles.push_back(puzzle_json(puzzle));
    return puzzles;
}

Json allowances(const Json& /*request*/) {
    Json all;
    for (const Syntax syntax : {Syntax::c, Syntax::cpp, Syntax::python, Syntax::javascript}) {
        const auto [factor, extra] = judge::allowances_of(syntax).seconds;
        all[language_of(syntax)] = {factor, extra};
    }
    return all;
}

Json lesson(const Json& request) {
    const Language language = request.at("language") == "ko" ? Language::korean : Language::english;
    return lesson_page(lesson_of(puzzle_of(request), language));
}

Json generate(const Json& request) {
    constexpr int most_in_a_browser = 400'000;
    const Puzzle& puzzle = puzzle_of(request);
    const Generator& generator = puzzle.generator();
    const Size size = size_in(generator, request);
    std::int64_t product = 1;
    for (const int number : size) product *= number;
    if (product > most_in_a_browser) {
        throw Failure({"That is too large for a page. The installed program makes any size.",
                       "페이지에 담기에는 너무 큽니다. 설치한 프로그램으로는 만들 수 있습니다."});
    }
    // Of one size, some inputs fit into a picture and some do not.
    const int tries = product < 100 ? 200 : 1;
    std::string input;
    for (int nth = 0; nth < tries; ++nth) {
        input = generated_text(generator, request.at("family").get<std::string>(), size,
                               request.at("seed").get<std::uint64_t>() + nth);
        if (is_editable(puzzle, input)) break;
    }
    return input;
}

Json solve(const Json& request) {
    const Puzzle& puzzle = puzzle_of(request);
    const Scene scene = case_of(puzzle, request.at("input").get<std::string>())
                            ->illustrate({.search = brief_search(), .with_search = true});
    const auto picture = [&](Language language) {
        return scene_svg(scene, puzzle.title, language);
    };
    return {{"verdict", scene.verdict().caption},
            {"page", player_page(scene, puzzle.title)},
            {"picture", in_both(picture)}};
}

Json playfield(const Json& request) {
    const Puzzle& puzzle = puzzle_of(request);
    const std::unique_ptr<Case> checked = case_of(puzzle, request.at("input").get<std::string>());
    const Plan played{puzzle.rules().move_width, request.value("moves", std::vector<int>{})};
    const Replay replay = checked->replay(played);
    if (checked->next_moves({played.width}).drawing.empty()) {
        throw Failure(
            {"This input is too large to draw whole, so it cannot be played or edited "
             "by hand. Its best play can still be shown.",
             "한눈에 그릴 수 없을 만큼 큰 입력이라 직접 해 보거나 그림에서 고칠 수 "
             "없습니다. 최선의 풀이는 볼 수 있습니다."});
    }
    const Scene scene = checked->illustrate({.own_plan = &played});
    if (replay.foul && replay.foul->move) throw Failure(scene.verdict().caption);
    if (!request.contains("moves")) {
        Playfield field = checked->edits();
        std::erase_if(field.choices,
                      [&](const Choice& choice) { return !is_editable(puzzle, choice.input); });
        return field_json(field, scene);
    }
    Json reply = field_json(checked->next_moves(played), scene);
    const auto picture = [&](Language language) {
        return scene_svg(scene, puzzle.title, language);
    };
    reply["play"] = {{"score", replay.score},
                     {"isFinished", !replay.foul},
                     {"best", outcome_json(checked->solve(brief_search()))},
                     {"lastMove", played.size() > 0 ? scene.steps.end()[-2].caption : Text{}},
                     {"picture", in_both(picture)}};
    return reply;
}

Text player_page(const Scene& scene, const Text& title) {
    return in_both([&](Language language) { return page_html(title, "", &scene, language); });
}

}  // namespace unstuck::browser

#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <functional>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "puzzles/list.hpp"

namespace unstuck::cli {
namespace {

template <class Number>
Number number_between(const std::string& name, const std::string& text, Number low, Number high,
                      const Text& wanted) {
    Number value{};
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc{} && stop == text.data() + text.size() && value >= low &&
        value <= high) {
        return value;
    }
    throw Failure(say("{0} takes {1}, not \"{2}\"",
                      "{0} 값(\"{2}\")이 잘못되었습니다. 가능한 값: {1}", name, wanted,
                      printable(text, 40)));
}

template <class Number>
Number whole_between(const std::string& name, const std::string& text, Number low, Number high) {
    return number_between(
        name, text, low, high,
        say("a whole number from {0} to {1}", "{0} 이상 {1} 이하의 정수", low, high));
}

}  // namespace

CLI::Option* Arguments::add_value(const std::string& name, const std::string& value_name,
                                  const Text& help,
                                  const std::function<void(const std::string&)>& take) {
    const auto callback = [take](const CLI::results_t& values) {
        take(values.back());
        return true;
    };
    return command_.add_option(name, callback, help.in(language_))->type_name(value_name);
}

void Arguments::puzzle(const Puzzle*& puzzle, Need need) {
    std::vector<std::string> names;
    for (const Puzzle& known : all_puzzles()) names.emplace_back(known.name);
    add_value("PUZZLE", "",
              say("{0}, or its problem number", "{0} 또는 문제 번호", joined(names, ", ")),
              [&puzzle](const std::string& name) { puzzle = &find_puzzle(name); })
        ->required(need == Need::required);
}

void Arguments::puzzle_or_problem(const Puzzle*& puzzle, std::string& other, const Text& help) {
    add_value("PUZZLE", "", help, [&](const std::string& word) {
        for (const Puzzle& known : all_puzzles()) {
            if (word == known.name || word == std::to_string(known.problem_number)) puzzle = &known;
        }
        other = word;
    })->required();
}

void Arguments::input_file(std::string& path) {
    text("FILE", "", path,
         {"the input; standard input when left out or -",
          "입력 파일. 생략하거나 -를 주면 표준 입력"});
}

void Arguments::puzzle_options(Settings& settings) {
    for (const Puzzle& puzzle : all_puzzles()) {
        for (const PuzzleOption& option : puzzle.rules().options) {
            add_value(option.name, option.value_name,
                      verbatim(formatted("{}: ", puzzle.name)) + option.help,
                      [&](const std::string& value) { settings[option.name] = value; });
        }
    }
}

void Arguments::flag(const std::string& name, bool& value, const Text& help) {
    command_.add_flag_callback(name, [&value] { value = true; }, help.in(language_));
}

void Arguments::text(const std::string& name, const std::string& value_name, std::string& value,
                     const Text& help, Need need) {
    add_value(name, value_name, help, [name, &value](const std::string& given) {
        if (given.empty()) throw Failure(say("{0} is empty", "{0} 값이 비어 있습니다", name));
        value = given;
    })->required(need == Need::required);
}

void Arguments::texts(const std::string& name, std::vector<std::string>& values, const Text& help,
                      Need need) {
    const auto callback = [&values](const CLI::results_t& given) {
        values = given;
        return true;
    };
    command_.add_option(name, callback, help.in(language_))
        ->type_name("")
        ->expected(1, -1)
        ->allow_extra_args()
        ->required(need == Need::required);
}

void Arguments::repeated(const std::string& name, const std::string& value_name,
                         std::vector<std::string>& values, const Text& help) {
    const auto callback = [name, &values](const CLI::results_t& given) {
        if (std::ranges::count(given, "") > 0)
            throw Failure(say("{0} is empty", "{0} 값이 비어 있습니다", name));
        values = given;
        return true;
    };
    command_.add_option(name, callback, help.in(language_))->type_name(value_name)->take_all();
}

void Arguments::choice(const std::string& name, std::string& value,
                       const std::vector<std::string>& choices, const Text& help, Need need) {
    add_value(name, joined(choices, "|"), help, [name, choices, &value](const std::string& given) {
        if (std::ranges::find(choices, given) == choices.end()) {
            throw Failure(say("{0} takes one of {1}, not \"{2}\"",
                              "{0} 값(\"{2}\")이 잘못되었습니다. 고를 수 있는 값: {1}", name,
                              joined(choices, ", "), printable(given, 40)));
        }
        value = given;
    })->required(need == Need::required);
}

void Arguments::seconds(const std::string& name, std::optional<double>& value, const Text& help) {
    add_value(name, "SECONDS", help, [name, &value](const std::string& given) {
        value = number_between(
            name, given, 1e-9, 1e9,
            say("seconds from 0.000000001 to 1000000000", "0.000000001 이상 1000000000 이하의 초"));
    });
}

void Arguments::fraction(const std::string& name, std::optional<double>& value, const Text& help) {
    add_value(name, "X", help, [name, &value](const std::string& given) {
        value =
            number_between(name, given, 0.0, 1.0,
                           {"a number from 0 to 1, such as 1e-6", "1e-6처럼 0 이상 1 이하의 수"});
    });
}

void Arguments::number(const std::string& name, const std::string& value_name,
                       std::optional<int>& value, int low, int high, const Text& help) {
    add_value(name, value_name, help, [name, low, high, &value](const std::string& given) {
        value = whole_between(name, given, low, high);
    });
}

void Arguments::seed(std::uint64_t& value) {
    add_value("--seed", "N",
              say("the same seed gives the same result (default {0})",
                  "시드가 같으면 결과도 같습니다 (기본값 {0})", value),
              [&value](const std::string& given) {
                  value = whole_between<std::uint64_t>("--seed", given, 0, UINT64_MAX);
              });
}

void Arguments::exclusive(const std::string& first, const std::string& second) {
    command_.get_option(first)->excludes(command_.get_option(second));
}

void Arguments::examples(const std::vector<std::string>& lines) {
    command_.footer(say("Examples:\n  {0}", "예시:\n  {0}", joined(lines, "\n  ")).in(language_));
}

void check_settings(const Puzzle& puzzle, const Settings& settings) {
    const std::vector<PuzzleOption>& own = puzzle.rules().options;
    for (const auto& setting : settings) {
        if (std::ranges::find(own, setting.first, &PuzzleOption::name) != own.end()) continue;
        throw Failure(say("{0} is not an option of {1}", "{0} 옵션은 {1} 문제에 쓸 수 없습니다",
                          setting.first, puzzle.name));
    }
}

}  // namespace unstuck::cli

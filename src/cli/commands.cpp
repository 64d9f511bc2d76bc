#include <array>

#include "cli/command.hpp"

namespace unstuck::cli {

// Each is defined in the file of its name.
std::unique_ptr<Command> make_solve();
std::unique_ptr<Command> make_verify();
std::unique_ptr<Command> make_validate();
std::unique_ptr<Command> make_gen();
std::unique_ptr<Command> make_show();
std::unique_ptr<Command> make_explain();
std::unique_ptr<Command> make_estimate();
std::unique_ptr<Command> make_export();
std::unique_ptr<Command> make_publish();
std::unique_ptr<Command> make_judge();

std::span<const CommandEntry> all_commands() {
    static const auto commands = std::to_array<CommandEntry>({
        {"solve",
         {"Print the exact answer, and the moves if asked",
          "정답을 출력합니다. 원하면 그 방법도 보여 줍니다"},
         make_solve},
        {"verify",
         {"Replay moves by the rules and print their score",
          "풀이를 규칙대로 따라 해 보고 점수를 출력합니다"},
         make_verify},
        {"validate",
         {"Check that an input is legal and within the official limits",
          "입력이 형식과 공식 제한에 맞는지 확인합니다"},
         make_validate},
        {"gen", {"Write a test input", "테스트 입력을 만듭니다"}, make_gen},
        {"show",
         {"Print a puzzle's statement or lesson, or list the puzzles",
          "문제 설명이나 해설, 또는 문제 목록을 보여 줍니다"},
         make_show},
        {"explain",
         {"Draw the solution and tell it step by step", "풀이를 그림과 함께 한 단계씩 설명합니다"},
         make_explain},
        {"estimate",
         {"Say how large the plain search is, and whether it would pass",
          "완전 탐색의 경우의 수와 통과 여부를 가늠합니다"},
         make_estimate},
        {"export",
         {"Write a problem package, a test folder or a one-file solution",
          "문제 패키지, 테스트 폴더, 모범 답안을 내보냅니다"},
         make_export},
        {"publish",
         {"Write a collection as the files that the site serves",
          "문제 모음을 사이트에 올릴 파일로 내보냅니다"},
         make_publish},
        {"judge",
         {"Test a program: its verdict, a small failing input and the mistake",
          "코드를 채점하고 작은 반례와 틀린 이유를 찾습니다"},
         make_judge},
    });
    return commands;
}

}  // namespace unstuck::cli

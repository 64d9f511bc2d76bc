#include <chrono>
#include <iostream>
#include <unstuck/eggs.hpp>
#include <unstuck/ladder.hpp>
#include <unstuck/penguin.hpp>

int main() try {
    // From values, with a deadline. When it passes, `answer` is empty and the bounds hold.
    const unstuck::eggs::Tray tray({{7, 3}, {4, 5}, {9, 2}, {3, 4}});
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
    std::cout << "eggs " << *solve(tray, {.deadline = deadline}).lower << '\n';

    // From text, with the plan checked by the referee.
    const auto ice = unstuck::penguin::parse("5 2 3\n1 3\n2 3\n3 4\n4 5\n");
    std::cout << "penguin " << replay(ice, solve(ice).moves).score << '\n';

    // Without the cap of three rungs.
    const unstuck::ladder::Board board(8, 2, {{0, 0}, {0, 2}, {0, 4}, {0, 6}});
    std::cout << "ladder " << *solve(board, {}, unstuck::ladder::no_cap).answer << '\n';
} catch (const unstuck::InputError& error) {
    std::cerr << "line " << error.line() << ": " << error.what() << '\n';
    return 1;
}

#include "export/assets/strict_input.hpp"

int main() {
    const int lines = read_number(2, 10, ' ');
    const int rungs = read_number(0, 270, ' ');
    const int rows = read_number(1, 30, '\n');
    bool has_end[31][11] = {};
    for (int rung = 0; rung < rungs; ++rung) {
        const int row = read_number(1, rows, ' ');
        const int line = read_number(1, lines - 1, '\n');
        require(!has_end[row][line] && !has_end[row][line + 1], "rungs repeat or touch");
        has_end[row][line] = has_end[row][line + 1] = true;
    }
    return accept_at_end();
}

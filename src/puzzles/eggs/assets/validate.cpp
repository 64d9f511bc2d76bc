#include "export/assets/strict_input.hpp"

int main() {
    const int eggs = read_number(1, 8, '\n');
    for (int egg = 0; egg < eggs; ++egg) {
        read_number(1, 300, ' ');
        read_number(1, 300, '\n');
    }
    return accept_at_end();
}

// Expect: main\.c:5
#include <stdio.h>

int main(void) {
    return 0
}

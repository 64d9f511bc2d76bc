// Expect: line 7
#include <stdio.h>

int n;

int main(void) {
    scanf("%d", n);
    printf("%d\n", n);
}

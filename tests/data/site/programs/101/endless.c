// Expect: line 8
#include <stdio.h>

int main(void) {
    int n, i = 0;
    long sum = 0;
    scanf("%d", &n);
    while (i < n) sum += n;
    printf("%ld\n", sum);
}

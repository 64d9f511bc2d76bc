// The largest sum of one or more neighbouring numbers.
#include <stdio.h>

int main(void) {
    int n;
    long best = -1000000000, run = 0, number;
    scanf("%d", &n);
    while (n-- > 0 && scanf("%ld", &number) == 1) {
        run = run > 0 ? run + number : number;
        if (run > best) best = run;
    }
    printf("%ld\n", best);
}

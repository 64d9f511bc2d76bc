// Wrong: the sums overflow an int.
#include <stdio.h>

struct Sums {
    int run = 0, best = -2000000000;
};

int main() {
    Sums sums;
    int n, x;
    scanf("%d", &n);
    while (scanf("%d", &x) == 1) {
        sums.run = (sums.run > 0 ? sums.run : 0) + x;
        if (sums.run > sums.best) sums.best = sums.run;
    }
    printf("%d\n", sums.best);
}

/* Wrong: depths start at 1 so that 0 can mean unseen, and are used as they are. */
#include <stdio.h>

int a[328000], b[328000], depth[328001];

int main(void) {
    int n, s, p, kept = 0, sum = 0;
    scanf("%d %d %d", &n, &s, &p);
    for (int i = 1; i < n; i++) scanf("%d %d", a + i, b + i);
    depth[p] = 1;
    for (int d = 1; kept < 2; d++)
        for (int i = 1; i < n; i++) {
            int far = depth[a[i]] == d ? b[i] : depth[b[i]] == d ? a[i] : p;
            if (depth[far]) continue;
            depth[far] = d + 1;
            if (far <= s && kept++ < 2) sum += depth[far];
        }
    printf("%d\n", n - 1 - sum);
}

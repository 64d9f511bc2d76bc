// Wrong: gives up when more than three gaps hold an odd number of rungs.
#include <iostream>

int n, m, h, a[32][12], perGap[12];

bool ok(int from, int left) {
    if (left == 0) {
        for (int s = 1; s <= n; s++) {
            int c = s;
            for (int r = 1; r <= h; r++) c = a[r][c] ? c + 1 : a[r][c - 1] ? c - 1 : c;
            if (c != s) return false;
        }
        return true;
    }
    for (int r = from; r <= h; r++)
        for (int c = 1; c < n; c++) {
            if (a[r][c - 1] + a[r][c] + a[r][c + 1]) continue;
            a[r][c] = 1;
            if (ok(r, left - 1)) return true;
            a[r][c] = 0;
        }
    return false;
}

int main() {
    std::cin >> n >> m >> h;
    for (int r, c; std::cin >> r >> c;) a[r][c] = 1, perGap[c]++;
    int odd = 0, answer = -1;
    for (int count : perGap) odd += count % 2;
    for (int k = 0; k <= 3 && odd <= 3 && answer < 0; k++)
        if (ok(1, k)) answer = k;
    std::cout << answer;
}

// Wrong: never adds two rungs to one gap, as if they always cancelled.
#include <cstdio>

int N, M, H;
bool L[11][31];

bool pick(int gap, int need) {
    for (int i = 1; need == 0; i++) {
        if (i > N) return true;
        int k = i;
        for (int j = 1; j <= H; j++) k += L[k][j] ? 1 : L[k - 1][j] ? -1 : 0;
        if (k != i) return false;
    }
    for (int i = gap; i < N; i++)
        for (int j = 1; j <= H; j++) {
            if (L[i - 1][j] || L[i][j] || L[i + 1][j]) continue;
            L[i][j] = true;
            if (pick(i + 1, need - 1)) return true;
            L[i][j] = false;
        }
    return false;
}

int main() {
    scanf("%d %d %d", &N, &M, &H);
    for (int a, b; M--; L[b][a] = true) scanf("%d %d", &a, &b);
    for (int need = 0; need < 4; need++)
        if (pick(1, need)) return printf("%d", need), 0;
    puts("-1");
}

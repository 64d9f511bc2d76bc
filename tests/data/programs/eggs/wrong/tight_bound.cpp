// Wrong: the bound allows for only one hit that breaks two eggs.
#include <iostream>
using namespace std;

int N, S[8], W[8], mx;

void back(int idx, int cnt) {
    if (cnt > mx) mx = cnt;
    if (idx == N || cnt + (N - idx) + 1 <= mx) return;
    bool moved = false;
    for (int i = 0; i < N; i++) {
        if (i == idx || S[i] <= 0 || S[idx] <= 0) continue;
        moved = true;
        S[i] -= W[idx];
        S[idx] -= W[i];
        back(idx + 1, cnt + (S[i] <= 0) + (S[idx] <= 0));
        S[i] += W[idx];
        S[idx] += W[i];
    }
    if (!moved) back(idx + 1, cnt);
}

int main() {
    cin >> N;
    for (int i = 0; i < N; i++) cin >> S[i] >> W[i];
    back(0, 0);
    cout << mx << '\n';
}

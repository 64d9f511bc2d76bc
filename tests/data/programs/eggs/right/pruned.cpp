#include <bits/stdc++.h>
using namespace std;

int n, answer;
vector<pair<int, int>> egg;

void go(int hand, int broken) {
    answer = max(answer, broken);
    if (hand == n || broken >= n - 1 || broken + 2 * (n - hand) <= answer) return;
    auto& [mine, my_weight] = egg[hand];
    if (mine <= 0) return go(hand + 1, broken);
    for (auto& [theirs, their_weight] : egg) {
        if (&theirs == &mine || theirs <= 0) continue;
        mine -= their_weight;
        theirs -= my_weight;
        go(hand + 1, broken + (mine <= 0) + (theirs <= 0));
        mine += their_weight;
        theirs += my_weight;
    }
}

int main() {
    cin >> n;
    egg.resize(n);
    for (auto& e : egg) cin >> e.first >> e.second;
    go(0, 0);
    cout << answer;
}

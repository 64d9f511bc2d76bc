// Too slow: keeps the tray in a map with text keys, and copies it for every hit.
#include <bits/stdc++.h>
using namespace std;

int n;
string key(string what, int i) { return what + " of egg number " + to_string(i); }

int dfs(map<string, int> tray, int i) {
    int result = i == n ? 0 : -1;
    for (int j = 0; j < n; j++) {
        if (i == n) {
            result += tray[key("life", j)] <= 0;
        } else if (i != j && tray[key("life", i)] > 0 && tray[key("life", j)] > 0) {
            auto after = tray;
            after[key("life", i)] -= tray[key("weight", j)];
            after[key("life", j)] -= tray[key("weight", i)];
            result = max(result, dfs(after, i + 1));
        }
    }
    return result < 0 ? dfs(tray, i + 1) : result;
}

int main() {
    map<string, int> tray;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> tray[key("life", i)] >> tray[key("weight", i)];
    cout << dfs(tray, 0);
}

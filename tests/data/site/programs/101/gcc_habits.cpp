// Right, in words that GCC takes and Clang does not.
#include <algorithm>
#include <iostream>
using namespace std;

int n, map[5], link[5], visit[5], queue[5];

main() {
    cin >> n;
    long long sums[n + 1] = {0}, least = 0, best = -1e18;
    basic_string<int> numbers;
    for (int x; cin >> x;) numbers += x;
    for (int i = 0; i < n; ++i) {
        sums[i + 1] = sums[i] + numbers[i] + map[0] + queue[0];
        best = max(best, sums[i + 1] - least);
        least = min(least, sums[i + 1]);
    }
    cout << best << '\n';
}

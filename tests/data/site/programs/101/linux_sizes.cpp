// Right only where long, size_t and pointers have 64 bits, and exceptions work.
#include <bits/stdc++.h>
using namespace std;

int main() {
    size_t n;
    scanf("%lu", &n);
    vector<long> a(n), none;
    for (long& x : a) cin >> x;
    long long minus_one = none.size() - 1;
    long best = a[0], run = 0;
    try {
        for (size_t i = max(none.size(), 0UL);; ++i) best = max(best, run = max(run, 0L) + a.at(i));
    } catch (const out_of_range&) {
        printf("%ld\n", best + minus_one + 1 + count(none.begin(), none.end(), 1));
    }
}

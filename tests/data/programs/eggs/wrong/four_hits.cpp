// Wrong: assumes that no egg needs to be the target more than four times.
#include <bits/stdc++.h>

struct Egg { int s, w, struck; };
std::vector<Egg> v;

int rec(size_t i) {
    int res = 0;
    for (Egg& e : v) res += e.s <= 0;
    if (i == v.size()) return res;
    if (v[i].s <= 0) return rec(i + 1);
    for (Egg& e : v) {
        if (&e == &v[i] || e.s <= 0 || e.struck == 4) continue;
        const Egg held = v[i], target = e;
        v[i].s -= e.w, e.s -= held.w, e.struck++;
        res = std::max(res, rec(i + 1));
        v[i] = held, e = target;
    }
    return res;
}

int main() {
    int s, w;
    std::cin >> s;
    while (std::cin >> s >> w) v.push_back({s, w, 0});
    std::cout << rec(0) << std::endl;
}

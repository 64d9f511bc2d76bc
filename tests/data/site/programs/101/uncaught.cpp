// Expect: std::out_of_range[^]*line 9
#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<int> a(n);
    std::cout << a.at(n) << '\n';
}

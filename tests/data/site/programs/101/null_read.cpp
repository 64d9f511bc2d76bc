// Expect: line 7
#include <iostream>
#include <vector>

std::vector<long> sums;

int main() { std::cout << sums[0] << '\n'; }

#include <cstdio>

int main(int, char** paths) {
    int n = 0, a = 0, b = 0;
    std::fscanf(std::fopen(paths[1], "r"), "%d", &n);
    std::fscanf(std::fopen(paths[2], "r"), "%d %d", &a, &b);
    return a > 0 && b > 0 && a + b == n ? 0 : 1;
}

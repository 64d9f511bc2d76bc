#include "testlib.h"

int main(int argc, char** argv) {
    registerGen(argc, argv, 1);
    std::vector<int> numbers(rnd.next(3, 8));
    for (int& number : numbers) number = rnd.next(-1000000000, 1000000000);
    println(numbers.size());
    println(numbers);
}

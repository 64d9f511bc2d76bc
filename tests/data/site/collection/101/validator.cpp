#include "testlib.h"

int main(int argc, char** argv) {
    registerValidation(argc, argv);
    const int n = inf.readInt(1, 1000, "n");
    inf.readEoln();
    inf.readInts(n, -1000000000, 1000000000, "a");
    inf.readEoln();
    inf.readEof();
}

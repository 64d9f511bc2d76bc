#include <gmock/gmock.h>

#include <cstdlib>

int main(int argc, char** argv) {
    // Seeded, so that a failure comes back; set RC_PARAMS to explore further.
    setenv("RC_PARAMS", "seed=1 max_success=2000", 0);
    testing::InitGoogleMock(&argc, argv);
    return RUN_ALL_TESTS();
}

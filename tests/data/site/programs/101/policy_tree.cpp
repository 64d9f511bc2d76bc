// Expect no verdict: lacks .*pb_ds
#include <ext/pb_ds/assoc_container.hpp>

int main() {}

#pragma once

namespace unstuck {

// What a run on a test costs a typical right program.
enum class Cost {
    tiny,         // little more than starting it
    large,        // reading a big input
    slow_search,  // a short input, but up to the whole time limit
};

}  // namespace unstuck

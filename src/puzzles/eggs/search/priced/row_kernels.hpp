// The two inner loops of the pattern table, for each vector width that a processor may have.
// They work in integers, so all widths give the same results.
#pragma once

#include <cstdint>
#include <span>

namespace unstuck::eggs::search {

// A row holds a multiple of this many cells, with as many again on either side. The cells on one
// side are all equal and stand for every cell beyond that end of the row.
inline constexpr int row_margin = 16;

struct RowKernels {
    // out[c] = max(kept[c], moved[c + shift] + gain). `out` may be `kept`, but not `moved`.
    void (*merge)(std::int32_t* out, const std::int32_t* kept, const std::int32_t* moved, int shift,
                  std::int32_t gain, int cells);
    // The largest first[c] + moved[c + shift].
    std::int32_t (*best_sum)(const std::int32_t* first, const std::int32_t* moved, int shift,
                             int cells);
};

// Those that this processor can run, the fastest first.
std::span<const RowKernels> supported_row_kernels();

}  // namespace unstuck::eggs::search

#include "puzzles/eggs/search/priced/row_kernels.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

namespace unstuck::eggs::search {
namespace {

using Vector128 = std::int32_t __attribute__((vector_size(16)));

// Inlined into callers that are compiled for the instruction set that `Vector` needs.
template <class Vector>
[[gnu::always_inline]] inline void merge_rows(std::int32_t* out, const std::int32_t* kept,
                                              const std::int32_t* moved, int shift,
                                              std::int32_t gain, int cells) {
    for (int cell = 0; cell < cells; cell += sizeof(Vector) / sizeof(std::int32_t)) {
        Vector best;
        Vector other;
        std::memcpy(&best, kept + cell, sizeof best);
        std::memcpy(&other, moved + std::min(std::max(cell + shift, -row_margin), cells),
                    sizeof other);
        other += gain;
        best = best > other ? best : other;
        std::memcpy(out + cell, &best, sizeof best);
    }
}

template <class Vector>
[[gnu::always_inline]] inline std::int32_t best_row_sum(const std::int32_t* first,
                                                        const std::int32_t* moved, int shift,
                                                        int cells) {
    constexpr int width = sizeof(Vector) / sizeof(std::int32_t);
    Vector best = Vector{} + std::numeric_limits<std::int32_t>::min();
    for (int cell = 0; cell < cells; cell += width) {
        Vector sum;
        Vector other;
        std::memcpy(&sum, first + cell, sizeof sum);
        std::memcpy(&other, moved + std::min(std::max(cell + shift, -row_margin), cells),
                    sizeof other);
        sum += other;
        best = best > sum ? best : sum;
    }
    std::array<std::int32_t, width> lanes;
    std::memcpy(lanes.data(), &best, sizeof best);
    std::int32_t top = lanes[0];
#pragma omp simd reduction(max : top)
    for (int lane = 0; lane < width; ++lane) top = top > lanes[lane] ? top : lanes[lane];
    return top;
}

constexpr RowKernels baseline_kernels = {merge_rows<Vector128>, best_row_sum<Vector128>};

#ifdef __x86_64__
using Vector256 = std::int32_t __attribute__((vector_size(32)));
using Vector512 = std::int32_t __attribute__((vector_size(64)));

template <class... Arguments>
[[gnu::target("avx2")]] void merge_avx2(Arguments... arguments) {
    merge_rows<Vector256>(arguments...);
}
template <class... Arguments>
[[gnu::target("avx2")]] std::int32_t best_sum_avx2(Arguments... arguments) {
    return best_row_sum<Vector256>(arguments...);
}
template <class... Arguments>
[[gnu::target("avx512f")]] void merge_avx512(Arguments... arguments) {
    merge_rows<Vector512>(arguments...);
}
template <class... Arguments>
[[gnu::target("avx512f")]] std::int32_t best_sum_avx512(Arguments... arguments) {
    return best_row_sum<Vector512>(arguments...);
}
#endif

}  // namespace

std::span<const RowKernels> supported_row_kernels() {
#ifdef __x86_64__
    static constexpr std::array<RowKernels, 3> kernels = {
        {{merge_avx512, best_sum_avx512}, {merge_avx2, best_sum_avx2}, baseline_kernels}};
    if (__builtin_cpu_supports("avx512f")) return kernels;
    return std::span(kernels).last(__builtin_cpu_supports("avx2") ? 2 : 1);
#else
    return {&baseline_kernels, 1};
#endif
}

}  // namespace unstuck::eggs::search

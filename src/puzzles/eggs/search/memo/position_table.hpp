// Transposition table: for positions seen before, the most eggs that can still break.
//
// A hash only picks the slot, and whole keys are compared, so an entry is never taken for another
// position's. Losing an entry costs only time.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace unstuck::eggs::search {

class PositionTable {
public:
    using Key = std::span<const std::uint32_t>;

    PositionTable(std::size_t key_words, std::size_t most_bytes)
        : stride_(key_words + 1),
          most_words_(most_bytes / sizeof(std::uint32_t)),
          words_(64 * stride_) {}

    [[nodiscard]] std::optional<int> find(Key key) const {
        const std::uint32_t* slot = &words_[offset_of(key)];
        if (slot[0] == 0 || !std::equal(key.begin(), key.end(), slot + 1)) return std::nullopt;
        return static_cast<int>(slot[0]) - 1;
    }

    void store(Key key, int most) {
        if (++stores_ > words_.size() / stride_ / 2 && 5 * words_.size() <= most_words_) grow();
        put(key, most + 1);
    }

private:
    [[nodiscard]] std::size_t offset_of(Key key) const {
        std::uint64_t hash = 0;
        for (const std::uint32_t word : key)
            hash = (hash + word) * 0x9E3779B97F4A7C15 + (hash >> 29);
        return ((hash >> 32) * (words_.size() / stride_) >> 32) * stride_;
    }

    // A slot's first word is its value plus one, or 0 while it is empty.
    void put(Key key, std::uint32_t first_word) {
        std::uint32_t* slot = &words_[offset_of(key)];
        slot[0] = first_word;
        std::ranges::copy(key, slot + 1);
    }

    void grow() {
        std::vector<std::uint32_t> old(4 * words_.size());
        old.swap(words_);
        for (std::size_t at = 0; at < old.size(); at += stride_) {
            if (old[at] != 0) put({&old[at + 1], stride_ - 1}, old[at]);
        }
    }

    std::size_t stride_;
    std::size_t most_words_;
    std::vector<std::uint32_t> words_;
    std::size_t stores_ = 0;
};

}  // namespace unstuck::eggs::search

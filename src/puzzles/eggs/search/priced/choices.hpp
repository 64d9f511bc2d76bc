#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "puzzles/eggs/search/plan.hpp"

namespace unstuck::eggs::search {

enum class Fate : std::uint8_t { open, breaks, survives };

// A set of games, given by what each egg may do in its turn and by how it must end.
// An egg's pass is written as a hit on itself.
class Choices {
public:
    // All games of `count` eggs.
    explicit Choices(int count);

    [[nodiscard]] int size() const { return static_cast<int>(fates_.size()); }
    [[nodiscard]] bool allows(int held, int target) const {
        return (targets_[word_of(held, target)] & bit_of(target)) != 0;
    }
    [[nodiscard]] int options(int held) const { return options_[held]; }
    [[nodiscard]] Fate fate(int egg) const { return fates_[egg]; }

    // These visit in turn order, and the visitor may ban what it is shown.
    template <class Visit>
    void for_each_target(int held, const Visit& visit) const {
        for_each_in_row(targets_, held, visit);
    }
    template <class Visit>
    void for_each_hitter(int target, const Visit& visit) const {
        for_each_in_row(hitters_, target, visit);
    }

    void ban(int held, int target);
    void set_fate(int egg, Fate fate) { fates_[egg] = fate; }

    static std::size_t bytes_for(int count) {
        return 2 * sizeof(Word) * count * (count / word_bits + 2);
    }

private:
    using Word = std::uint64_t;
    static constexpr int word_bits = 64;

    static Word bit_of(int column) { return Word{1} << (column % word_bits); }
    [[nodiscard]] int word_of(int row, int column) const {
        return row * words_ + column / word_bits;
    }

    template <class Visit>
    void for_each_in_row(const std::vector<Word>& matrix, int row, const Visit& visit) const {
        for (int word = 0; word < words_; ++word) {
            for (Word rest = matrix[row * words_ + word]; rest != 0; rest &= rest - 1) {
                visit(word * word_bits + std::countr_zero(rest));
            }
        }
    }

    int words_;
    std::vector<Word> targets_;  // a row of bits for each held egg
    std::vector<Word> hitters_;  // the same, transposed
    std::vector<int> options_;
    std::vector<Fate> fates_;
};

}  // namespace unstuck::eggs::search

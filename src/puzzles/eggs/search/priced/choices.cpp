#include "puzzles/eggs/search/priced/choices.hpp"

namespace unstuck::eggs::search {

Choices::Choices(int count)
    : words_(count / word_bits + 1),
      targets_(count * words_, ~Word{0}),
      options_(count, count),
      fates_(count, Fate::open) {
    for (int egg = 0; egg < count; ++egg) targets_[word_of(egg, count)] = bit_of(count) - 1;
    hitters_ = targets_;
}

void Choices::ban(int held, int target) {
    if (!allows(held, target)) return;
    targets_[word_of(held, target)] &= ~bit_of(target);
    hitters_[word_of(target, held)] &= ~bit_of(held);
    --options_[held];
}

}  // namespace unstuck::eggs::search

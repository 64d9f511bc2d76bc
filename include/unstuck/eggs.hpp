// Egg breaking: each egg in turn hits another; break as many as possible.
// Eggs are counted from 0 here and from 1 in text.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "unstuck/input.hpp"
#include "unstuck/search.hpp"

namespace unstuck::eggs {

inline constexpr int official_eggs = 8;
inline constexpr int official_value = 300;
inline constexpr int accepted_eggs = 5'000;
inline constexpr int accepted_value = 1'000'000;

struct Egg {
    int durability = 1;
    int weight = 1;

    friend bool operator==(const Egg&, const Egg&) = default;
};

/// One turn. A turn that passes has no move.
struct Hit {
    int held = 0;
    int target = 0;

    friend bool operator==(const Hit&, const Hit&) = default;
};

/// A checked row of eggs.
class Tray {
public:
    /// Takes 1 to 5,000 eggs with values from 1 to 1,000,000, or throws InputError. O(N).
    explicit Tray(std::vector<Egg> eggs);

    [[nodiscard]] const std::vector<Egg>& eggs() const { return eggs_; }
    [[nodiscard]] int size() const { return static_cast<int>(eggs_.size()); }

private:
    std::vector<Egg> eggs_;
};

/// Reads `N`, then N times `durability weight`, or throws InputError. Linear in the text.
Tray parse(std::string_view text, const ParseOptions& options = {});

/// The most eggs that can be broken. Exponential at worst: give a deadline above about 30 eggs
/// (9 for `Method::plain`). A stopped search still has a legal, finished plan that scores `lower`.
Solution<Hit> solve(const Tray& tray, const SearchOptions& options = {});

/// Plays any hits, in or out of range, and counts the broken eggs. O(N).
Replay replay(const Tray& tray, std::span<const Hit> hits);

}  // namespace unstuck::eggs

// GCC lets a string hold anything, and `basic_string<int>` is a contest habit. Clang's library
// declares the traits that this needs, but defines them for characters only.
#pragma once

#include <algorithm>
#include <cstring>
#include <string>

template <class Item>
struct std::char_traits {
    using char_type = Item;
    using int_type = long long;
    using off_type = streamoff;
    using pos_type = streampos;
    using state_type = mbstate_t;

    static bool eq(Item a, Item b) { return a == b; }
    static bool lt(Item a, Item b) { return a < b; }
    static void assign(Item& to, const Item& from) { to = from; }
    static Item* assign(Item* to, size_t count, Item from) { return fill_n(to, count, from), to; }
    static Item* copy(Item* to, const Item* from, size_t count) { return move(to, from, count); }

    static Item* move(Item* to, const Item* from, size_t count) {
        return static_cast<Item*>(memmove(to, from, count * sizeof(Item)));
    }

    static int compare(const Item* a, const Item* b, size_t count) {
        const auto [left, right] = mismatch(a, a + count, b);
        return left == a + count ? 0 : *left < *right ? -1 : 1;
    }

    static size_t length(const Item* items) {
        size_t count = 0;
        while (items[count] != Item()) ++count;
        return count;
    }

    static const Item* find(const Item* items, size_t count, const Item& wanted) {
        const Item* found = std::find(items, items + count, wanted);
        return found == items + count ? nullptr : found;
    }
};

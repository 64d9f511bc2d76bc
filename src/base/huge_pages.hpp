// Random access to a big array spends most of its time on page faults and address translation.
// Pages of 2 MiB remove nearly all of both.
#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

namespace unstuck {

// A hint for memory that has not been touched yet.
void prefer_huge_pages(void* start, std::size_t bytes);

template <class Item>
void reserve_on_huge_pages(std::vector<Item>& items, std::size_t count) {
    items.reserve(count);
    prefer_huge_pages(items.data(), count * sizeof(Item));
}

// Throws std::bad_alloc.
std::shared_ptr<void> allocate_zeroed(std::size_t bytes);

template <class Item>
std::shared_ptr<Item[]> zeroed_array(std::size_t count) {
    static_assert(std::is_trivial_v<Item>);
    return std::static_pointer_cast<Item[]>(allocate_zeroed(count * sizeof(Item)));
}

}  // namespace unstuck

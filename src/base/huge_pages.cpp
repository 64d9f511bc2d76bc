#include "base/huge_pages.hpp"

#include <sys/mman.h>

#include <cstdlib>
#include <new>

namespace unstuck {
namespace {

constexpr std::size_t huge_page_bytes = std::size_t{2} << 20;

}  // namespace

void prefer_huge_pages(void* start, std::size_t bytes) {
    if (std::align(huge_page_bytes, huge_page_bytes, start, bytes) == nullptr) return;
    madvise(start, bytes / huge_page_bytes * huge_page_bytes, MADV_HUGEPAGE);
}

std::shared_ptr<void> allocate_zeroed(std::size_t bytes) {
    if (bytes < huge_page_bytes) {
        void* small = std::calloc(bytes + 1, 1);
        if (small == nullptr) throw std::bad_alloc();
        return {small, [](void* start) { std::free(start); }};
    }
    // Room to start on a page boundary and to end on one. What is never touched costs nothing.
    const std::size_t rounded = (bytes + huge_page_bytes - 1) / huge_page_bytes * huge_page_bytes;
    const std::size_t mapped_bytes = rounded + huge_page_bytes;
    void* mapped =
        mmap(nullptr, mapped_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) throw std::bad_alloc();
    void* aligned = mapped;
    std::size_t room = mapped_bytes;
    std::align(huge_page_bytes, rounded, aligned, room);
    prefer_huge_pages(aligned, rounded);
    return {aligned, [mapped, mapped_bytes](void*) { munmap(mapped, mapped_bytes); }};
}

}  // namespace unstuck

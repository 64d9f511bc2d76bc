#pragma once

#include <charconv>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace unstuck {

// Builds text made mostly of numbers. With a sink it hands the text over in pieces, so that
// gigabytes need no memory; without one it keeps the text for take().
class NumberWriter {
public:
    using Sink = std::function<void(std::string_view)>;

    explicit NumberWriter(Sink sink = {}) : sink_(std::move(sink)) {}

    void text(std::string_view words) { pending_ += words; }

    void number(std::int64_t value, char after) {
        char digits[24];
        char* end = std::to_chars(digits, digits + 20, value).ptr;
        *end++ = after;
        pending_.append(digits, end - digits);
        if (pending_.size() >= piece_bytes) flush();
    }

    void line(std::initializer_list<std::int64_t> values) {
        for (const std::int64_t& value : values)
            number(value, &value + 1 == values.end() ? '\n' : ' ');
    }

    void flush() {
        if (!sink_) return;
        sink_(pending_);
        pending_.clear();
    }

    std::string take() { return std::move(pending_); }

private:
    static constexpr std::size_t piece_bytes = 1 << 16;

    Sink sink_;
    std::string pending_;
};

}  // namespace unstuck

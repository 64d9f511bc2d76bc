#pragma once

#include <stdexcept>
#include <utility>

#include "unstuck/text.hpp"

namespace unstuck {

// A request that cannot be carried out: bad usage, a missing tool, a file that cannot be written.
class Failure : public std::runtime_error {
public:
    explicit Failure(Text message)
        : std::runtime_error(message.english), message_(std::move(message)) {}

    [[nodiscard]] const Text& message() const { return message_; }

private:
    Text message_;
};

}  // namespace unstuck

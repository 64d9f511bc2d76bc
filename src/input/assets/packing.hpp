// Values as bytes, for a reader on the same machine: numbers travel as they lie in memory.
// A struct takes part through `visit(stream)`, or through a function `members(stream, value)`.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace unstuck {

template <class Stream, class Value>
void visit_members(Stream& stream, Value& value) {
    if constexpr (requires { value.visit(stream); }) {
        value.visit(stream);
    } else if constexpr (requires { value.second; }) {
        stream(value.first, value.second);
    } else {
        members(stream, value);
    }
}

struct Packer {
    std::string bytes{};

    void operator()(const auto&... values) { (put(values), ...); }

    template <class Value>
    void put(const Value& value) {
        if constexpr (std::is_scalar_v<Value>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (requires { value.has_value(); }) {
            put(value.has_value());
            if (value) put(*value);
        } else if constexpr (requires { value.size(); }) {
            put(static_cast<std::uint32_t>(value.size()));
            if constexpr (std::is_same_v<Value, std::string>) {
                bytes += value;
            } else {
                for (const auto& item : value) put(item);
            }
        } else {
            visit_members(*this, const_cast<Value&>(value));  // one list serves both directions
        }
    }
};

// Safe on any bytes: what is missing keeps its default.
struct Unpacker {
    std::string_view rest;

    void operator()(auto&... values) { (take(values), ...); }

    template <class Value>
    void take(Value& value) {
        if constexpr (std::is_scalar_v<Value>) {
            if (rest.size() >= sizeof value)
                rest.copy(reinterpret_cast<char*>(&value), sizeof value);
            rest.remove_prefix(rest.size() >= sizeof value ? sizeof value : rest.size());
        } else if constexpr (requires { value.has_value(); }) {
            if (taken<std::uint8_t>() != 0) value = taken<typename Value::value_type>();
        } else if constexpr (std::is_same_v<Value, std::string>) {
            const auto size = taken<std::uint32_t>();
            value = rest.substr(0, size);
            rest.remove_prefix(value.size());
        } else if constexpr (requires { typename Value::mapped_type; }) {
            for (auto size = taken<std::uint32_t>(); size > 0 && !rest.empty(); --size)
                take(value[taken<typename Value::key_type>()]);
        } else if constexpr (requires { value.size(); }) {
            for (auto size = taken<std::uint32_t>(); size > 0 && !rest.empty(); --size)
                take(value.emplace_back());
        } else {
            visit_members(*this, value);
        }
    }

    template <class Value>
    Value taken() {
        Value value{};
        take(value);
        return value;
    }
};

std::string packed_bytes(const auto&... values) {
    Packer packer;
    packer(values...);
    return std::move(packer.bytes);
}

}  // namespace unstuck

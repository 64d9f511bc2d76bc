#include "kit/plan_json.hpp"

#include <cstdint>
#include <limits>
#include <nlohmann/json.hpp>
#include <string>

#include "base/format.hpp"
#include "base/tokens.hpp"
#include "base/unicode.hpp"

namespace unstuck {
namespace {

// Collects the moves as they stream past: a document of 10^8 moves would not fit as a tree.
class MoveCollector final : public nlohmann::json::json_sax_t {
public:
    MoveCollector(std::string_view text, std::string_view puzzle_name, const Rules& rules)
        : text_(text), puzzle_name_(puzzle_name), rules_(rules), plan_{rules.move_width} {}

    Plan take() {
        if (!found_)
            fail(say("the JSON has no \"moves\" array", "JSON에 \"moves\" 배열이 없습니다"));
        return std::move(plan_);
    }

    bool null() override { return other_value(); }
    bool boolean(bool /*value*/) override { return other_value(); }
    bool binary(binary_t& /*value*/) override { return other_value(); }
    bool number_float(double /*value*/, const string_t& /*text*/) override { return other_value(); }
    bool number_unsigned(std::uint64_t value) override {
        return number_integer(static_cast<std::int64_t>(std::min<std::uint64_t>(value, largest)));
    }
    bool number_integer(std::int64_t value) override {
        if (moves_depth_ == 0) return true;
        if (value >= largest || value <= -largest) fail_move();
        if (depth_ != moves_depth_ + 1 && (plan_.width > 1 || depth_ != moves_depth_)) fail_move();
        plan_.numbers.push_back(static_cast<int>(value - 1));
        if (depth_ == moves_depth_) ++moves_;
        return true;
    }
    bool string(string_t& value) override {
        if (depth_ == 1 && key_ == "puzzle" && value != puzzle_name_) {
            fail(say("these moves are for \"{0}\", not {1}",
                     "{1} 문제가 아닌 \"{0}\" 문제의 풀이입니다", printable(value, 24),
                     puzzle_name_));
        }
        return other_value();
    }
    bool key(string_t& name) override {
        if (depth_ == 1) key_ = name;
        return true;
    }
    bool start_object(std::size_t /*size*/) override {
        ++depth_;
        return other_value();
    }
    bool end_object() override {
        --depth_;
        return true;
    }
    bool start_array(std::size_t /*size*/) override {
        ++depth_;
        if (!found_ && (depth_ == 1 || (depth_ == 2 && key_ == "moves"))) {
            moves_depth_ = depth_;
            found_ = true;
        }
        if (moves_depth_ != 0 && depth_ > moves_depth_ + 1) fail_move();
        return true;
    }
    bool end_array() override {
        if (depth_ == moves_depth_) {
            moves_depth_ = 0;
        } else if (moves_depth_ != 0) {
            if (plan_.numbers.size() != (moves_ + 1) * plan_.width) fail_move();
            ++moves_;
        }
        --depth_;
        return true;
    }
    bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        throw InputError(
            say("this is not one valid JSON value", "올바른 JSON 값 하나가 아닙니다"),
            line_at(text_, std::min(std::max<std::size_t>(bytes_read, 1), text_.size()) - 1));
    }

private:
    static constexpr int largest = std::numeric_limits<int>::max();

    [[nodiscard]] bool other_value() const {
        if (moves_depth_ != 0) fail_move();
        return true;
    }
    [[noreturn]] static void fail(const Text& cause) { throw InputError(cause, 1); }
    [[noreturn]] void fail_move() const {
        fail(say("move {0} in the JSON is not `{1}` in integers",
                 "JSON의 {0}번째 동작이 정수로 된 `{1}` 형식이 아닙니다", moves_ + 1,
                 rules_.move_format));
    }

    std::string_view text_;
    std::string_view puzzle_name_;
    const Rules& rules_;
    Plan plan_;
    std::string key_;  // the latest at the top level
    std::size_t moves_ = 0;
    std::int64_t depth_ = 0;
    std::int64_t moves_depth_ = 0;  // 0 outside the array of moves
    bool found_ = false;
};

}  // namespace

Plan read_plan_json(std::string_view text, std::string_view puzzle_name, const Rules& rules) {
    MoveCollector collector(text, puzzle_name, rules);
    nlohmann::json::sax_parse(text, &collector);
    return collector.take();
}

}  // namespace unstuck

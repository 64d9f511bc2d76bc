// One pass over an input's fields, for one request. Whoever knows the input's form calls it for
// each value in turn, and it reads, replays or makes up that value.
#pragma once

#include <cmath>
#include <cstdio>
#include <map>

#include "chooser.hpp"

namespace unstuck::input {

// A line is found by the site of its first field, and a field by its site within that line. What is
// passed over is dropped, so a smaller count loses the last items of its list.
class Tape {
public:
    const Field* take(const std::vector<Field>& fields, int site, int line) {
        const auto starts_line = [&](std::size_t at) {
            return at == 0 || fields[at].line != fields[at - 1].line;
        };
        if (line_ != line) {
            line_ = line;
            next_ = next_line_;
            while (next_ < fields.size() && (fields[next_].site != site || !starts_line(next_)))
                ++next_;
            for (end_ = next_; end_ < fields.size() && (end_ == next_ || !starts_line(end_));)
                ++end_;
            if (next_ < fields.size()) next_line_ = end_;
        }
        for (std::size_t at = next_; at < end_; ++at) {
            if (fields[at].site != site) continue;
            next_ = at + 1;
            return &fields[at];
        }
        return nullptr;
    }

    [[nodiscard]] bool is_spent(const std::vector<Field>& fields) const {
        return next_line_ >= fields.size();
    }

private:
    int line_ = -1;
    std::size_t next_ = 0;
    std::size_t end_ = 0;
    std::size_t next_line_ = 0;
};

class Walk {
public:
    using Status = Reply::Status;
    // Takes the reply and never returns: it throws, or ends the process.
    using Stop = void (*)(Reply&);

    Walk(Request request, Stop stop) : request_(std::move(request)), stop_(stop) {
        dice_.bits.seed(request_.seed);
        for (const Rule& rule : request_.rules) choosers_[rule.site].rule = rule;
    }

    long long integer(int site, std::string_view name, long long low, long long high) {
        const bool is_probe = request_.mode == Mode::probe;
        if (low > high && !is_probe) finish(Status::malformed);
        Chooser& chooser = choosers_[site];
        Field field{site, Field::Kind::integer, low, high, reply_.lines};
        long long value = take_given(field, blanks)
                              ? std::strtoll(field.value.c_str(), nullptr, 10)
                              : chooser.integer(low, std::max(low, high), dice_);
        value = std::min(is_probe ? value : std::max(value, low), high);
        if (is_tracing() && field.value != std::to_string(value)) finish(Status::malformed);
        field.value = std::to_string(value);
        record(field, name);
        dice_.sizes_read += chooser.rule.is_size ? 1 : 0;
        return dice_.previous = chooser.last = value;
    }

    double real(int site, std::string_view name, double low, double high, int decimals) {
        Field field{site, Field::Kind::real, 0, 0, reply_.lines};
        if (!take_given(field, blanks)) {
            const long long least = std::llround(std::ceil(std::max(low, -1e15)));
            const long long most = std::llround(std::floor(std::min(high, 1e15)));
            field.value =
                std::to_string(choosers_[site].integer(least, std::max(least, most), dice_));
            if (decimals > 0) field.value += '.' + std::string(decimals, '0');
        }
        record(field, name);
        char* end = nullptr;
        const double value = std::strtod(field.value.c_str(), &end);
        check(!field.value.empty() && *end == '\0' && low <= value && value <= high);
        return value;
    }

    // A word; or a line with its line feed. An empty pattern allows any.
    std::string text(int site, std::string_view name, const std::string& pattern, bool whole_line) {
        Chooser& chooser = choosers_[site];
        const Alternatives& form = parsed(pattern.empty() ? "[a-z]+" : pattern);
        const bool is_plain = form.size() == 1 && form[0].size() == 1;
        Field field{site, Field::Kind::text, is_plain ? form[0][0].least : 0,
                    is_plain ? form[0][0].most : INT_MAX, reply_.lines};
        const int length_site = chooser.rule.length_site;
        const auto most_bytes = static_cast<long long>(request_.most_bytes);
        const long long length =
            std::min(most_bytes + 1, length_site > 0   ? choosers_[length_site].last
                                     : length_site < 0 ? -length_site
                                                       : -1);
        if (!take_given(field, whole_line ? "\n" : blanks)) {
            field.value = chooser.text(form, length, most_bytes, dice_);
        } else if (!is_tracing() && length >= 0) {
            field.value.resize(length, field.value.empty() ? '0' : field.value.back());
        }
        record(field, name);
        const bool is_token = !field.value.empty() && field.value.find(' ') == std::string::npos;
        check((pattern.empty() || fits(form, field.value)) && (whole_line || is_token));
        if (whole_line) separator('\n');
        return field.value;
    }

    void separator(char letter) {
        if (is_tracing()) {
            if (text_read_ == request_.text.size() || request_.text[text_read_] != letter)
                finish(Status::malformed);
            ++text_read_;
        }
        emit({&letter, 1});
        reply_.lines += letter == '\n' ? 1 : 0;
    }

    bool is_at_end(bool skips_blanks) {
        if (is_tracing()) {
            const std::string& given = request_.text;
            return (skips_blanks ? given.find_first_not_of(blanks, text_read_) : text_read_) >=
                   given.size();
        }
        return request_.tape.empty() ? reply_.lines > 0 && dice_.between(0, 2) == 0
                                     : tape_.is_spent(request_.tape);
    }

    void end() {
        if (is_tracing() && text_read_ < request_.text.size()) finish(Status::malformed);
    }

    void check(bool holds) {
        if (!holds && request_.mode != Mode::probe) finish(Status::failed_check);
        ++reply_.checks;
        reply_.gap = 0;
    }

    // How far the next check is from holding, which guides the mending of a made input.
    void note_gap(long long gap) { reply_.gap = gap; }

    void finish(Status status) {
        reply_.status = status;
        if (status != Status::valid) reply_.text.clear();
        stop_(reply_);
    }

    const Alternatives& parsed(const std::string& pattern) {
        const auto [known, is_new] = patterns_.try_emplace(pattern);
        if (is_new) known->second = PatternParser(pattern).alternatives();
        return known->second;
    }

private:
    static constexpr const char* blanks = " \n\r\t";

    [[nodiscard]] bool is_tracing() const { return request_.mode == Mode::trace; }

    void emit(std::string_view part) {
        if (is_tracing()) return;  // the asker has the text
        reply_.text += part;
        if (reply_.text.size() > request_.most_bytes) finish(Status::too_long);
    }

    // The value as the traced text or the tape has it; false when it must be made up.
    bool take_given(Field& field, const char* ends) {
        if (is_tracing()) {
            const std::size_t start = text_read_;
            text_read_ = std::min(request_.text.find_first_of(ends, start), request_.text.size());
            field.value = request_.text.substr(start, text_read_ - start);
            return true;
        }
        const Field* given = tape_.take(request_.tape, field.site, reply_.lines);
        if (given == nullptr) return false;
        field.source = static_cast<int>(given - request_.tape.data());
        field.value = given->value;
        return true;
    }

    void record(const Field& field, std::string_view name) {
        emit(field.value);
        const bool starts_line = reply_.fields.empty() || reply_.fields.back().line != field.line;
        if (request_.listing == Listing::all ||
            (request_.listing == Listing::line_starts && starts_line))
            reply_.fields.emplace_back(field).name = name;
    }

    Request request_;
    Stop stop_;
    Reply reply_;
    Dice dice_;
    Tape tape_;
    std::unordered_map<int, Chooser> choosers_;
    std::map<std::string, Alternatives> patterns_;
    std::size_t text_read_ = 0;
};

}  // namespace unstuck::input

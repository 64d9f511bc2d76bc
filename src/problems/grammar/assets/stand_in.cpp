// The body of the stand-in testlib.h. Each request runs the validator's main() in a forked copy.
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdarg>

#include "chooser.hpp"
#include "testlib.h"

namespace unstuck::grammar {
namespace {

using Status = Reply::Status;

constexpr int replied = 77;  // an exit status
constexpr const char* blanks = " \n\r\t";

Request request;
Reply reply;
Dice dice;  // NOLINT(*-throwing-static-initialization): the engine allocates nothing
std::unordered_map<int, Chooser> choosers;
std::size_t text_read = 0;

// A line is found by the site of its first field, and a field by its site within that line. What is
// passed over is dropped, so a smaller count loses the last items of its list.
class Tape {
public:
    const Field* take(int site) {
        const std::vector<Field>& fields = request.tape;
        if (line_ != reply.lines) {
            line_ = reply.lines;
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

    [[nodiscard]] bool is_spent() const { return next_line_ >= request.tape.size(); }

private:
    static bool starts_line(std::size_t at) {
        return at == 0 || request.tape[at].line != request.tape[at - 1].line;
    }

    int line_ = -1;
    std::size_t next_ = 0;
    std::size_t end_ = 0;
    std::size_t next_line_ = 0;
} tape;

void send_reply() {
    Writer writer;
    writer(reply);
    for (std::string_view rest = writer.bytes; !rest.empty();) {
        const ssize_t written = write(STDOUT_FILENO, rest.data(), rest.size());
        if (written <= 0) _exit(1);
        rest.remove_prefix(written);
    }
}

[[noreturn]] void finish(Status status) {
    reply.status = status;
    if (status != Status::valid) reply.text.clear();
    send_reply();
    _exit(replied);
}

void emit(std::string_view text) {
    reply.text += text;
    if (reply.text.size() > request.most_bytes) finish(Status::too_long);
}

// The value as the traced text or the tape has it; false when it must be made up.
bool take_given(Field& field, const char* ends) {
    if (request.mode == Mode::trace) {
        const std::size_t start = text_read;
        text_read = std::min(request.text.find_first_of(ends, start), request.text.size());
        field.value = request.text.substr(start, text_read - start);
        return true;
    }
    const Field* given = tape.take(field.site);
    if (given == nullptr) return false;
    field.source = static_cast<int>(given - request.tape.data());
    field.value = given->value;
    return true;
}

void record(const Field& field) {
    emit(field.value);
    if (request.lists_fields) reply.fields.push_back(field);
}

const Alternatives& parsed(const std::string& pattern) {
    static std::map<std::string, Alternatives> known;
    if (!known.contains(pattern)) known[pattern] = PatternParser(pattern).alternatives();
    return known[pattern];
}

void begin(Request& own) {
    request = std::move(own);
    dice.bits.seed(request.seed);
    for (const Rule& rule : request.rules) choosers[rule.site].rule = rule;
    // With its checks off, a validator may never end.
    const itimerval patience{{}, {request.most_bytes > 100'000 ? 2 : 0, 300'000}};
    setitimer(ITIMER_PROF, &patience, nullptr);
    // Not at readEof, since checks may follow it. The status of main() is what testlib goes by.
    on_exit(
        [](int status, void*) {
            finish(status == 0 || status == 42 ? Status::valid : Status::failed_check);
        },
        nullptr);
}

}  // namespace

long long read_integer(Site site, long long low, long long high) {
    if (low > high && request.mode != Mode::probe) finish(Status::malformed);
    Chooser& chooser = choosers[site.line];
    Field field{site.line, Field::Kind::integer, low, high, reply.lines};
    long long value = take_given(field, blanks) ? std::strtoll(field.value.c_str(), nullptr, 10)
                                                : chooser.integer(low, std::max(low, high), dice);
    value = std::min(request.mode == Mode::probe ? value : std::max(value, low), high);
    if (request.mode == Mode::trace && field.value != std::to_string(value))
        finish(Status::malformed);
    field.value = std::to_string(value);
    record(field);
    dice.sizes_read += chooser.rule.is_size ? 1 : 0;
    return dice.previous = chooser.last = value;
}

double read_real(Site site, double low, double high, int decimals) {
    Field field{site.line, Field::Kind::real, 0, 0, reply.lines};
    if (!take_given(field, blanks)) {
        const long long least = std::llround(std::ceil(std::max(low, -1e15)));
        const long long most = std::llround(std::floor(std::min(high, 1e15)));
        field.value = format(
            "%.*f", decimals,
            static_cast<double>(choosers[site.line].integer(least, std::max(least, most), dice)));
    }
    record(field);
    char* end = nullptr;
    const double value = std::strtod(field.value.c_str(), &end);
    check(!field.value.empty() && *end == '\0' && low <= value && value <= high);
    return value;
}

std::string read_text(Site site, const std::string& pattern, bool whole_line) {
    Chooser& chooser = choosers[site.line];
    const Alternatives& form = parsed(pattern.empty() ? "[a-z]+" : pattern);
    const bool is_plain = form.size() == 1 && form[0].size() == 1;
    Field field{site.line, Field::Kind::text, is_plain ? form[0][0].least : 0,
                is_plain ? form[0][0].most : INT_MAX, reply.lines};
    const int length_site = chooser.rule.length_site;
    const auto most_bytes = static_cast<long long>(request.most_bytes);
    const long long length = std::min(most_bytes + 1, length_site > 0   ? choosers[length_site].last
                                                      : length_site < 0 ? -length_site
                                                                        : -1);
    if (!take_given(field, whole_line ? "\n" : blanks)) {
        field.value = chooser.text(form, length, most_bytes, dice);
    } else if (request.mode != Mode::trace && length >= 0) {
        field.value.resize(length, field.value.empty() ? '0' : field.value.back());
    }
    record(field);
    const bool is_token = !field.value.empty() && field.value.find(' ') == std::string::npos;
    check((pattern.empty() || matches(pattern, field.value)) && (whole_line || is_token));
    if (whole_line) read_separator('\n');
    return field.value;
}

void read_separator(char letter) {
    if (request.mode == Mode::trace) {
        if (text_read == request.text.size() || request.text[text_read] != letter)
            finish(Status::malformed);
        ++text_read;
    }
    emit({&letter, 1});
    reply.lines += letter == '\n' ? 1 : 0;
}

bool is_at_end(bool skips_blanks) {
    if (request.mode == Mode::trace) {
        return (skips_blanks ? request.text.find_first_not_of(blanks, text_read) : text_read) >=
               request.text.size();
    }
    return request.tape.empty() ? reply.lines > 0 && dice.between(0, 2) == 0 : tape.is_spent();
}

void read_end() {
    if (request.mode == Mode::trace && text_read < request.text.size()) finish(Status::malformed);
}

bool matches(const std::string& pattern, const std::string& text) {
    return std::ranges::any_of(parsed(pattern),
                               [&](const Sequence& sequence) { return fits(sequence, text); });
}

void check(bool holds) {
    if (!holds && request.mode != Mode::probe) finish(Status::failed_check);
    ++reply.checks;
    reply.gap = 0;
}

void note_gap(long long gap) { reply.gap = gap; }

}  // namespace unstuck::grammar

// NOLINTNEXTLINE(cert-dcl50-cpp,*-variadic-functions): as testlib has it
std::string format(const char* form, ...) {
    std::array<char, 1024> text{};
    va_list rest;
    va_start(rest, form);
    std::vsnprintf(text.data(), text.size(), form, rest);
    va_end(rest);
    return text.data();
}

void registerValidation(int /*argc*/, char** /*argv*/) {
    using namespace unstuck::grammar;
    std::ostringstream bytes;
    std::ios::sync_with_stdio(false);
    bytes << std::cin.rdbuf();
    std::vector<Request> requests;
    Reader{bytes.view()}(requests);
    int time_outs = 0;
    for (Request& next : requests) {
        if (fork() == 0) {
            begin(next);
            return;
        }
        int status = 0;
        wait(&status);
        if (WIFEXITED(status) && WEXITSTATUS(status) == replied) continue;
        send_reply();
        if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF && ++time_outs == 3) break;
    }
    _exit(0);
}

// Put into a C or C++ program that is traced: see tracing.hpp. It includes no header but one, whose
// names the program is least likely to use for something else.
#include <stdio.h>

static struct {
    int visits[1 << 14];
    long long skipped;
    int written;
    int is_unknown;
    int length;
    char record[400];
} unstuck;

#define unstuck_put(...) \
    (void)(unstuck.length < 300 && (unstuck.length += snprintf(unstuck.record + unstuck.length, 100, __VA_ARGS__)))

static void unstuck_step(int line) {
    const int most = unstuck.written < 16000 ? 64 : unstuck.written < 32000 ? 8 : unstuck.written < 47000;
    int* const visits = &unstuck.visits[line % (1 << 14)];
    if (*visits >= most) {
        ++unstuck.skipped;
        return;
    }
    ++*visits;
    unstuck.written += fprintf(stderr, "\x1e%d %lld\n", line, unstuck.skipped);
    unstuck.skipped = 0;
}

static void unstuck_end_value(void) {
    if (!unstuck.is_unknown) unstuck.written += fprintf(stderr, "\x1f%s\n", unstuck.record);
    unstuck.length = unstuck.is_unknown = 0;
}

// `depth` lets C call any of these like unstuck_other, which needs a named parameter.
static void unstuck_integer(int depth, long long value) { unstuck_put("%lld", value); }
static void unstuck_natural(int depth, unsigned long long value) { unstuck_put("%llu", value); }
static void unstuck_real(int depth, double value) { unstuck_put("%.15g", value); }
static void unstuck_letter(int depth, char value) { unstuck_put(value >= ' ' ? "'%c'" : "%d", value); }

static void unstuck_text(int depth, const char* text) {
    int at = 0;
    unstuck_put("\"");
    for (; text && at < 40 && text[at]; ++at) unstuck_put(text[at] == '\n' ? "\\n" : "%c", text[at]);
    unstuck_put(at == 40 ? "...\"" : "\"");
}

#ifdef __cplusplus
// Of the overloads that compile, the one of the highest rank is taken.
template <int rank>
struct unstuck_rank : unstuck_rank<rank - 1> {};
template <>
struct unstuck_rank<0> {};

template <class Value>
void unstuck_show(const Value& value, int depth = 0);

template <class Value>
void unstuck_as(const Value&, int depth, unstuck_rank<0>) {
    unstuck.is_unknown |= depth == 0;
    unstuck_put("?");
}
template <class Value>
auto unstuck_as(const Value& value, int, unstuck_rank<1>) -> decltype(void(value * 1.0), void((double)value)) {
    if ((Value(value) * 0 + 1) / 2 > 0) return unstuck_real(0, value);
    value < 0 ? unstuck_integer(0, value) : unstuck_natural(0, value);
}
template <class Items>
void unstuck_items(Items first, Items last, int depth) {
    const int most = unstuck.length + (60 >> depth);
    unstuck_put("[");
    for (; first != last && depth < 3 && unstuck.length < most;) {
        unstuck_show(*first, depth + 1);
        if (++first != last) unstuck_put(", ");
    }
    unstuck_put(first != last ? "...]" : "]");
}
template <class List>
auto unstuck_as(const List& list, int depth, unstuck_rank<2>) -> decltype(void(list.begin() != list.end())) {
    unstuck_items(list.begin(), list.end(), depth);
}
template <class Item, size_t count>
void unstuck_as(const Item (&items)[count], int depth, unstuck_rank<2>) {
    unstuck_items(items + 0, items + count, depth);
}
// A stack or a queue keeps its items in a protected member.
template <class Queue, class = typename Queue::container_type>
void unstuck_as(const Queue& queue, int depth, unstuck_rank<2>) {
    struct Opened : Queue {
        static auto& items(const Queue& closed) { return closed.*&Opened::c; }
    };
    unstuck_show(Opened::items(queue), depth);
}
template <class Pair>
auto unstuck_as(const Pair& pair, int depth, unstuck_rank<3>) -> decltype(void(pair.second)) {
    unstuck_put("(");
    unstuck_show(pair.first, depth + 1);
    unstuck_put(", ");
    unstuck_show(pair.second, depth + 1);
    unstuck_put(")");
}
template <class Text>
auto unstuck_as(const Text& text, int, unstuck_rank<3>) -> decltype(unstuck_text(0, text.c_str())) {
    unstuck_text(0, text.c_str());
}
template <size_t count>
void unstuck_as(const char (&text)[count], int, unstuck_rank<3>) {
    unstuck_text(0, text);
}
template <class Value>
void unstuck_show(const Value& value, int depth) {
    unstuck_as(value, depth, unstuck_rank<3>());
}
template <>
inline void unstuck_show(const char& letter, int) {
    unstuck_letter(0, letter);
}
// An array of variable length binds to no template.
static void unstuck_show(...) { unstuck.is_unknown = 1; }
#define unstuck_any unstuck_show
#else
static void unstuck_other(int depth, ...) { unstuck.is_unknown = 1; }
// clang-format off
#define unstuck_any(value) _Generic(value,                                                    \
    _Bool: unstuck_integer, short: unstuck_integer, int: unstuck_integer,                     \
    long: unstuck_integer, long long: unstuck_integer, unsigned char: unstuck_natural,        \
    unsigned: unstuck_natural, unsigned long: unstuck_natural,                                \
    unsigned long long: unstuck_natural, float: unstuck_real, double: unstuck_real,           \
    char: unstuck_letter, char*: unstuck_text, default: unstuck_other)(0, value)
// clang-format on
#endif

#define unstuck_index(part, index) \
    if (!unstuck.skipped) unstuck_put("%.90s", part), unstuck_any(index)
#define unstuck_value(part, value) \
    if (!unstuck.skipped) unstuck_put("%.90s\t", part), unstuck_any(value), unstuck_end_value()

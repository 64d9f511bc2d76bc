// Follows a solution's own text, and is kept small: it is compiled with every edit. See
// ../driver.hpp. The input is known to be JSON of the right type, with no blanks.
#include <cstdio>
#include <string>
#include <vector>

namespace unstuck_driver {

inline int next() { return getchar_unlocked(); }
inline int peek() { return std::ungetc(next(), stdin); }

// Each `take` also takes the comma, bracket or line feed after its value, and returns it.
template <class Number>
int take(Number& number) {
    char digits[400];
    int length = 0;
    int mark = next();
    for (; mark > ' ' && mark != ',' && mark != ']' && length < 399; mark = next())
        digits[length++] = static_cast<char>(mark);
    digits[length] = 0;
    if (static_cast<Number>(0.5) != 0) number = static_cast<Number>(::strtod(digits, 0));
    if (static_cast<Number>(0.5) == 0) number = static_cast<Number>(::strtoll(digits, 0, 10));
    return mark;
}

inline int take(bool& truth) {
    int mark = next();
    truth = mark == 't' || mark == '1';
    while (mark > ' ' && mark != ',' && mark != ']') mark = next();
    return mark;
}

inline int take(std::string& text) {
    next();
    for (int letter = next(); letter != '"' && letter != EOF; letter = next()) {
        if (letter == '\\') {
            letter = next();
            letter = letter == 'n' ? '\n' : letter == 't' ? '\t' : letter == 'r' ? '\r' : letter;
        }
        text += static_cast<char>(letter);
    }
    return next();
}

inline int take(char& letter) {
    std::string text;
    const int mark = take(text);
    letter = text[0];
    return mark;
}

template <class Item>
int take(std::vector<Item>& items) {
    next();
    for (int mark = peek() == ']' ? next() : ','; mark == ',';) {
        Item item = Item();
        mark = take(item);
        items.push_back(static_cast<Item&&>(item));
    }
    // No spare room, so that the sanitizers see a read past the end.
    items.shrink_to_fit();
    return next();
}

template <class Integer>
auto put(const Integer& number) -> decltype(void(number % 2)) {
    std::printf("%lld", static_cast<long long>(number));
}

inline void put(double number) { std::printf("%.17g", number); }
inline void put(float number) { std::printf("%.7g", static_cast<double>(number)); }
inline void put(long double number) { put(static_cast<double>(number)); }
inline void put(bool truth) { std::fputs(truth ? "true" : "false", stdout); }

inline void put(const std::string& text) {
    std::putchar('"');
    for (const unsigned char letter : text) {
        if (letter == '"' || letter == '\\') std::putchar('\\');
        letter < ' ' ? std::printf("\\u%04x", letter) : putchar_unlocked(letter);
    }
    std::putchar('"');
}

inline void put(char letter) { put(std::string(1, letter)); }
inline void put(const char* text) { put(std::string(text)); }

template <class Item>
void put(const std::vector<Item>& items) {
    std::putchar('[');
    for (std::size_t at = 0; at < items.size(); ++at) {
        if (at > 0) std::putchar(',');
        put(static_cast<const Item&>(items[at]));
    }
    std::putchar(']');
}

template <class Result>
void answer(const Result& result) {
    std::fputs("\n@unstuck-answer ", stdout);
    put(result);
    std::putchar('\n');
    std::fflush(stdout);
}

}  // namespace unstuck_driver

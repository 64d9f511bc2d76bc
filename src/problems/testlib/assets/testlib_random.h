// The part of testlib.h that generators use. The names are testlib's.
// NOLINTBEGIN(*-identifier-naming)
#ifndef UNSTUCK_TESTLIB_RANDOM_H
#define UNSTUCK_TESTLIB_RANDOM_H

class random_t {
    public:
    void setSeed(long long seed);
    void setSeed(int argc, char** argv);

    // Overloads, not templates: mixed arguments must be converted, or refused, as testlib does.
#define UNSTUCK_DRAWS(Number)                                                               \
    Number next(Number bound) { return below(bound, sizeof(Number) > sizeof(int)); }        \
    Number next(Number from, Number to) { return from + below(1LL + to - from, true); }     \
    Number wnext(Number bound, int lean) { return leaning(bound, lean); }                   \
    Number wnext(Number from, Number to, int lean) {                                        \
        return from + leaning<Number>(to - from + 1, lean);                                 \
    }
    UNSTUCK_DRAWS(int)
    UNSTUCK_DRAWS(unsigned)
    UNSTUCK_DRAWS(long)
    UNSTUCK_DRAWS(unsigned long)
    UNSTUCK_DRAWS(long long)
    UNSTUCK_DRAWS(unsigned long long)
#undef UNSTUCK_DRAWS

    double next();
    double next(double bound) { return bound * next(); }
    double next(double from, double to) { return from + next(to - from); }
    double wnext(double bound, int lean) { return leaning(bound, lean); }
    double wnext(double from, double to, int lean) { return from + leaning(to - from, lean); }
    double wnext(int lean) { return leaning(1.0, lean); }

    std::string next(const std::string& pattern);
    template <class... Arguments>
    std::string next(const char* form, Arguments... arguments) {
        return next(format(form, arguments...));
    }

    template <class Iterator>
    typename Iterator::value_type any(Iterator first, Iterator end) {
        return *std::next(first, next(static_cast<int>(std::distance(first, end))));
    }
    template <class Items>
    typename Items::value_type any(const Items& items) {
        return *std::next(items.begin(), next(static_cast<int>(items.size())));
    }

    template <class Size, class Item = Size>
    std::vector<Item> perm(Size size, Item first = 0) {
        std::vector<Item> items(size);
        std::iota(items.begin(), items.end(), first);
        for (Size index = 1; index < size; ++index) std::swap(items[index], items[next(index + 1)]);
        return items;
    }

    template <class Number>
    std::vector<Number> distinct(int size, Number from, Number to) {
        unstuck::input::check(size == 0 || (from <= to && size - 1ULL <= 0ULL + to - from));
        std::vector<Number> items;
        for (std::set<Number> seen; static_cast<int>(items.size()) < size;) {
            const Number item = next(from, to);
            if (seen.insert(item).second) items.push_back(item);
        }
        return items;
    }
    template <class Number>
    std::vector<Number> distinct(int size, Number bound) {
        return distinct<Number>(size, 0, bound - 1);
    }

private:
    long long bits(int count);
    long long below(long long bound, bool is_wide);

    // The greatest of `lean` + 1 draws; or the least, when `lean` is negative.
    template <class Number>
    Number leaning(Number bound, int lean) {
        if (std::abs(lean) >= 25) {
            const double share = std::pow(next(), 1.0 / (std::abs(lean) + 1));
            const auto drawn = static_cast<Number>(bound * (lean > 0 ? share : 1 - share));
            return drawn < bound ? drawn : 0;
        }
        Number best = next(bound);
        for (int draws = std::abs(lean); draws > 0; --draws)
            best = lean > 0 ? std::max(best, next(bound)) : std::min(best, next(bound));
        return best;
    }

    unsigned long long state_ = 3905348978240129619;
};

inline random_t rnd;

void registerGen(int argc, char** argv, int version = 1);

template <class Iterator>
void shuffle(Iterator first, Iterator end) {
    for (int index = 1; index < end - first; ++index)
        std::iter_swap(first + index, first + rnd.next(index + 1));
}

namespace unstuck::input {

template <class Value, class = void>
inline constexpr bool is_list = false;
template <class Value>
inline constexpr bool is_list<Value, std::void_t<typename Value::iterator>> =
    !std::is_convertible_v<Value, std::string_view>;

template <class Value, class = void>
inline constexpr bool is_iterator = std::is_pointer_v<Value> && !std::is_convertible_v<Value, const char*>;
template <class Value>
inline constexpr bool is_iterator<Value, std::void_t<typename Value::iterator_category>> = true;

template <class Iterator>
void print_words(Iterator first, Iterator end);

template <class Value>
void print_word(const Value& value) {
    if constexpr (is_list<Value>) {
        print_words(value.begin(), value.end());
    } else {
        std::cout << value;
    }
}

template <class Iterator>
void print_words(Iterator first, Iterator end) {
    for (const char* gap = ""; first != end; ++first, gap = " ") {
        std::cout << gap;
        print_word(*first);
    }
}

}  // namespace unstuck::input

// Its arguments, the items of a list or those between two iterators, with spaces between them.
template <class First, class... Rest>
void println(const First& first, const Rest&... rest) {
    if constexpr (sizeof...(Rest) == 1 && (unstuck::input::is_iterator<Rest> && ...)) {
        unstuck::input::print_words<Rest...>(first, rest...);
    } else {
        unstuck::input::print_word(first);
        ((std::cout << ' ', unstuck::input::print_word(rest)), ...);
    }
    std::cout << '\n';
}

#endif
// NOLINTEND(*-identifier-naming)

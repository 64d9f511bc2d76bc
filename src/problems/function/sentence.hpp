// A line of constraints as words, and the terms in it. One grammar takes `len(a[i])`, `a[i].length`
// and "a의 원소의 길이".
#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problems/function/constraint.hpp"

namespace unstuck::functions {

using Spellings = std::initializer_list<std::string_view>;

struct Word {
    enum class Kind { symbol, number, name, quoted, korean };

    Kind kind = Kind::symbol;
    std::string text{};  // of a number, without commas; of a quotation, without quotes

    [[nodiscard]] bool is(Spellings spellings) const;
    [[nodiscard]] bool starts(Spellings spellings) const;
    [[nodiscard]] std::optional<Relation> relation() const;
};

// Signs get one spelling: ≦ is <=, and = is ==. Korean words that carry meaning here, such as 이상
// and 길이, are parted from their particles.
std::vector<Word> words_of(std::string_view line);

// Names that the prose gives: `x` in "each row is [x, y]", or `n` in "len(a) = n".
using Aliases = std::map<std::string, std::vector<Expression>>;

class Sentence {
public:
    // An alias with several meanings takes the one numbered `meaning`.
    Sentence(std::vector<Word> words, const Schema& schema, const Aliases& aliases,
             std::size_t meaning = 0)
        : words_(std::move(words)), schema_(schema), aliases_(aliases), meaning_(meaning) {}

    [[nodiscard]] int size() const { return static_cast<int>(words_.size()); }
    // An empty symbol past either end.
    [[nodiscard]] const Word& operator[](int at) const;

    // Each of these moves `at` past what it reads, and leaves it when there is nothing to read.
    // A name with its indices.
    std::optional<Expression> path(int& at) const;
    // As much as can be read before `end`.
    std::optional<Expression> expression(int& at, int end) const;
    // The longest that ends just at `end`. It moves `end` back to its start.
    std::optional<Expression> expression_before(int& end, int first = 0) const;

    // What a bound on a path speaks of: the numbers in a list, or the length of a string.
    [[nodiscard]] Expression measured(Expression term) const;

private:
    std::optional<Expression> operation(int& at, int end, int looseness, bool is_index) const;
    std::optional<Expression> operand(int& at, int end, bool is_index) const;
    std::optional<Expression> function(int& at, int end, bool is_index) const;
    [[nodiscard]] Expression described(Expression term, int& at, int end) const;
    [[nodiscard]] std::optional<Expression> named(const std::string& name) const;

    std::vector<Word> words_;
    const Schema& schema_;
    const Aliases& aliases_;
    std::size_t meaning_;
};

}  // namespace unstuck::functions

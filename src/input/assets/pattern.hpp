// testlib's patterns, such as "[a-z]{1,10}|-1". A bare space means nothing, and matching is greedy.
#pragma once

#include <algorithm>
#include <climits>
#include <string>
#include <string_view>
#include <vector>

namespace unstuck::input {

struct Repeat {
    std::string letters;
    long long least = 1;
    long long most = 1;
};

using Sequence = std::vector<Repeat>;
using Alternatives = std::vector<Sequence>;

class PatternParser {
public:
    explicit PatternParser(std::string_view text) : rest_(text) {}

    Alternatives alternatives() {
        Alternatives all = sequences();
        while (takes('|')) {
            for (Sequence& more : sequences()) all.push_back(std::move(more));
        }
        return all;
    }

private:
    Alternatives sequences() {
        Alternatives heads(1);
        while (!sees('|') && !sees(')') && !rest_.empty()) {
            Alternatives tails;
            if (takes('(')) {
                tails = alternatives();
                takes(')');
                if (takes('?')) tails.emplace_back();
            } else {
                tails = {{repeat()}};
            }
            Alternatives joined;
            for (const Sequence& head : heads) {
                for (const Sequence& tail : tails) {
                    Sequence& whole = joined.emplace_back(head);
                    whole.insert(whole.end(), tail.begin(), tail.end());
                }
            }
            heads = joined;
        }
        return heads;
    }

    Repeat repeat() {
        Repeat repeat{takes('[') ? letter_set() : std::string(1, letter())};
        if (takes('{')) {
            std::string counts;
            while (!takes('}') && !rest_.empty()) counts += letter();
            repeat.least = std::stoll(counts);
            repeat.most =
                counts.ends_with(',') ? INT_MAX : std::stoll(counts.substr(counts.find(',') + 1));
        } else if (takes('?')) {
            repeat.least = 0;
        } else if (sees('*') || sees('+')) {
            repeat.least = letter() == '+' ? 1 : 0;
            repeat.most = INT_MAX;
        }
        return repeat;
    }

    std::string letter_set() {
        const bool is_negated = takes('^');
        std::string listed;
        while (!takes(']') && !rest_.empty()) {
            const char first = letter();
            listed += first;
            if (!takes('-')) continue;
            if (sees(']')) {
                listed += '-';
                continue;
            }
            const char last = letter();
            for (char code = first; code < last;) listed += ++code;
        }
        std::string letters;
        for (char code = ' '; code <= '~'; ++code) {
            if ((listed.find(code) == std::string::npos) == is_negated) letters += code;
        }
        return letters;
    }

    bool sees(char mark) {
        while (rest_.starts_with(' ')) rest_.remove_prefix(1);
        return rest_.starts_with(mark);
    }
    bool takes(char mark) { return sees(mark) && letter() == mark; }

    char letter() {
        if (sees('\\')) rest_.remove_prefix(1);
        if (rest_.empty()) return ' ';
        const char first = rest_.front();
        rest_.remove_prefix(1);
        return first;
    }

    std::string_view rest_;
};

inline bool fits(const Sequence& sequence, std::string_view text) {
    for (const Repeat& repeat : sequence) {
        const auto run =
            static_cast<long long>(std::min(text.find_first_not_of(repeat.letters), text.size()));
        if (run < repeat.least) return false;
        text.remove_prefix(std::min(run, repeat.most));
    }
    return text.empty();
}

inline bool fits(const Alternatives& pattern, std::string_view text) {
    return std::ranges::any_of(pattern, [&](const Sequence& one) { return fits(one, text); });
}

}  // namespace unstuck::input

// Makes up the values of one site by its rule.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <random>
#include <unordered_map>

#include "pattern.hpp"
#include "protocol.hpp"

namespace unstuck::input {

// What all the sites of one input share.
struct Dice {  // NOLINT(*-random-generator-seed): seeded for each request
    __extension__ using Wide = __int128;  // a range may span all of long long

    std::mt19937_64 bits;
    long long previous = 0;
    long long sizes_read = 0;

    Wide between(Wide low, Wide high) {
        return low >= high ? low : low + bits() % (high - low + 1);
    }
    const auto& pick(const auto& items) { return items[bits() % items.size()]; }
};

class Chooser {
public:
    Rule rule;
    long long last = 0;

    long long integer(long long low, long long high, Dice& dice) {
        if (list_ != dice.sizes_read && !rule.is_size) {  // a new size starts a new list
            list_ = dice.sizes_read;
            drawn_ = 0;
            shuffled_.clear();
        }
        return static_cast<long long>(std::clamp<Wide>(draw(low, high, drawn_++, dice), low, high));
    }

    // `length` is negative where it is free.
    std::string text(const Alternatives& pattern, long long length, long long most_bytes,
                     Dice& dice) {
        const bool is_seen = rule.choice == Choice::seen && !rule.words.empty();
        if (is_seen && length < 0 && !rule.is_size) return dice.pick(rule.words);
        const Sequence& sequence = dice.pick(pattern);
        const bool is_plain = sequence.size() == 1;
        std::string text;
        for (const Repeat& repeat : sequence) {
            const std::string& letters = is_plain && pattern.size() == 1 && !rule.letters.empty()
                                             ? rule.letters
                                             : repeat.letters;
            const long long longest =
                repeat.most == INT_MAX ? std::max(repeat.least, 20LL) : repeat.most;
            Wide count =
                rule.is_size
                    ? longest
                    : dice.between(repeat.least,
                                   std::min<Wide>(longest, repeat.least + 2 + rule.argument));
            if (rule.choice == Choice::share)
                count = std::max(repeat.least, longest / rule.argument);
            if (is_plain && length >= 0) count = length;
            for (count = std::min<Wide>(count, most_bytes + 1); count > 0 && !letters.empty();
                 --count) {
                // From the examples, a letter comes as often as it does there.
                text += is_seen && is_plain ? dice.pick(dice.pick(rule.words))
                        : rule.choice == Choice::share
                            ? dice.pick(letters)
                            : letters[integer(0, std::ssize(letters) - 1, dice)];
            }
        }
        return text;
    }

private:
    using Wide = Dice::Wide;

    Wide draw(Wide low, Wide high, Wide nth, Dice& dice) {
        const Wide span = high - low + 1;
        const Wide zero = std::clamp<Wide>(0, low, high);
        const Wide previous = dice.previous;
        switch (rule.choice) {
            case Choice::least:
                return low;
            case Choice::most:
                return high;
            case Choice::random:
                return dice.between(low, high);
            case Choice::tiny:
                return dice.between(std::max(low, zero - 1 - rule.argument),
                                    std::min(high, zero + 1 + rule.argument));
            case Choice::small:
                return dice.between(zero, std::min(high, zero + rule.argument));
            case Choice::edge:
                return dice.between(0, 1) == 0 ? low + dice.between(0, 3) / 3
                                               : high - dice.between(0, 3) / 3;
            case Choice::fixed:
                return rule.argument;
            case Choice::most_once:
                return nth == 0 ? high : low;
            case Choice::rising:
                return low + (nth + rule.argument) % span;
            case Choice::falling:
                return high - nth % span;
            case Choice::distinct:
                return low + next_of_shuffle(nth % span, span, dice);
            case Choice::above_previous:
                return dice.between(previous + 1, std::min(high, previous + 1 + rule.argument));
            case Choice::below_previous:
                return dice.between(low, previous - 1);
            case Choice::previous_less_one:
                return previous - 1;
            case Choice::unlike_previous:
                return low + (previous - low + dice.between(1, span - 1)) % span;
            case Choice::ahead_of_previous:
                return low + (previous - low + 1 + nth / span) % span;
            case Choice::share:
                return high / rule.argument;
            case Choice::seen:
                return rule.words.empty()
                           ? low
                           : std::strtoll(dice.pick(rule.words).c_str(), nullptr, 10);
        }
        return low;
    }

    // One step of Fisher-Yates, with only the moved items stored.
    long long next_of_shuffle(Wide nth, Wide span, Dice& dice) {
        const auto item = [&](long long at) { return shuffled_.contains(at) ? shuffled_[at] : at; };
        const auto other =
            static_cast<long long>(dice.between(nth, std::min<Wide>(span - 1, LLONG_MAX)));
        const long long taken = item(other);
        shuffled_[other] = item(static_cast<long long>(nth));
        return taken;
    }

    long long list_ = 0;
    long long drawn_ = 0;
    std::unordered_map<long long, long long> shuffled_;
};

}  // namespace unstuck::input

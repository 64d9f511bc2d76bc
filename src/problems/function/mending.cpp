#include "problems/function/mending.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "problems/function/graphs.hpp"

namespace unstuck::functions {
namespace {

void collect_at(Value& value, int level, std::vector<Value*>& found) {
    if (level == 0) found.push_back(&value);
    if (level == 0 || !value.is_array()) return;
    for (Value& item : value) collect_at(item, level - 1, found);
}

std::vector<Value*> values_at(Value& value, int level) {
    std::vector<Value*> found;
    collect_at(value, level, found);
    return found;
}

// A number that is taken moves up to the next free one, round the range.
void spread(const std::vector<Value*>& numbers, const Range& range) {
    std::unordered_map<std::int64_t, std::int64_t> next;  // of a taken number: where to look on
    std::vector<std::int64_t> passed;
    for (Value* place : numbers) {
        if (std::ssize(next) > range.high - range.low) return;
        std::int64_t number = std::clamp(place->get<std::int64_t>(), range.low, range.high);
        for (passed.clear(); next.contains(number); number = next[number]) passed.push_back(number);
        *place = number;
        passed.push_back(number);
        for (const std::int64_t taken : passed)
            next[taken] = number < range.high ? number + 1 : range.low;
    }
}

class Mender {
public:
    using Kind = Constraint::Kind;

    Mender(int parameter, Arguments& arguments, const Ranges& ranges, const std::string& alphabet)
        : parameter_(parameter), arguments_(arguments), ranges_(ranges), alphabet_(alphabet) {}

    void mend(const Constraint& constraint) {
        const Expression& subject = constraint.terms[0];
        if (constraint.kind == Kind::chain) {
            mend_total(constraint);
        } else if (subject.holds_kind(Expression::Kind::column)) {
            if (constraint.kind == Kind::distinct && subject.level() == 2)
                mend_column(subject.operands[1]);
        } else {
            for (Value* list : values_at(arguments_[parameter_], subject.level())) {
                if (constraint.kind == Kind::distinct) mend_repeats(*list, subject.level());
                if (constraint.kind == Kind::sorted && list->is_array())
                    std::sort(list->begin(), list->end());
                if (constraint.kind == Kind::words) mend_blanks(list->get_ref<std::string&>());
            }
        }
    }

private:
    [[nodiscard]] Range range_at(int level, std::int64_t column = -1) const {
        Quantity quantity{parameter_, level};
        quantity.indices[level - 1] = column;
        return ranges_.of(quantity, arguments_);
    }

    void mend_repeats(Value& list, int level) {
        if (list.is_string()) {
            std::string& text = list.get_ref<std::string&>();
            for (std::size_t at = 0; at < std::min(text.size(), alphabet_.size()); ++at) {
                std::size_t place = alphabet_.find(text[at]);
                while (text.find(text[at]) < at) text[at] = alphabet_[++place % alphabet_.size()];
            }
        } else if (!list.empty() && list[0].is_number_integer()) {
            spread(values_at(list, 1), range_at(level + 1));
        } else if (list.is_array()) {
            drop_repeats(list, [](const Value& item) { return compact(item); });
        }
    }

    static void drop_repeats(Value& list, auto key_of) {
        std::set<std::string> seen;
        std::erase_if(list.get_ref<Value::array_t&>(),
                      [&](const Value& item) { return !seen.insert(key_of(item)).second; });
    }

    void mend_column(const Expression& index) {
        Value& rows = arguments_[parameter_];
        const auto column = static_cast<std::int64_t>(Scope{arguments_}.number(index).value_or(-1));
        std::vector<Value*> cells;
        for (Value& row : rows) {
            if (!row.is_array() || column < 0 || column >= std::ssize(row)) return;
            cells.push_back(&row[column]);
        }
        if (!cells.empty() && cells[0]->is_number_integer())
            return spread(cells, range_at(2, column));
        drop_repeats(rows, [&](const Value& row) { return compact(row[column]); });
    }

    void mend_blanks(std::string& text) const {
        const std::size_t letter = alphabet_.find_first_not_of(' ');
        for (std::size_t at = 0; at < text.size() && letter != std::string::npos; ++at) {
            if (text[at] == ' ' && (at == 0 || at + 1 == text.size() || text[at - 1] == ' '))
                text[at] = alphabet_[letter];
        }
    }

    // count(a, 1) >= 1, sum(a) == n.
    void mend_total(const Constraint& constraint) {
        const Scope scope{arguments_};
        const Expression& total = constraint.terms[0];
        const bool is_total = total.name == "count" || total.name == "sum";
        if (!is_total || total.operands[0] != path_to(parameter_)) return;
        const std::optional<Number> have = scope.number(total);
        const std::optional<Number> want = scope.number(constraint.terms[1]);
        if (!have || !want || satisfies(*have, constraint.relations[0], *want)) return;
        const auto lack =
            static_cast<std::int64_t>(std::clamp<Number>(*want - *have, -unbounded, unbounded));
        total.name == "sum" ? mend_sum(lack) : mend_count(total.operands[1].constant, lack);
    }

    [[nodiscard]] std::vector<Value*> scalars() const {
        int level = 0;
        for (const Value* value = &arguments_[parameter_]; value->is_array() && !value->empty();
             value = &(*value)[0])
            ++level;
        return values_at(arguments_[parameter_], level);
    }

    // A place that depends on the value drawn, so that mended inputs differ as the drawn ones do.
    [[nodiscard]] std::size_t scattered() const {
        std::uint32_t hash = 0;
        for (const char byte : compact(arguments_[parameter_]))
            hash = hash * 31 + static_cast<unsigned char>(byte);
        return hash;
    }

    void mend_sum(std::int64_t lack) {
        const std::vector<Value*> numbers = scalars();
        if (numbers.empty() || !arguments_[parameter_].is_array() ||
            !arguments_[parameter_][0].is_number_integer())
            return;
        const Range range = range_at(1);
        for (std::size_t step = 0, at = scattered();
             step < numbers.size() && range.low <= range.high; ++step, ++at) {
            Value& number = *numbers[at % numbers.size()];
            const std::int64_t before = number;
            number = std::clamp(before + lack, range.low, range.high);
            lack -= number.get<std::int64_t>() - before;
        }
    }

    void mend_count(const Value& counted, std::int64_t lack) {
        if (counted.is_string() && length_in(counted) != 1) {
            const std::vector<Value*> words = scalars();
            if (lack > 0 && !words.empty() && words[0]->is_string())
                *words[scattered() % words.size()] = counted;
            return;
        }
        std::vector<Value> leaves = leaves_in(arguments_[parameter_]);
        if (leaves.empty() ||
            leaves[0].type() !=
                Value(leaves[0].is_number() && counted.is_number() ? leaves[0] : counted).type())
            return;
        // The filler is the commonest other leaf, which no count of its own is likely to limit.
        std::map<Value, std::int64_t> counts;
        for (const char letter : leaves[0].is_string() ? alphabet_ : "")
            counts[std::string(1, letter)] = 0;
        for (const Value& leaf : leaves) counts[leaf] += 1;
        counts.erase(counted);
        if (counts.empty()) return;
        const Value filler =
            std::ranges::max_element(counts, {}, [](auto& pair) { return pair.second; })->first;
        for (std::size_t step = 0, at = scattered(); step < leaves.size() && lack != 0;
             ++step, ++at) {
            Value& leaf = leaves[at % leaves.size()];
            if (leaf != (lack > 0 ? filler : counted)) continue;
            leaf = lack > 0 ? counted : filler;
            lack += lack > 0 ? -1 : 1;
        }
        put_back(leaves);
    }

    void put_back(const std::vector<Value>& leaves) {
        auto next = leaves.begin();
        for (Value* scalar : scalars()) {
            if (!scalar->is_string()) *scalar = *next++;
            if (!scalar->is_string()) continue;
            for (char& letter : scalar->get_ref<std::string&>())
                letter = next++->get_ref<const std::string&>().c_str()[0];
        }
    }

    int parameter_;
    Arguments& arguments_;
    const Ranges& ranges_;
    const std::string& alphabet_;
};

}  // namespace

void mend(int parameter, Arguments& arguments, const Constraints& constraints, const Ranges& ranges,
          const std::string& alphabet) {
    using enum Constraint::Kind;
    Mender mender(parameter, arguments, ranges, alphabet);
    const bool is_tree = std::ranges::any_of(
        constraints, [&](auto& one) { return one.is_about(tree, path_to(parameter)); });
    // No later one undoes an earlier one, or seldom.
    for (const Constraint::Kind kind : {chain, words, tree, distinct, simple, connected, sorted}) {
        for (const Constraint& constraint : constraints) {
            if (constraint.kind != kind || !constraint.terms[0].mentions(parameter)) continue;
            // Moving a node would break the tree.
            if (kind == distinct && is_tree) continue;
            kind >= simple ? mend_graph(constraint, arguments, constraints)
                           : mender.mend(constraint);
        }
    }
}

}  // namespace unstuck::functions

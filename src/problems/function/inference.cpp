#include "problems/function/inference.hpp"

#include <algorithm>
#include <cmath>

#include "base/format.hpp"
#include "problems/function/ranges.hpp"

namespace unstuck::functions {
namespace {

using enum Relation;

// Whether its strings come whole, so that their lengths and letters need no ranges.
bool has_whole_strings(const Knowledge& knowledge, int parameter) {
    using enum Constraint::Kind;
    return knowledge.has(one_of, parameter) || knowledge.has(like, parameter) ||
           knowledge.has(part_of, parameter);
}

// The numbers in a parameter: by column for short rows of one length, such as [from, to, cost].
std::vector<Expression> numbers_in(const Knowledge& knowledge, int parameter) {
    constexpr int most_columns = 6;
    const ValueType type = knowledge.schema.types[parameter];
    if (type.scalar != ValueType::Scalar::integer && type.scalar != ValueType::Scalar::real)
        return {};
    const Expression row = path_to(parameter, std::max(type.depth - 1, 0));
    const Range length = Ranges(knowledge.constraints).of({parameter, row.level(), true}, {});
    const bool is_column_bounded = knowledge.is_bounded(item_of(row, constant(0)), 1) &&
                                   !knowledge.is_bounded(item_of(row), 1);
    if (type.depth == 0 || (type.depth == 1 && !is_column_bounded) || length.low != length.high ||
        length.high > most_columns)
        return {path_to(parameter, type.depth)};
    std::vector<Expression> columns;
    columns.reserve(length.high);
    for (int column = 0; column < length.high; ++column)
        columns.push_back(item_of(row, constant(column)));
    return columns;
}

class Inference {
public:
    using Kind = Constraint::Kind;

    explicit Inference(Knowledge& knowledge) : knowledge_(knowledge), schema_(knowledge.schema) {
        for (const std::string& line : knowledge.statement.limits) limits_ += line + "\n";
        for (const std::string& line : knowledge.statement.description) prose_ += line + "\n";
        prose_ += limits_;
        for (int parameter = 0; parameter < schema_.size(); ++parameter) {
            if (schema_.types[parameter] == ValueType{} && knowledge.statement.type_of(parameter))
                sizes_.push_back(path_to(parameter));
        }
        for (int parameter = 0; parameter < schema_.size(); ++parameter) {
            if (schema_.levels(parameter) > 0) sizes_.push_back(length_of(path_to(parameter)));
        }
    }

    void infer() {
        for (int parameter = 0; parameter < schema_.size(); ++parameter) {
            if (schema_.has_strings(parameter)) infer_strings(knowledge_, parameter);
        }
        for (int parameter = 0; parameter < schema_.size(); ++parameter) {
            if (schema_.levels(parameter) > 0) infer_length(path_to(parameter));
            for (int level = 1; level < schema_.levels(parameter); ++level)
                infer_rows(path_to(parameter, level));
        }
        for (int parameter = 0; parameter < schema_.size(); ++parameter) {
            const std::vector<Expression> numbers = numbers_in(knowledge_, parameter);
            const bool were_bounded = !numbers.empty() && knowledge_.is_bounded(numbers[0], 1);
            if (numbers.size() == 1 && schema_.levels(parameter) == 2 && infer_matrix(parameter))
                continue;
            if (schema_.levels(parameter) > 0) infer_labels(numbers);
            if (numbers.size() < 2 || numbers.size() > 4 || schema_.levels(parameter) != 2)
                continue;
            // An edge may name its ends in either order, whatever the examples do.
            if (!infer_graph(parameter) || holds_any(prose_, {"부모"}))
                infer_order(numbers, were_bounded);
        }
        for (int parameter = 0; parameter < schema_.size(); ++parameter)
            infer_distinctness(parameter);
    }

private:
    [[nodiscard]] bool varies(const Expression& term) const {
        return as_set(knowledge_.seen(term)).size() > 1;
    }

    [[nodiscard]] bool is_pinned(const Expression& term) const {
        const Arguments& arguments = knowledge_.statement.examples[0].arguments;
        return Ranges(knowledge_.constraints)
            .of(quantity_of(term, {arguments}), arguments)
            .is_pinned;
    }

    [[nodiscard]] bool hints_at_equal_sizes() const {
        return holds_any(prose_, {"길이는 같", "길이가 같", "크기가 같", "정사각", "n x n", "N x N",
                                  "n × n", "N × N"});
    }

    // A length that is another size, or one less.
    bool infer_length(const Expression& list) {
        const Expression length = length_of(list);
        if (is_pinned(length)) return true;
        const bool is_free = !knowledge_.is_bounded(length, 1);
        const bool is_hinted =
            hints_at_equal_sizes() ||
            (holds_any(limits_, {"트리"}) && schema_.types[list.number] == ValueType{.depth = 2});
        for (const int offset : {0, -1}) {
            for (const Expression& size : sizes_) {
                const bool is_later =
                    size.is_length() && size.operands[0].number >= list.number && list.level() == 0;
                const bool is_own = size.mentions(list.number);
                if ((is_later && offset == 0) || size == length || (is_own && offset != 0))
                    continue;
                const bool is_likely =
                    varies(length) ? is_free || is_hinted ||
                                         (offset == 0 &&
                                          (is_own || as_set(knowledge_.seen(length)).size() > 2))
                                   : is_hinted || (is_free && knowledge_.seen(length)[0] > 2);
                if (is_likely && knowledge_.keep(comparison(length, equal, shifted(size, offset))))
                    return true;
            }
        }
        return false;
    }

    void infer_rows(const Expression& row) {
        const Expression length = length_of(row);
        const bool is_text = schema_.is_string(row);
        if (knowledge_.seen(row).empty() || (is_text && has_whole_strings(knowledge_, row.number)))
            return;
        const bool is_free = !knowledge_.is_bounded(length, 1);
        const int common = knowledge_.common_length(row);
        constexpr int most_record_length = 6;
        const bool is_record =
            common > 0 && (common <= 3 || (common <= most_record_length &&
                                           varies(length_of(path_to(row.number)))));
        const bool is_grid =
            !is_text || knowledge_.letters_seen(row.number).size() <= 6 ||
            holds_any(limits_, {"길이는 같", "길이는 모두", "길이는 서로", "동일"});
        if (!is_grid) return;
        const bool is_square =
            knowledge_.fits_examples(comparison(length, equal, length_of(path_to(row.number))));
        const bool has_columns = knowledge_.is_bounded(item_of(row, constant(0)), 1) &&
                                 !knowledge_.is_bounded(item_of(row), 1);
        if (is_free && !is_text && common > 0 &&
            (has_columns || (is_record && (!is_square || common <= 2))) &&
            knowledge_.keep(comparison(length, equal, constant(common))))
            return;
        if (infer_second_matrix(row) || ((is_free || hints_at_equal_sizes()) && infer_length(row)))
            return;
        if (is_pinned(length)) return;
        Expression first_row = row;
        first_row.operands.back() = constant(0);
        if (!knowledge_.keep(comparison(length, equal, length_of(first_row))) && !is_text)
            knowledge_.keep(comparison(length, equal, shifted(row.operands.back(), 1)));
    }

    // Two matrices to be added, or multiplied.
    bool infer_second_matrix(const Expression& row) {
        const int first = row.number - 1;
        if (first < 0 || row.level() != 1 || schema_.types[first] != schema_.types[row.number] ||
            !holds_any(prose_, {"행렬"}))
            return false;
        const Expression width = length_of(item_of(path_to(first), constant(0)));
        if (holds_any(prose_, {"곱"}))
            knowledge_.keep(comparison(length_of(path_to(row.number)), equal, width));
        return hints_at_equal_sizes() && knowledge_.keep(comparison(length_of(row), equal, width));
    }

    // Distances and adjacency; or a map with a start and a goal in its corners.
    bool infer_matrix(int parameter) {
        const Expression whole = path_to(parameter);
        const auto cell = [&](Expression row, Expression column) {
            return item_of(item_of(whole, std::move(row)), std::move(column));
        };
        const std::vector<Value> corners = knowledge_.seen(cell(constant(0), constant(0)));
        if (corners.empty()) return false;
        const Expression corner = constant(corners[0]);
        const bool is_square = knowledge_.fits_examples(
            comparison(length_of(item_of(whole)), equal, length_of(whole)));
        const Constraint diagonal = comparison(cell(variable(0), variable(0)), equal, corner);
        if (is_square && varies(path_to(parameter, 2)) && knowledge_.fits_examples(diagonal) &&
            knowledge_.keep(
                comparison(cell(variable(0), variable(1)), equal, cell(variable(1), variable(0)))))
            return knowledge_.keep(diagonal);
        if (holds_any(prose_, {"출발", "도착", "처음에"})) {
            knowledge_.keep(comparison(cell(constant(0), constant(0)), equal, corner));
            knowledge_.keep(comparison(cell(shifted(length_of(whole), -1),
                                            shifted(length_of(item_of(whole, constant(0))), -1)),
                                       equal, corner));
        }
        return true;
    }

    bool keep_label(const Expression& term, const Expression& top, bool starts_at_zero) {
        return knowledge_.keep({Kind::chain,
                                {constant(starts_at_zero ? 0 : 1), term, top},
                                {at_most, starts_at_zero ? less : at_most}}) &&
               reaches(term, top);
    }

    // Numbers that the prose does not bound, and that never pass a size: nodes, places, people.
    void infer_labels(const std::vector<Expression>& numbers) {
        std::vector<Expression> open;
        std::ranges::copy_if(numbers, std::back_inserter(open),
                             [&](auto& term) { return !knowledge_.is_bounded(term, 1); });
        // The two ends of an edge are counted alike, whichever of them the examples have at 0.
        const bool is_from_zero = std::any_of(
            open.begin(), open.begin() + std::min<std::ptrdiff_t>(2, std::ssize(open)),
            [&](auto& term) { return std::ranges::count(knowledge_.seen(term), Value(0)) > 0; });
        for (const Expression& term : open) {
            if (infer_member(term)) continue;
            for (const Expression& size : sizes_) {
                const bool is_own = size.mentions(term.number);
                if (is_own && (term.level() == 1 ? !is_permutation(term) : sizes_.size() > 1))
                    continue;
                const bool is_end = term.level() == 1 || term == open[0] ||
                                    term == open[std::min<std::size_t>(1, open.size() - 1)];
                const bool starts_at_zero =
                    is_end ? is_from_zero : std::ranges::count(knowledge_.seen(term), Value(0)) > 0;
                const Expression top = is_own && term.level() == 2 ? shifted(size, 1) : size;
                if (keep_label(term, top, starts_at_zero)) break;
            }
        }
        if (open.size() == 1 && open[0] == path_to(open[0].number, 1))
            knowledge_.keep({Kind::distinct, {path_to(open[0].number)}});
    }

    // Permutations, and names that other lists go with or refer to.
    void infer_distinctness(int parameter) {
        const Expression list = path_to(parameter);
        if (schema_.types[parameter].depth != 1 ||
            holds_any(limits_, {"중복될 수", "중복된 수가 있", "있을 수 있"}))
            return;
        const bool is_key =
            std::ranges::any_of(knowledge_.constraints, [&](const Constraint& other) {
                if (!schema_.has_strings(parameter))
                    return other.terms.size() == 3 && other.terms[1] == item_of(list) &&
                           other.terms[2] == length_of(list);
                return (other.kind == Kind::part_of && other.terms[1] == list) ||
                       (std::ranges::count(other.terms, length_of(list)) > 0 &&
                        std::ranges::count(other.relations, equal) > 0 && parameter == 0);
            });
        // Places in rising order are seldom meant to repeat, unless the prose speaks of that.
        const bool is_rising = knowledge_.has(Kind::sorted, parameter) &&
                               !holds_any(limits_, {"비내림", "중복", "non-decreasing"});
        if (is_key || is_rising) knowledge_.keep({Kind::distinct, {list}});
    }

    bool infer_member(const Expression& term) {
        for (int list = 0; list < term.number; ++list) {
            if (schema_.types[list] == ValueType{.depth = 1} &&
                knowledge_.has(Kind::distinct, list) &&
                knowledge_.keep({Kind::part_of, {term, path_to(list)}}))
                return true;
        }
        return false;
    }

    [[nodiscard]] bool is_permutation(const Expression& item) const {
        const Expression list = path_to(item.number);
        return knowledge_.fits_examples({Kind::distinct, {list}}) &&
               knowledge_.fits_examples(comparison(item, at_most, length_of(list)));
    }

    [[nodiscard]] bool reaches(const Expression& term, const Expression& size) const {
        return !knowledge_.fits_examples(comparison(term, less, shifted(size, -1)));
    }

    // Rows such as [start, end] and [x1, y1, x2, y2].
    void infer_order(const std::vector<Expression>& columns, bool were_bounded) {
        const std::size_t rows = knowledge_.seen(columns[0]).size();
        const Constraints told = knowledge_.constraints;
        const std::size_t least_rows =
            were_bounded && !holds_any(limits_, {"보다", "진출", "끝", "종료"}) ? 6 : 2;
        for (std::size_t first = 0; first < columns.size() && rows >= least_rows; ++first) {
            for (std::size_t second = first + 1; second < std::min(columns.size(), first + 3);
                 ++second) {
                const Range one = range_of(columns[first]);
                const Range other = range_of(columns[second]);
                const bool is_told = std::ranges::any_of(told, [&](const Constraint& chain) {
                    return std::ranges::count_if(chain.terms, [&](auto& term) {
                               return std::ranges::count(columns, term) > 0;
                           }) > 1;
                });
                const bool is_across = columns.size() == 4 && second != first + 2;
                if (is_told || is_across || std::abs(one.high - other.high) > 1) continue;
                for (const Relation relation : {less, at_most, greater, at_least}) {
                    if (knowledge_.keep(comparison(columns[first], relation, columns[second])))
                        break;
                }
            }
        }
    }

    [[nodiscard]] Range range_of(const Expression& term) const {
        const Arguments& arguments = knowledge_.statement.examples[0].arguments;
        Arguments others = arguments;
        others[term.number] = nullptr;
        return Ranges(knowledge_.constraints).of(quantity_of(term, {arguments}), others);
    }

    bool infer_graph(int parameter) {
        if (!holds_any(prose_, {"간선", "연결", "경로", "트리", "도로", "이겼", "edge"}))
            return false;
        const Expression edges = path_to(parameter);
        const Range nodes = range_of(item_of(item_of(edges), constant(1)));
        constexpr std::int64_t most_example_nodes = 100;
        if (nodes.high > most_example_nodes && nodes.high != unbounded) return false;
        if ((holds_any(prose_, {"트리", "tree"}) || is_pinned(length_of(edges))) &&
            knowledge_.keep({Kind::tree, {edges}})) {
            // In a rooted tree, each child has one parent.
            if (holds_any(prose_, {"부모", "루트", "팀장"}))
                knowledge_.keep(
                    {Kind::distinct,
                     {item_of(item_of(edges, {Expression::Kind::column}), constant(1))}});
            return true;
        }
        const bool is_simple = knowledge_.keep({Kind::simple, {edges}});
        if (!is_simple)
            knowledge_.keep(comparison(item_of(item_of(edges), constant(0)), unequal,
                                       item_of(item_of(edges), constant(1))));
        if (!holds_any(prose_, {"-1을", "-1이", "-1로", "return -1"}))
            knowledge_.keep({Kind::connected, {edges}});
        return is_simple;
    }

    Knowledge& knowledge_;
    const Schema& schema_;
    std::string limits_;
    std::string prose_;
    std::vector<Expression> sizes_;  // integers and lengths
};

// From what the examples have, down to 1 where they do not all agree.
void close_range(Knowledge& knowledge, const Expression& term) {
    const std::vector<Value> seen = as_set(knowledge.seen(term));
    const Range range = Ranges(knowledge.constraints).of(quantity_of(term, {{}}), {});
    const bool may_be_empty = knowledge.are_compared(constant(0), term);
    const bool lacks_low = !knowledge.is_bounded(term, -1) || range.low == -unbounded ||
                           (term.is_length() && range.low == 0 && !may_be_empty);
    // A bound by a sum or by the row's number has a value only in a whole input.
    const Arguments& example = knowledge.statement.examples[0].arguments;
    const bool lacks_high =
        range.high == unbounded && (!knowledge.is_bounded(term, 1) ||
                                    Ranges(knowledge.constraints)
                                            .of(quantity_of(term, {example, {0, 0, 0, 0}}), example)
                                            .high == unbounded ||
                                    (term.is_length() && term.operands[0].level() == 0));
    const auto whole = [&](const Value& value, auto rounded) {
        return value.is_number_integer() ? value.get<std::int64_t>()
                                         : static_cast<std::int64_t>(std::clamp(
                                               rounded(value.get<double>()), -1e18, 1e18));
    };
    std::int64_t low =
        seen.empty() ? 0 : whole(seen[0], [](double real) { return std::floor(real); });
    const std::int64_t high =
        seen.empty() ? 0 : whole(seen.back(), [](double real) { return std::ceil(real); });
    const bool is_fixed =
        term.is_length() && lacks_high && seen.size() == 1 && knowledge.seen(term).size() > 1 &&
        term.operands[0].level() + 1 == knowledge.schema.levels(term.operands[0].number);
    if (!is_fixed) low = std::min<std::int64_t>(low, 1);
    if (lacks_low) knowledge.keep(comparison(constant(low), at_most, term));
    if (lacks_high) knowledge.keep(comparison(term, at_most, constant(high)));
}

}  // namespace

void infer_from_examples(Knowledge& knowledge) {
    Inference(knowledge).infer();
    close_ranges(knowledge);
}

void close_ranges(Knowledge& knowledge) {
    const Schema& schema = knowledge.schema;
    for (int parameter = 0; parameter < schema.size(); ++parameter) {
        const Expression whole = path_to(parameter);
        if (knowledge.statement.type_of(parameter) != schema.types[parameter]) {
            if (!knowledge.has(Constraint::Kind::one_of, parameter))
                knowledge.keep({.kind = Constraint::Kind::one_of,
                                .terms = {whole},
                                .choices = as_set(knowledge.seen(whole))});
            continue;
        }
        const bool has_letters =
            schema.has_strings(parameter) && !has_whole_strings(knowledge, parameter);
        for (int level = 0; level < schema.types[parameter].depth + (has_letters ? 1 : 0); ++level)
            close_range(knowledge, length_of(path_to(parameter, level)));
        if (has_letters && !knowledge.has(Constraint::Kind::letters, parameter) &&
            !knowledge.letters_seen(parameter).empty()) {
            knowledge.keep({.kind = Constraint::Kind::letters,
                            .terms = {item_of(knowledge.strings_of(parameter))},
                            .letters = knowledge.letters_seen(parameter)});
        }
        if (knowledge.has(Constraint::Kind::one_of, parameter) && schema.levels(parameter) < 2)
            continue;
        for (const Expression& term : numbers_in(knowledge, parameter)) {
            if (!knowledge.has(Constraint::Kind::part_of, parameter)) close_range(knowledge, term);
        }
    }
}

}  // namespace unstuck::functions

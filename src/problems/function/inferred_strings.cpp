// A string is free text over an alphabet, a word of another list, or has a pattern.
#include <algorithm>
#include <cctype>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "problems/function/inference.hpp"

namespace unstuck::functions {
namespace {

class StringInference {
public:
    using Kind = Constraint::Kind;

    StringInference(Knowledge& knowledge, int parameter)
        : knowledge_(knowledge),
          schema_(knowledge.schema),
          parameter_(parameter),
          depth_(schema_.types[parameter].depth),
          strings_(knowledge.strings_of(parameter)),
          letters_(knowledge.letters_seen(parameter)) {
        for (const auto* lines : {&knowledge.statement.limits, &knowledge.statement.description}) {
            for (const std::string& line : *lines) prose_ += line + "\n";
        }
    }

    void infer() {
        if (knowledge_.has(Kind::one_of, parameter_) || knowledge_.has(Kind::part_of, parameter_))
            return;
        if (depth_ == 2 && infer_columns()) return;
        if (infer_membership(strings_)) return;
        if (!is_ascii(letters_) || is_structured()) {
            infer_pattern(strings_);
            infer_order();
            return;
        }
        if (is_keyword()) {
            keep_seen(strings_);
            return;
        }
        if (!knowledge_.has(Kind::letters, parameter_) && !letters_.empty())
            knowledge_.keep(
                {.kind = Kind::letters, .terms = {item_of(strings_)}, .letters = letters_});
        if (letters_.find(' ') != std::string::npos &&
            !holds_any(prose_, {"하나 이상의 공백", "연속해서", "한 개 이상의 공백"}))
            knowledge_.keep({Kind::words, {strings_}});
        if (holds_any(letters_, {"1"}) &&
            (letters_.back() <= '9' || holds_any(prose_, {"시작하", "맨 앞"})) &&
            !holds_any(prose_, {"0으로 시작할 수 있"}))
            knowledge_.keep(
                comparison(item_of(strings_, constant(0)), Relation::unequal, constant("0")));
        infer_unique_letters();
    }

private:
    void keep_seen(const Expression& subject) {
        knowledge_.keep({.kind = Kind::one_of,
                         .terms = {subject},
                         .choices = as_set(knowledge_.seen(subject))});
    }

    // Rows such as [name, kind], of which the prose gives no alphabet.
    bool infer_columns() {
        constexpr int most_columns = 4;
        const Expression row = path_to(parameter_, 1);
        const int columns = knowledge_.common_length(row);
        if (columns == 0 || columns > most_columns || knowledge_.has(Kind::letters, parameter_))
            return false;
        for (int column = 0; column < columns; ++column) {
            if (!infer_membership(item_of(row, constant(column))))
                keep_seen(item_of(row, constant(column)));
        }
        return true;
    }

    bool infer_membership(const Expression& subject) {
        constexpr std::size_t least_sightings = 3;
        if (knowledge_.seen(subject).size() < least_sightings || depth_ == 0) return false;
        for (int list = 0; list < schema_.size(); ++list) {
            if (list == parameter_ ||
                schema_.types[list] != ValueType{ValueType::Scalar::string, 1} ||
                knowledge_.has(Kind::part_of, list))
                continue;
            const bool is_all_but_one =
                depth_ == 1 &&
                knowledge_.fits_examples(comparison(length_of(path_to(parameter_)), Relation::equal,
                                                    shifted(length_of(path_to(list)), -1)));
            if (is_all_but_one &&
                knowledge_.keep({Kind::part_of, {path_to(parameter_), path_to(list)}}))
                return true;
            // Of two lists with the same words, the first is the one that names them.
            const bool is_mutual =
                depth_ == 1 &&
                knowledge_.fits_examples({Kind::part_of, {path_to(list, 1), path_to(parameter_)}});
            if ((!is_mutual || parameter_ >= list) &&
                knowledge_.keep({Kind::part_of, {subject, path_to(list)}}))
                return true;
        }
        return false;
    }

    // Marks that stand between words or numbers in most strings, as in "12:30" and "I 16".
    [[nodiscard]] bool is_structured() const {
        const auto is_word_letter = [](char letter) {
            return std::isalnum(letter & 0xFF) != 0 || letter == '_';
        };
        if (std::ranges::all_of(letters_, is_word_letter) ||
            std::ranges::none_of(letters_, is_word_letter))
            return false;
        const auto is_one_word = [&](const Value& text) {
            return std::ranges::all_of(text.get<std::string>(), is_word_letter);
        };
        if (depth_ == 0 && std::ranges::any_of(knowledge_.seen(strings_), is_one_word) &&
            knowledge_.is_bounded(length_of(strings_), 1))
            return false;
        const bool has_digits = letters_.find_first_of("0123456789") != std::string::npos;
        const bool has_form = holds_any(prose_, {"형식", "형태", "수식", "구분되어", "구분된"});
        if (knowledge_.has(Kind::letters, parameter_))
            return has_form &&
                   (has_digits ? letters_.find_first_of("+*:,") != std::string::npos || depth_ > 0
                               : depth_ > 0 && letters_[0] == ' ');
        return has_digits || (depth_ > 0 && letters_[0] == ' ');
    }

    // The prose says nothing of its letters or its length, and the examples repeat a few words.
    [[nodiscard]] bool is_keyword() const {
        const std::vector<Value> seen = knowledge_.seen(strings_);
        const bool is_quoted = std::ranges::all_of(
            seen, [&](const Value& word) { return holds_any(prose_, {compact(word)}); });
        return !knowledge_.has(Kind::letters, parameter_) &&
               !knowledge_.is_bounded(length_of(strings_), 1) &&
               !knowledge_.is_bounded(length_of(strings_), -1) &&
               (2 * as_set(seen).size() <= seen.size() || is_quoted || depth_ > 0);
    }

    void infer_pattern(const Expression& subject) {
        std::vector<Sighting> sightings;
        for (const Example& example : knowledge_.statement.examples) {
            for (const Value& text : values_of(subject, example.arguments))
                sightings.push_back({text.get<std::string>(), &example.arguments});
        }
        const Constraint like{.kind = Kind::like,
                              .terms = {subject},
                              .patterns = patterns_of(sightings, parameter_, schema_)};
        if (like.patterns.empty() || !knowledge_.keep(like)) keep_seen(subject);
    }

    // Times of one length compare as strings do: a start and an end.
    void infer_order() {
        for (int other = 0; other < parameter_ && depth_ == 0; ++other) {
            const int length = knowledge_.common_length(strings_);
            if (schema_.types[other] != schema_.types[parameter_] || length == 0 ||
                knowledge_.common_length(path_to(other)) != length)
                continue;
            for (const Relation relation :
                 {Relation::less, Relation::greater, Relation::at_most, Relation::at_least}) {
                if (knowledge_.keep(comparison(strings_, relation, path_to(other)))) break;
            }
        }
    }

    // The start and the goal of a map.
    void infer_unique_letters() {
        constexpr std::size_t most_map_letters = 6;
        const bool is_map = depth_ == 1 &&
                            knowledge_.fits_examples(
                                comparison(length_of(strings_), Relation::equal,
                                           length_of(item_of(path_to(parameter_), constant(0))))) &&
                            knowledge_.common_length(strings_) != 1;
        for (const char letter : is_map&& letters_.size() <= most_map_letters ? letters_ : "") {
            knowledge_.keep(
                comparison(call("count", {path_to(parameter_), constant(std::string(1, letter))}),
                           Relation::equal, constant(1)));
        }
    }

    Knowledge& knowledge_;
    const Schema& schema_;
    int parameter_;
    int depth_;
    Expression strings_;
    std::string letters_;
    std::string prose_;
};

}  // namespace

void infer_strings(Knowledge& knowledge, int parameter) {
    StringInference(knowledge, parameter).infer();
}

}  // namespace unstuck::functions

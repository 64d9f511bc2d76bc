#include "judge/judgement.hpp"

#include <utility>

namespace unstuck::judge {

std::optional<Verdict> Judgement::verdict() const {
    if (std::holds_alternative<Accepted>(outcome)) return Verdict::accepted;
    if (std::holds_alternative<CompileError>(outcome)) return Verdict::compile_error;
    if (std::holds_alternative<Doubtful>(outcome)) return Verdict::doubtful;
    return failure() != nullptr ? std::optional(failure()->trial.verdict) : std::nullopt;
}

const Counterexample* Judgement::failure() const {
    if (const auto* rejected = std::get_if<Rejected>(&outcome)) return &rejected->failure;
    if (const auto* doubtful = std::get_if<Doubtful>(&outcome)) return &doubtful->failure;
    return nullptr;
}

Counterexample* Judgement::failure() {
    return const_cast<Counterexample*>(std::as_const(*this).failure());
}

Text Judgement::error() const {
    const auto* none = std::get_if<NoVerdict>(&outcome);
    return none != nullptr ? none->cause : Text{};
}

std::string_view Judgement::compiler_output() const {
    const auto* refusal = std::get_if<CompileError>(&outcome);
    return refusal != nullptr ? refusal->output : std::string_view();
}

}  // namespace unstuck::judge

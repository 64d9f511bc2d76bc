#include "problems/bundle.hpp"

#include "judge/packing.hpp"
#include "kit/digest.hpp"

namespace unstuck::problems {

std::optional<Text> obstacle_of(const Bundle& bundle) {
    if (bundle.refusal) return bundle.refusal;
    if (bundle.needs_checker && !bundle.checker) {
        return Text{
            "several outputs may be right, and it has no checker that we run to tell which; "
            "give --checker or --tolerance",
            "정답이 여러 개일 수 있는데 이를 가려 줄 checker가 없습니다. --checker나 "
            "--tolerance를 지정하세요"};
    }
    if (!bundle.tests.empty() || !bundle.generators.empty() || !bundle.validators.empty())
        return std::nullopt;
    if (bundle.references.empty())
        return Text{"it has no reference solution, and no test with an answer",
                    "정답 코드도 없고, 답이 딸린 테스트도 없습니다"};
    if (bundle.is_output_only) return std::nullopt;
    return Text{"it has no test, generator or validator to get inputs from",
                "입력을 얻을 테스트, generator, validator가 하나도 없습니다"};
}

void allow_tolerance(Bundle& bundle, double tolerance) {
    judge::Comparison& comparison = bundle.info.comparison;
    comparison.absolute_tolerance = comparison.relative_tolerance = tolerance;
    for (Group& group : bundle.groups) group.comparison = comparison;
    bundle.checker.reset();
    bundle.needs_checker = false;
}

std::string fingerprint_of(const Bundle& bundle) { return digest_of(packed_bytes(bundle)); }

}  // namespace unstuck::problems

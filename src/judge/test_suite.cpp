#include "judge/test_suite.hpp"

#include "base/failure.hpp"

namespace unstuck::judge {

const Round& TestSuite::whole_round(int index) {
    while (std::ssize(made_) <= index) {
        if (!options_.only_case) {
            made_.push_back(problem_.tests(options_.seed, static_cast<int>(made_.size())));
        } else if (const auto answer = problem_.answer(*options_.only_case)) {
            // A function with no reference has an empty answer, which is none.
            made_.emplace_back().tests = {
                {.input = *options_.only_case,
                 .answer = *answer,
                 .origin = problem_.info().case_origin,
                 .has_answer = !problem_.info().function || !answer->empty()}};
        } else {
            throw Failure({"this problem has no trusted answer to that input",
                           "이 입력의 정답을 믿을 만하게 구할 수 없습니다"});
        }
    }
    return made_[index];
}

std::vector<const Test*> TestSuite::tiny_tests() const {
    std::vector<const Test*> tiny;
    for (const Round& round : made_) {
        for (const Test& test : round.tests) {
            if (test.cost == Cost::tiny) tiny.push_back(&test);
        }
    }
    return tiny;
}

void thin_out(std::vector<const Test*>& tests, std::size_t most) {
    if (tests.size() <= most) return;
    for (std::size_t nth = 0; nth < most; ++nth) tests[nth] = tests[nth * tests.size() / most];
    tests.resize(most);
}

}  // namespace unstuck::judge

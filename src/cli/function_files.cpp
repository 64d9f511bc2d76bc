#include "cli/function_files.hpp"

#include "base/failure.hpp"
#include "native/native_program.hpp"
#include "native/toolchain.hpp"
#include "problems/disk/statement_file.hpp"
#include "problems/function/no_statement.hpp"
#include "system/input_file.hpp"

namespace unstuck::cli {
namespace {

Source constraints_file(const std::string& path) {
    return source_from(path, Syntax::other, std::string(InputFile(path, judge::mebibyte).bytes()));
}

}  // namespace

void FunctionFlags::declare(Arguments& arguments) {
    arguments.text("--examples", "FILE", examples,
                   {"the statement of a solution() problem: Markdown, HTML or pasted text",
                    "solution() 함수 문제의 지문. Markdown, HTML, 복사한 글 중 하나"});
    arguments.text("--constraints", "FILE", constraints,
                   {"what `show --examples` prints, as you have corrected it",
                    "`show --examples`의 출력을 고친 제한 조건 파일"});
}

functions::FunctionFiles FunctionFlags::load(const problems::LooseFiles& loose,
                                             const std::string& learner,
                                             const native::Options& options) const {
    if (examples.empty() && (loose.references.empty() || loose.generator.empty()))
        throw Failure(
            {"a solution() function needs its statement as --examples FILE; or a --reference and a "
             "--generator",
             "solution() 함수를 채점하려면 --examples FILE로 지문을 주거나, --reference와 "
             "--generator를 함께 주세요"});
    if (options.command || !loose.checker.empty())
        throw Failure({"a function cannot be judged with --command or --checker",
                       "함수 문제에는 --command와 --checker를 쓸 수 없습니다"});
    functions::FunctionFiles files{
        examples.empty()
            ? functions::statement_from(native::read_source(loose.references[0], {}),
                                        problems::code_from(loose.generator),
                                        *native::make_toolchain(options.sandbox, options.threads))
            : problems::read_statement_file(examples)};
    for (const std::string& path : loose.references)
        files.references.push_back(native::read_source(path, {}));
    if (!constraints.empty()) files.constraints = constraints_file(constraints);
    if (!loose.validator.empty()) files.validator = native::read_source(loose.validator, {});
    if (!loose.generator.empty()) files.generator = problems::code_from(loose.generator);
    if (!loose.tests.empty()) {
        problems::Bundle bundle;
        problems::add_loose_files(bundle, {.tests = loose.tests});
        files.tests = std::move(bundle.tests);
    }
    if (!learner.empty()) files.learner = native::read_source(learner, options);
    files.has_time_limit = options.time_limit_seconds.has_value();
    return files;
}

Text FunctionFlags::constraints_text() const {
    const functions::FunctionFiles files = load({}, "", {});
    return functions::assumptions_text(
        files.constraints ? functions::assumptions_of(files.statement, *files.constraints)
                          : functions::assumptions_of(files.statement),
        files.statement);
}

}  // namespace unstuck::cli

#include "problems/outside/problem_programs.hpp"

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "kit/assets.hpp"
#include "system/files.hpp"

namespace unstuck::problems {
namespace {

using native::Helper;
using native::Purpose;

// The exit statuses of the Kattis format.
constexpr int kattis_accepted = 42;
constexpr int kattis_rejected = 43;

bool uses_testlib(const Helper& helper) {
    const auto source = helper.recipe.files.find(helper.recipe.file_name);
    return source != helper.recipe.files.end() &&
           holds_any(source->second, {"\"testlib.h\"", "<testlib.h>"});
}

std::string stand_in_file(const std::string& name) {
    return std::string(asset("src/problems/grammar/assets/" + name));
}

}  // namespace

ProblemPrograms::ProblemPrograms(const ProblemFiles& files, bool sandboxed, int threads)
    : files_(files), sandboxed_(sandboxed), threads_(threads) {
    for (const Path& path : files.references) references_.push_back(add(path, Purpose::reference));
    for (const Path& path : files.generators) generators_.push_back(add(path, Purpose::helper));
    for (const Path& path : files.validators) validators_.push_back(add(path, Purpose::helper));
    for (const FixedTest& test : files.tests) {
        if (test.is_generated) single_generators_[test.input] = add(test.input, Purpose::helper);
    }
    if (!files.checker.empty()) checker_ = add(files.checker, Purpose::helper);
}

Helper* ProblemPrograms::add(const Path& source, Purpose purpose) {
    Helper& helper = helpers_.emplace_back(native::helper_from(
        source, purpose, files_.runtimes.contains(source) ? files_.runtimes.at(source) : ""));
    if (!uses_testlib(helper) || helper.recipe.files.contains("testlib.h")) return &helper;
    if (files_.testlib.empty()) {
        helper.trouble =
            say("{0} needs testlib.h: put a copy beside it, or in a folder above",
                "{0}: testlib.h가 필요합니다. 같은 폴더나 상위 폴더에 두세요", helper.name);
    } else {
        helper.recipe.files["testlib.h"] = read_file(files_.testlib);
    }
    return &helper;
}

const native::HelperRunner& ProblemPrograms::runner() {
    if (!runner_) {
        std::vector<Helper*> all;
        all.reserve(helpers_.size());
        for (Helper& helper : helpers_) all.push_back(&helper);
        runner_ = std::make_unique<native::HelperRunner>(all, sandboxed_, threads_);
    }
    return *runner_;
}

Helper* ProblemPrograms::reference() {
    for (Helper* helper : references_) {
        if (runner().builds(*helper)) return helper;
    }
    if (references_.empty()) return nullptr;
    throw Failure(*references_[0]->trouble);
}

std::vector<Helper*> ProblemPrograms::other_references() {
    std::vector<Helper*> others;
    for (Helper* helper : references_) {
        if (others.size() < 2 && helper != reference() && runner().builds(*helper))
            others.push_back(helper);
    }
    return others;
}

void ProblemPrograms::build_test_makers() {
    std::vector<Helper*> makers = generators_;
    if (!references_.empty()) makers.push_back(references_[0]);
    for (const auto& [path, helper] : single_generators_) makers.push_back(helper);
    runner().build(makers);
}

bool ProblemPrograms::checker_accepts(const judge::Test& test, std::string_view output) {
    const bool is_kattis = files_.layout == Layout::kattis;
    // Some testlib checkers refuse a blank at the end of a line, which their judge never passes on.
    const std::string given =
        is_kattis ? std::string(output) : judge::without_trailing_blanks(output);
    const std::string answer =
        is_kattis ? test.answer : judge::without_trailing_blanks(test.answer);
    native::Call call{.helper = checker_,
                      .arguments = {"input", "output", "answer"},
                      .files = {{"input", test.input}, {"output", given}, {"answer", answer}}};
    if (is_kattis) {
        call.arguments = native::operator+({"input", "answer", "./"}, files_.checker_flags);
        call.input = given;
    }
    const judge::Run run = runner().run(call);
    const int status = run.ending == judge::Ending::exited ? run.code : -1;
    if (status == kattis_accepted || (status == 0 && !is_kattis)) return true;
    // testlib's wrong answer, presentation error, extra output and early end. An exception in a
    // script has status 1 too.
    const bool is_refusal = (status == 1 || status == 2 || status == 4 || status == 8) &&
                            !holds_any(run.errors, {"Traceback ("});
    if (status == kattis_rejected || (is_refusal && !is_kattis)) return false;
    throw Failure(say("the checker {0} failed, so there is no verdict: {1}",
                      "체커({0})가 실패해 채점하지 못했습니다: {1}", checker_->name,
                      how_it_failed(run)));
}

ProblemPrograms::Validation ProblemPrograms::validate(std::string_view input) {
    Validation validation;
    for (Helper* validator : validators_) {
        if (!runner().builds(*validator)) continue;
        const judge::Run run = runner().run({.helper = validator, .input = input});
        validation.is_checked = true;
        if (run.ending == judge::Ending::exited &&
            (run.code == kattis_accepted || (run.code == 0 && files_.layout != Layout::kattis)))
            continue;
        const std::string words = run.errors + run.output;
        validation.objection = trimmed(words).empty()
                                   ? how_it_failed(run).english
                                   : printable(lines_of(trimmed(words)).back(), 300);
    }
    return validation;
}

Helper* ProblemPrograms::stand_in_validator() {
    for (auto real = validators_.begin(); real != validators_.end() && stand_in_ == nullptr;
         ++real) {
        if (!uses_testlib(**real)) continue;
        // The body is the same for every problem, so it is compiled once and then comes from the
        // cache.
        Helper body{"testlib.h", (*real)->recipe};
        body.recipe.files.clear();
        for (const char* name :
             {"stand_in.cpp", "testlib.h", "chooser.hpp", "pattern.hpp", "protocol.hpp"})
            body.recipe.files[name] = stand_in_file(name);
        body.recipe.builds = {
            {{body.recipe.builds[0].words[0], "-std=c++20", "-O1", "-c", "stand_in.cpp"}}};
        if (!runner().builds(body)) throw Failure(*body.trouble);

        stand_in_ = &helpers_.emplace_back(Helper{(*real)->name, (*real)->recipe});
        stand_in_->recipe.files["testlib.h"] = stand_in_file("testlib.h");
        stand_in_->recipe.files["stand_in.o"] =
            read_file(body.executable->folder->path() / "stand_in.o");
        stand_in_->recipe.builds.resize(2);
        for (native::Build& build : stand_in_->recipe.builds)
            build.words.emplace_back("stand_in.o");
        runner().builds(*stand_in_);
    }
    return stand_in_;
}

Text how_it_failed(const judge::Run& run) {
    const std::string said =
        trimmed(run.errors).empty()
            ? ""
            : formatted(" ({})", printable(lines_of(trimmed(run.errors)).back(), 200));
    if (run.ending == judge::Ending::exited)
        return say("exit status {0}{1}", "종료 코드 {0}{1}", run.code, said);
    if (run.ending == judge::Ending::signalled)
        return say("signal {0}{1}", "시그널 {0}{1}", run.code, said);
    return {"it ran out of time, memory or output",
            "시간, 메모리, 출력 중 하나가 제한을 넘었습니다"};
}

}  // namespace unstuck::problems

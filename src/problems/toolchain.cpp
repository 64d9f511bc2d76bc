#include "problems/toolchain.hpp"

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "kit/assets.hpp"

namespace unstuck::problems {

std::vector<judge::Run> Helper::run_all(std::span<const Call> calls, std::int64_t cpu_ms) {
    std::vector<judge::Run> runs;
    run(calls, cpu_ms, [&](std::size_t, judge::Run one) {
        runs.push_back(std::move(one));
        return true;
    });
    return runs;
}

std::map<std::string, std::string> stand_in_files() {
    std::map<std::string, std::string> files;
    for (const Asset& file : all_assets()) {
        if (file.path.starts_with("src/problems/testlib/") || file.path.starts_with("src/input/"))
            files.emplace(file.path.substr(file.path.rfind('/') + 1), file.bytes);
    }
    return files;
}

Text how_it_failed(const judge::Run& run) {
    const std::string said =
        trimmed(run.errors).empty()
            ? ""
            : formatted(" ({})", printable(lines_of(trimmed(run.errors)).back(), 200));
    switch (run.ending) {
        case judge::Ending::exited:
            return say("exit status {0}{1}", "종료 코드 {0}{1}", run.code, said);
        case judge::Ending::signalled:
            return say("signal {0}{1}", "시그널 {0}{1}", run.code, said);
        case judge::Ending::out_of_memory:
            return {"out of memory", "메모리 초과"};
        case judge::Ending::flooded:
            return say("over {0} MiB of output", "출력이 {0} MiB를 넘음",
                       most_helper_output_bytes / judge::mebibyte);
        case judge::Ending::unsupported:
            return say("it cannot run here{0}", "여기서는 실행할 수 없음{0}", said);
        default:
            return {"too slow", "시간 초과"};
    }
}

}  // namespace unstuck::problems

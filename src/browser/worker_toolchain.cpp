#include "browser/worker_toolchain.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "browser/workers.hpp"
#include "problems/publication.hpp"

namespace unstuck::browser {
namespace {

Text obstacle_in(const problems::Code& code, const Text& why) {
    return say("The problem's {0} cannot run here. {1}",
               "문제에 딸린 {0}을(를) 여기서는 실행할 수 없습니다. {1}", code.name, why);
}

class WorkerHelper final : public problems::Helper {
public:
    WorkerHelper(int handle, problems::Code code, Text& obstacle)
        : handle_(handle), code_(std::move(code)), obstacle_(obstacle) {}

    void run(std::span<const problems::Call> calls, std::int64_t cpu_ms,
             const judge::OnRun& on_run) override {
        // So that about the same inputs are too hard for a reference as on Linux.
        constexpr int slowdown = 2;
        const Text stage = say("running {0}", "{0} 실행 중", code_.name);
        for (std::size_t index = 0; index < calls.size(); ++index) {
            if (calls.size() > 1) tell_progress(stage, index, calls.size());
            Job job{handle_,
                    calls[index],
                    {slowdown * cpu_ms, problems::most_helper_output_bytes},
                    1024 * judge::mebibyte};
            job.call.files.insert(code_.companions.begin(), code_.companions.end());
            WorkerRun result = run_in_page(job);
            result.run.cpu_ms /= slowdown;
            if (!result.obstacle.empty()) obstacle_ = obstacle_in(code_, result.obstacle);
            if (!on_run(index, std::move(result.run))) return;
        }
    }

private:
    int handle_;
    problems::Code code_;
    Text& obstacle_;
};

BuildOrder order_for(const problems::Order& order, Syntax syntax) {
    BuildOrder page{syntax, order.code.text, order.is_busy ? "reference" : "helper"};
    if (is_compiled(syntax)) page.headers = order.code.companions;
    if (order.uses_stand_in) page.headers.merge(problems::stand_in_files());
    page.uses_stand_in = order.uses_stand_in;
    if (const auto testlib = page.headers.find("testlib.h");
        testlib != page.headers.end() && problems::is_shared_name(testlib->second))
        page.shared_testlib = page.headers.extract(testlib).mapped();
    return page;
}

}  // namespace

std::vector<problems::Built> WorkerToolchain::build(std::span<const problems::Order> orders) {
    std::vector<problems::Built> results;
    for (const problems::Order& order : orders) {
        tell_progress(say("building {0}", "{0} 빌드 중", order.code.name), results.size(),
                      orders.size() > 1 ? orders.size() : 0);
        results.push_back(build_one(order));
    }
    return results;
}

problems::Built WorkerToolchain::build_one(const problems::Order& order) {
    const problems::Code& code = order.code;
    Build built{.obstacle = problems::obstacle_in_browser(code).value_or(Text{})};
    if (built.obstacle.empty()) built = build_in_page(order_for(order, problems::syntax_of(code)));
    if (built.handle) {
        has_reference_ |= order.is_busy;
        problems::Code kept{code.name};
        if (!is_compiled(problems::syntax_of(code))) kept.companions = code.companions;
        return {std::make_unique<WorkerHelper>(*built.handle, std::move(kept), obstacle_)};
    }
    if (built.obstacle.empty()) {
        const std::vector<std::string_view> lines = lines_of(trimmed(built.complaints));
        const auto error = std::ranges::find_if(
            lines, [](std::string_view line) { return holds_any(line, {"error", "Error"}); });
        return {.trouble = say("{0} does not compile: {1}", "{0} 컴파일 실패: {1}", code.name,
                               printable(error == lines.end() ? "" : *error, 200))};
    }
    (order.is_busy ? reference_obstacle_ : obstacle_) = obstacle_in(code, built.obstacle);
    return {.trouble = say("{0} cannot be built in a browser",
                           "{0}을(를) 브라우저에서 빌드할 수 없습니다", code.name),
            .lacks_tool = true};
}

Text WorkerToolchain::obstacle() const {
    return obstacle_.empty() && !has_reference_ ? reference_obstacle_ : obstacle_;
}

std::optional<std::string> WorkerToolchain::load(const std::string& key) {
    Message answer = ask({{"kind", "load"}, {"key", key}});
    return answer.json.at("isFound") ? std::optional(std::move(answer.bytes)) : std::nullopt;
}

// A later judging would take a pack that lacks tests for a whole one.
void WorkerToolchain::save(const std::string& key, std::string_view bytes) {
    if (obstacle().empty()) ask({{"kind", "save"}, {"key", key}}, {&bytes, 1});
}

}  // namespace unstuck::browser

#include "problems/generation.hpp"

#include <set>

#include "base/format.hpp"
#include "base/random.hpp"

namespace unstuck::problems {
namespace {

constexpr std::int64_t all_seeds = 100;
constexpr std::size_t enough_bytes = 8 << 20;

constexpr std::int64_t seed_ms = 3000;

judge::Loss failure_of(const Code& generator, const judge::Run& run) {
    return {"generator-failed",
            run.succeeded() ? say("the generator {0} prints nothing",
                                  "generator({0})가 아무것도 출력하지 않습니다", generator.name)
                            : say("the generator {0} fails: {1}", "generator({0}) 실행 실패: {1}",
                                  generator.name, how_it_failed(run))};
}

bool has_printed(const judge::Run& run) { return run.succeeded() && !run.output.empty(); }

// One generator on a run of seeds.
struct Generation {
    const Code& code;
    judge::Round& round;
    std::set<std::size_t>& seen;
    std::int64_t printed = 0;
    std::int64_t repeats = 0;  // of the input just before

    void run(Helper& helper, std::int64_t first_seed, std::int64_t count, std::size_t most_bytes) {
        std::vector<Call> calls(count);
        for (Call& call : calls) call.arguments = {std::to_string(first_seed++)};
        const std::string file_name = code.name.substr(code.name.rfind('/') + 1);
        std::size_t bytes = 0;
        std::size_t previous = 0;
        Patience patience;
        helper.run(calls, seed_ms, [&](std::size_t index, judge::Run run) {
            const bool goes_on = patience.lasts_after(run);
            if (!has_printed(run)) {
                judge::Loss loss = failure_of(code, run);
                if (!goes_on) loss.count = count - static_cast<std::int64_t>(index);
                add_loss(round.losses, loss);
                return goes_on;
            }
            const std::size_t mark = std::hash<std::string>()(run.output);
            repeats += printed++ > 0 && mark == previous ? 1 : 0;
            previous = mark;
            bytes += run.output.size();
            if (seen.insert(mark).second) {
                round.tests.push_back({.input = std::move(run.output),
                                       .answer = {},
                                       .origin = judge::Origin::generator,
                                       .purpose = say("{0}, seed {1}", "{0}, 시드 {1}", file_name,
                                                      calls[index].arguments[0]),
                                       .has_answer = false});
            }
            return goes_on && bytes < most_bytes;
        });
    }
};

}  // namespace

void add_generated(judge::Round& round, const Bundle& bundle, Helpers& helpers, std::uint64_t seed,
                   bool may_repeat) {
    std::int64_t next_seed = Random(seed).below(1'000'000'000);
    std::set<std::size_t> seen;
    for (const Code& code : bundle.generators) {
        const std::int64_t share = 1 + (all_seeds - 1) / std::ssize(bundle.generators);
        const Built& built = helpers.generator(code);
        if (!built.helper) {
            // As with a reference, the tests that the problem stores stand without a tool.
            if (built.lacks_tool)
                round.caveats.push_back({"generator-unused",
                                         built.trouble + verbatim("."),
                                         {},
                                         RemarkKind::missing_tool});
            if (!built.lacks_tool)
                add_loss(round.losses, {"generator-failed", built.trouble, share});
            continue;
        }
        Generation generation{code, round, seen};
        generation.run(*built.helper, next_seed, share, enough_bytes / bundle.generators.size());
        next_seed += share;
        // A generator of few inputs repeats them too, but not nearly always twice in a row.
        if (may_repeat || 5 * generation.repeats <= 4 * generation.printed) continue;
        add_loss(round.losses,
                 {"generator-repeats",
                  say("the generator {0} repeats itself. Seed it with its first argument, as in "
                      "random.seed(sys.argv[1]) or srand(atoi(argv[1]))",
                      "generator({0})가 같은 입력만 되풀이합니다. random.seed(sys.argv[1])이나 "
                      "srand(atoi(argv[1]))처럼 첫 번째 인자를 시드로 쓰세요",
                      code.name),
                  generation.repeats});
    }
}

void add_printed(judge::Round& round, const StoredTest& stored, Helpers& helpers) {
    const Built& built = helpers.generator(*stored.printer);
    if (!built.helper) return add_loss(round.losses, {"generator-failed", built.trouble});
    judge::Run run = built.helper->run_one({}, 10 * seed_ms);
    if (!has_printed(run)) return add_loss(round.losses, failure_of(*stored.printer, run));
    judge::Test& test = round.tests.emplace_back(test_from(stored));
    test.input = std::move(run.output);
    test.cost = cost_of(test.input, 0);
}

judge::Test test_from(const StoredTest& stored) {
    return {.input = stored.input,
            .answer = stored.answer.value_or(""),
            .origin = stored.origin,
            .cost = cost_of(stored.input, 0),
            .purpose = verbatim(stored.name),
            .has_answer = stored.answer.has_value(),
            .group = stored.group};
}

Cost cost_of(std::string_view input, std::int64_t reference_ms) {
    if (input.size() > 8000) return Cost::large;
    return reference_ms > 100 ? Cost::slow_search : Cost::tiny;
}

}  // namespace unstuck::problems

#include "kit/picture/search_trace.hpp"

#include <cstddef>
#include <utility>
#include <vector>

#include "base/format.hpp"
#include "base/search_control.hpp"

namespace unstuck {
namespace {

constexpr int calls_traced_in_full = 150;
constexpr int most_traced_calls = 7'000'000;  // enough for every official input
constexpr int sampled_siblings = 3;
constexpr int samples_per_depth = 6;

// A call that is kept, or a run of siblings that are only counted.
struct TraceNode {
    TracedChoice choice{};
    Evaluation evaluation{};
    std::vector<TraceNode> children{};
    int calls = 0;
    int folded_choices = 0;
    bool improves = false;
    bool interrupted = false;
};

class TraceRecorder {
public:
    TraceRecorder(TracedPosition& position, const SearchOptions& options, bool in_full)
        : position_(position), control_(options), in_full_(in_full) {}

    TraceNode record() { return visit({}, 0, true); }

private:
    TraceNode visit(TracedChoice made, std::size_t depth, bool sampled) {
        const int calls_before = calls_++;
        TraceNode node{made, position_.examine(best_)};
        node.improves = node.evaluation.kind == Evaluation::Kind::new_best;
        if (node.improves) best_ = node.evaluation.score;
        if (node.evaluation.kind == Evaluation::Kind::open) branch(node, depth, sampled);
        node.calls = calls_ - calls_before;
        node.interrupted = stopped_;
        return node;
    }

    void branch(TraceNode& node, std::size_t depth, bool sampled) {
        if (samples_.size() <= depth) samples_.resize(depth + 1);
        std::optional<TracedChoice> choice;
        bool follows_best = false;  // the cut that a new best causes is worth seeing
        for (int sibling = 0; (choice = position_.next_choice(choice)) && !must_stop(); ++sibling) {
            const bool sample = in_full_ || (sampled && sibling < sampled_siblings &&
                                             samples_[depth]++ < samples_per_depth);
            position_.make(*choice);
            TraceNode child = visit(*choice, depth + 1, sample);
            position_.undo(*choice);
            const bool keep = sample || child.improves || (follows_best && child.calls == 1);
            follows_best = child.improves;
            node.improves = node.improves || child.improves;
            if (keep) {
                node.children.push_back(std::move(child));
            } else {
                fold(node, child.calls);
            }
        }
    }

    static void fold(TraceNode& node, int calls) {
        if (node.children.empty() || node.children.back().folded_choices == 0) {
            node.children.emplace_back();
        }
        ++node.children.back().folded_choices;
        node.children.back().calls += calls;
    }

    bool must_stop() {
        stopped_ = stopped_ || calls_ >= (in_full_ ? calls_traced_in_full : most_traced_calls) ||
                   (calls_ % 1024 == 0 && control_.should_stop());
        return stopped_;
    }

    TracedPosition& position_;
    SearchControl control_;
    bool in_full_;
    std::vector<int> samples_;
    std::optional<int> best_;
    int calls_ = 0;
    bool stopped_ = false;
};

// Walks the kept calls again, this time with words and drawings.
class TraceNarrator {
public:
    explicit TraceNarrator(TracedPosition& position) : position_(position) {}

    SearchView narrate(const TraceNode& root) {
        tell(root, 0, {"The first call", "첫 호출"}, std::nullopt);
        add_frame(ending(root), std::nullopt, root.interrupted ? Ink::accent : Ink::good, 0);
        return std::move(view_);
    }

private:
    void tell(const TraceNode& node, int depth, const Text& name,
              std::optional<TracedChoice> made) {
        const int call = static_cast<int>(view_.calls.size());
        const bool open = node.evaluation.kind == Evaluation::Kind::open;
        const Text remark = open ? Text{} : position_.remark(node.evaluation);
        const Ink ink = open ? Ink::plain : node.improves ? Ink::good : Ink::bad;
        if (ink == Ink::good) best_ = node.evaluation.score;
        view_.calls.push_back({depth, name, remark, ink});
        add_frame(name + verbatim(". ") + remark, made, ink, call);

        for (const TraceNode& child : node.children) {
            if (child.folded_choices > 0) {
                tell_fold(child, depth + 1);
                continue;
            }
            const Text child_name = position_.name(child.choice);
            position_.make(child.choice);
            tell(child, depth + 1, child_name, child.choice);
            position_.undo(child.choice);
            if (child.interrupted) continue;
            add_frame(say("Undo: {0}.", "되돌리기: {0}.", child_name), std::nullopt, Ink::faint,
                      call);
        }
    }

    void tell_fold(const TraceNode& fold, int depth) {
        const Text summary = say(
            "Left out: {0} with {1}, none of them a new best",
            "생략: 선택 {2}개, 호출 {3}번(기록 경신 없음)", counted(fold.folded_choices, "choice"),
            counted(fold.calls, "call"), with_commas(fold.folded_choices), with_commas(fold.calls));
        add_frame(summary + verbatim("."), std::nullopt, Ink::faint,
                  static_cast<int>(view_.calls.size()));
        view_.calls.push_back({depth, summary, {}, Ink::faint});
    }

    [[nodiscard]] Text ending(const TraceNode& root) const {
        if (root.interrupted) {
            return say("The search goes on, but this view ends after {0} calls.",
                       "탐색은 계속되지만 여기서는 호출 {0}번까지만 보여 줍니다.",
                       with_commas(root.calls));
        }
        return say("The search ends after {0}. Its result is {2}.",
                   "탐색이 호출 {1}번 만에 끝났습니다. 결과는 {2}입니다.",
                   counted(root.calls, "call"), with_commas(root.calls), best_);
    }

    void add_frame(Text caption, std::optional<TracedChoice> made, Ink ink, int call) {
        view_.frames.push_back({std::move(caption), position_.draw(made), ink, call});
    }

    TracedPosition& position_;
    SearchView view_{{"Backtracking", "백트래킹"}};
    int best_ = no_plan;
};

}  // namespace

SearchView trace_search(TracedPosition& position, const SearchOptions& options) {
    TraceNode root = TraceRecorder(position, options, true).record();
    if (root.interrupted) root = TraceRecorder(position, options, false).record();
    return TraceNarrator(position).narrate(root);
}

}  // namespace unstuck

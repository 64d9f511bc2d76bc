#include "puzzles/eggs/picture/backtracking.hpp"

#include "base/format.hpp"
#include "kit/picture/search_trace.hpp"
#include "puzzles/eggs/picture/row.hpp"

namespace unstuck::eggs::picture {
namespace {

// A choice is the held egg and its target. These targets say why there is none.
constexpr int held_is_broken = -1;
constexpr int nothing_to_hit = -2;

class TracedRow final : public TracedPosition {
public:
    explicit TracedRow(const Tray& tray) : tray_(tray), row_(tray) {}

    [[nodiscard]] Evaluation examine(std::optional<int> best) const override {
        if (held_ < row_.size()) return {};
        const int broken = static_cast<int>(row_.broken().size());
        return {broken > best ? Evaluation::Kind::new_best : Evaluation::Kind::cut, broken,
                best.value_or(0)};
    }

    [[nodiscard]] std::optional<TracedChoice> next_choice(
        std::optional<TracedChoice> previous) const override {
        if (previous && !hit_of(*previous)) return std::nullopt;
        if (!row_.whole(held_)) return TracedChoice{held_, held_is_broken};
        for (int target = previous ? (*previous)[1] + 1 : 0; target < row_.size(); ++target) {
            if (target != held_ && row_.whole(target)) return TracedChoice{held_, target};
        }
        return previous ? std::nullopt : std::optional(TracedChoice{held_, nothing_to_hit});
    }

    void make(TracedChoice choice) override {
        if (const std::optional<Hit> hit = hit_of(choice)) row_.play(*hit);
        ++held_;
    }
    void undo(TracedChoice choice) override {
        if (const std::optional<Hit> hit = hit_of(choice)) row_.undo(*hit);
        --held_;
    }

    [[nodiscard]] Text name(TracedChoice choice) const override {
        const auto [held, target] = choice;
        if (target == held_is_broken) {
            return say("Egg {0} is broken and passes", "{0}번은 깨져서 넘어감", held + 1);
        }
        if (target == nothing_to_hit) {
            return say("Egg {0} has nothing to hit and passes", "{0}번은 칠 계란이 없어 넘어감",
                       held + 1);
        }
        return say("Egg {0} hits egg {1}", "{0}번으로 {1}번 계란 치기", held + 1, target + 1);
    }

    [[nodiscard]] Text remark(const Evaluation& evaluation) const override {
        if (evaluation.kind == Evaluation::Kind::new_best) {
            return say("No turn is left: {0} broken, a new best.",
                       "차례가 끝났습니다. {0}개가 깨져 새 기록입니다.", evaluation.score);
        }
        return say("No turn is left: {0} broken does not beat {1}.",
                   "차례가 끝났습니다. {0}개로는 기록({1}개)을 넘지 못합니다.", evaluation.score,
                   evaluation.best);
    }

    [[nodiscard]] Drawing draw(std::optional<TracedChoice> just_made) const override {
        const std::optional<Hit> hit = just_made ? hit_of(*just_made) : std::nullopt;
        const Columns columns(tray_,
                              hit ? std::vector{hit->held, hit->target} : std::vector<int>{});
        return columns.draw_moment(row_, hit);
    }

private:
    static std::optional<Hit> hit_of(TracedChoice choice) {
        return choice[1] < 0 ? std::nullopt : std::optional(Hit{choice[0], choice[1]});
    }

    const Tray& tray_;
    Row row_;
    int held_ = 0;
};

}  // namespace

SearchView backtracking_view(const Tray& tray, const SearchOptions& options) {
    TracedRow position(tray);
    return trace_search(position, options);
}

}  // namespace unstuck::eggs::picture

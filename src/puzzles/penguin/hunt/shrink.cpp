// Every step is one operation: some blocks melt away, and what hung from them hangs from the next
// block inwards. That never brings two supports into one branch.
#include "puzzles/penguin/hunt/shrink.hpp"

#include <utility>

#include "kit/hunt/test_sources.hpp"
#include "puzzles/penguin/hunt/survey.hpp"
#include "puzzles/penguin/hunt/trees.hpp"

namespace unstuck::penguin {
namespace {

// Above this, only whole shares of the blocks go.
constexpr int few_blocks = 48;

class Shrinker {
public:
    explicit Shrinker(IceInput input)
        : input_(std::move(input)),
          survey_(survey_of(input_)),
          blocks_(static_cast<int>(survey_.outwards.size())) {}

    std::vector<std::string> run() {
        keep_shares();
        if (blocks_ <= few_blocks) {
            drop_branches();
            drop_levels();
            drop_blocks();
            tidy_links();
        }
        return std::move(steps_);
    }

private:
    // Thins the tree evenly, so that a path stays a path and a star a star.
    void keep_shares() {
        const std::vector<int> rank = ranks_along_branches();
        for (const int sixty_fourths : {1, 8, 32, 48, 56, 60, 62}) {
            melt([&](int block) {
                const bool is_needed = block == survey_.nearest[0] || block == survey_.nearest[1];
                return !is_needed && rank[block] * sixty_fourths % 64 >= sixty_fourths;
            });
        }
    }

    // Numbers the blocks branch by branch, so that each branch loses its fair share.
    [[nodiscard]] std::vector<int> ranks_along_branches() const {
        std::vector<int> next_rank{0};
        for (const Branch& branch : survey_.branches)
            next_rank.push_back(next_rank.back() + branch.blocks);
        std::vector<int> rank(blocks_);
        for (const int block : survey_.outwards) {
            if (block != input_.penguin) rank[block] = next_rank[survey_.branch_of[block]]++;
        }
        return rank;
    }

    void drop_branches() {
        for (int branch = 0; branch < std::ssize(survey_.branches); ++branch) {
            melt([&](int block) { return survey_.branch_of[block] == branch; });
        }
    }

    // Shortens all paths alike, which keeps ties.
    void drop_levels() {
        for (int distance = 1; distance <= survey_.distance[survey_.outwards.back()]; ++distance) {
            melt([&](int block) {
                return block >= input_.supports && survey_.distance[block] == distance;
            });
        }
    }

    void drop_blocks() {
        for (int gone = blocks_ - 1; gone >= 0; --gone)
            melt([&](int block) { return block == gone; });
    }

    void tidy_links() {
        IceInput tidy = input_;
        tidy.links.clear();
        for (int block = 0; block < blocks_; ++block) {
            if (block != input_.penguin) tidy.links.push_back({survey_.parent[block], block});
        }
        if (tidy.links != input_.links) steps_.push_back(ice_text(tidy));
    }

    // The blocks that are left keep their order, and so do the links.
    template <class Goes>
    void melt(Goes goes) {
        const auto stays = [&](int block) { return block == input_.penguin || !goes(block); };
        std::vector<int> number(blocks_);
        IceInput left;
        int blocks_left = 0;
        for (int block = 0; block < blocks_; ++block) {
            if (!stays(block)) continue;
            number[block] = blocks_left++;
            left.supports += block < input_.supports ? 1 : 0;
        }
        if (left.supports < 2 || blocks_left == blocks_) return;

        for (const int block : survey_.outwards) {
            if (!stays(block)) number[block] = number[survey_.parent[block]];
        }
        left.penguin = number[input_.penguin];
        for (const auto& [first, second] : input_.links) {
            if (number[first] != number[second])
                left.links.push_back({number[first], number[second]});
        }
        steps_.push_back(ice_text(left));
    }

    IceInput input_;
    Survey survey_;
    int blocks_;
    std::vector<std::string> steps_;
};

}  // namespace

std::vector<std::string> smaller_trees(std::string_view input) {
    return distinct_steps(Shrinker(input_of(input)).run(), input);
}

}  // namespace unstuck::penguin

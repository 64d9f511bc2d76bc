#include "puzzles/penguin/hunt/survey.hpp"

#include <cstddef>
#include <numeric>
#include <span>

#include "kit/hunt/test_sources.hpp"

namespace unstuck::penguin {
namespace {

// Each block's neighbours in the order of the links.
class Neighbours {
public:
    explicit Neighbours(const std::vector<Link>& links)
        : starts_(links.size() + 3), blocks_(2 * links.size()) {
        for (const Link& link : links) {
            ++starts_[link.first + 2];
            ++starts_[link.second + 2];
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (const Link& link : links) {
            blocks_[starts_[link.first + 1]++] = link.second;
            blocks_[starts_[link.second + 1]++] = link.first;
        }
    }

    [[nodiscard]] std::span<const int> of(int block) const {
        return std::span(blocks_).subspan(starts_[block], starts_[block + 1] - starts_[block]);
    }

private:
    std::vector<int> starts_;
    std::vector<int> blocks_;
};

void attach(Survey& survey, int block, int parent, const IceInput& input) {
    int branch = survey.branch_of[parent];
    if (parent == input.penguin) {
        branch = static_cast<int>(survey.branches.size());
        survey.branches.emplace_back();
    }
    survey.distance[block] = survey.distance[parent] + 1;
    survey.parent[block] = parent;
    survey.branch_of[block] = branch;
    ++survey.children[parent];
    survey.outwards.push_back(block);
    ++survey.branches[branch].blocks;
    if (block >= input.supports) return;
    survey.branches[branch].support = block;
    survey.nearest.push_back(block);
}

}  // namespace

IceInput input_of(std::string_view text) {
    const std::vector<int> numbers = numbers_of(text);
    IceInput input{numbers[1], numbers[2] - 1, {}};
    for (std::size_t at = 3; at + 1 < numbers.size(); at += 2) {
        input.links.push_back({numbers[at] - 1, numbers[at + 1] - 1});
    }
    return input;
}

Survey survey_of(const IceInput& input) {
    const std::size_t blocks = input.links.size() + 1;
    const Neighbours neighbours(input.links);
    Survey survey{.distance = std::vector(blocks, 0),
                  .parent = std::vector(blocks, input.penguin),
                  .branch_of = std::vector(blocks, -1),
                  .children = std::vector(blocks, 0),
                  .outwards = {input.penguin},
                  .branches = {},
                  .nearest = {}};
    for (std::size_t next = 0; next < blocks; ++next) {
        const int block = survey.outwards[next];
        for (const int neighbour : neighbours.of(block)) {
            if (neighbour != survey.parent[block]) attach(survey, neighbour, block, input);
        }
    }
    return survey;
}

}  // namespace unstuck::penguin

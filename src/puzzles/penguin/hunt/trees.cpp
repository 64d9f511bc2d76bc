#include "puzzles/penguin/hunt/trees.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

namespace unstuck::penguin {
namespace {

constexpr int most_tiny_blocks = 20'000;

// Ordinary blocks are numbered as they are made.
int new_block(IceInput& input, int& next_number, int parent) {
    input.links.push_back({parent, next_number});
    return next_number++;
}

void hang_at_random(IceInput& input, int& next_number, std::vector<int> holds, int count,
                    Random& random) {
    for (int added = 0; added < count && !holds.empty(); ++added) {
        holds.push_back(new_block(input, next_number, random.pick(holds)));
    }
}

IceInput renumbered(IceInput input, const std::vector<int>& numbers) {
    input.penguin = numbers[input.penguin];
    for (Link& link : input.links) link = {numbers[link.first], numbers[link.second]};
    return input;
}

std::vector<int> same_numbers(const IceInput& input) {
    std::vector<int> numbers(input.links.size() + 1);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

}  // namespace

IceInput tree_of(const std::vector<BranchPlan>& branches, Random& random) {
    const int supports =
        static_cast<int>(std::ranges::count(branches, true, &BranchPlan::has_support));
    IceInput input{supports, supports, {}};
    int next_support = 0;
    int next_ordinary = supports + 1;
    for (const BranchPlan& branch : branches) {
        std::vector<int> chain;
        int end = input.penguin;
        for (int step = 1; step < branch.length; ++step) {
            end = new_block(input, next_ordinary, end);
            chain.push_back(end);
        }
        end = new_block(input, branch.has_support ? next_support : next_ordinary, end);
        hang_at_random(input, next_ordinary, {end}, branch.behind, random);
        hang_at_random(input, next_ordinary, std::move(chain), branch.beside, random);
    }
    return input;
}

IceInput with_penguin_at(IceInput input, int penguin) {
    std::vector<int> numbers = same_numbers(input);
    std::swap(numbers[input.penguin], numbers[penguin]);
    return renumbered(std::move(input), numbers);
}

IceInput scrambled(IceInput input, Random& random) {
    std::vector<int> numbers = same_numbers(input);
    std::span<int> supports = std::span(numbers).first(input.supports);
    std::span<int> ordinary = std::span(numbers).subspan(input.supports);
    random.shuffle(supports);
    random.shuffle(ordinary);
    random.shuffle(input.links);
    for (Link& link : input.links) {
        if (random.percent(50)) std::swap(link.first, link.second);
    }
    return renumbered(std::move(input), numbers);
}

std::string ice_text(const IceInput& input) {
    NumberWriter out;
    write_ice(input, out);
    return out.take();
}

TestCase ice_test(const IceInput& input, Text purpose) {
    const Ice ice(input.supports, input.penguin, input.links);
    return {ice_text(input), *solve(ice, {.with_moves = false}).answer, std::move(purpose),
            ice.blocks() > most_tiny_blocks ? Cost::large : Cost::tiny};
}

}  // namespace unstuck::penguin

#include "puzzles/penguin/families.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/huge_pages.hpp"

namespace unstuck::penguin {
namespace {

// A tree that grows outwards from the penguin, which is block 0 until the blocks are renumbered.
class Sketch {
public:
    Sketch(int blocks, Random& random) : blocks_(blocks), random_(random) {
        reserve_on_huge_pages(links_, blocks - 1);
    }

    [[nodiscard]] int size() const { return static_cast<int>(links_.size()) + 1; }
    [[nodiscard]] int room() const { return blocks_ - size(); }
    [[nodiscard]] const std::vector<int>& supports() const { return supports_; }

    // Returns the far end.
    int add_path(int from, int length) {
        for (; length > 0; --length) {
            links_.push_back({from, size()});
            from = size() - 1;
        }
        return from;
    }

    void add_support(int distance) { supports_.push_back(add_path(0, distance)); }

    // Two to twelve supports, whose paths take at most `share` percent of the blocks.
    void add_some_supports(int share) {
        const int budget = std::max(2, static_cast<int>(std::int64_t{room()} * share / 100));
        const int count = random_.between(2, std::clamp(budget / 2, 2, 12));
        for (int left = count; left > 0; --left) add_support(random_.between(1, budget / count));
    }

    IceInput shuffled() && {
        std::vector<int> number;
        reserve_on_huge_pages(number, blocks_);
        number.resize(blocks_, -1);
        const int support_count = static_cast<int>(supports_.size());
        random_.shuffle(supports_);
        for (int support = 0; support < support_count; ++support)
            number[supports_[support]] = support;
        std::vector<int> others;
        reserve_on_huge_pages(others, blocks_ - support_count);
        for (int other = support_count; other < blocks_; ++other) others.push_back(other);
        random_.shuffle(others);
        auto next = others.begin();
        for (int& slot : number) slot = slot < 0 ? *next++ : slot;

        for (Link& link : links_) {
            link = {number[link.first], number[link.second]};
            if (random_.percent(50)) std::swap(link.first, link.second);
        }
        random_.shuffle(links_);
        return {support_count, number[0], std::move(links_)};
    }

private:
    int blocks_;
    Random& random_;
    std::vector<Link> links_;
    std::vector<int> supports_;
};

void grow_anywhere(Sketch& sketch, Random& random) {
    sketch.add_some_supports(50);
    while (sketch.room() > 0) sketch.add_path(random.below(sketch.size()), 1);
}

void grow_path(Sketch& sketch, Random& random) {
    sketch.add_support(random.between(1, sketch.room() - 1));
    sketch.add_support(sketch.room());
}

void grow_star(Sketch& sketch, Random& /*random*/) {
    while (sketch.room() > 0) sketch.add_support(1);
}

void grow_spider(Sketch& sketch, Random& random) {
    int longest = 1;
    while (longest * longest < sketch.room() / 2) ++longest;
    sketch.add_support(random.between(1, longest));
    while (sketch.room() > 0)
        sketch.add_support(std::min(sketch.room(), random.between(longest, 2 * longest)));
}

void grow_forks(Sketch& sketch, Random& random) {
    sketch.add_some_supports(70);
    const int on_paths = sketch.size();
    while (sketch.room() > 0) {
        const int length = std::min(sketch.room(), random.between(1, 3));
        sketch.add_path(random.between(1, on_paths - 1), length);
    }
}

void grow_behind(Sketch& sketch, Random& random) {
    sketch.add_some_supports(50);
    auto left = std::ssize(sketch.supports());
    for (const int support : sketch.supports()) {
        sketch.add_path(support, --left == 0 ? sketch.room() : random.below(sketch.room() / 2 + 1));
    }
}

struct IceFamily {
    std::string_view name;
    const char* english;
    const char* korean;
    void (*grow)(Sketch&, Random&);
};

constexpr auto ice_families = std::to_array<IceFamily>({
    {"random", "a few supports, with ice hung anywhere", "지지대 몇 개와 아무 데나 붙은 얼음",
     grow_anywhere},
    {"path", "one path with a support at each end", "양 끝이 지지대인 경로 하나", grow_path},
    {"star", "every other block is a support beside the penguin", "펭귄 바로 옆이 모두 지지대",
     grow_star},
    {"spider", "many paths, each ending in a support", "지지대로 끝나는 여러 경로", grow_spider},
    {"fork", "side forks along the paths to the supports", "지지대로 가는 길에 곁가지", grow_forks},
    {"behind", "long tails of ice behind the supports", "지지대 뒤로 길게 이어진 얼음",
     grow_behind},
});

void write_family(std::size_t family, const Size& size, Random& random, NumberWriter& out) {
    write_ice(random_ice(family, size.empty() ? official_blocks : size[0], random), out);
}

}  // namespace

const Generator& generator() {
    static const Generator penguin{
        families_of(ice_families), {{"N", 3, accepted_blocks}}, write_family};
    return penguin;
}

IceInput random_ice(std::size_t family, int blocks, Random& random) {
    Sketch sketch(blocks, random);
    ice_families[family].grow(sketch, random);
    return std::move(sketch).shuffled();
}

void write_ice(const IceInput& input, NumberWriter& out) {
    out.line({std::ssize(input.links) + 1, input.supports, input.penguin + 1});
    for (const Link& link : input.links) out.line({link.first + 1, link.second + 1});
}

}  // namespace unstuck::penguin

#include <utility>

#include "base/format.hpp"
#include "base/number_reader.hpp"
#include "puzzles/penguin/rules/link_fault.hpp"
#include "puzzles/penguin/rules/rooted_tree.hpp"
#include "unstuck/penguin.hpp"

namespace unstuck::penguin {
namespace {

Field blocks_field(Limits limits) {
    return {"N", "N", 3, limits == Limits::official ? official_blocks : accepted_blocks};
}
Field supports_field(int blocks) { return {"S", "S", 2, blocks - 1}; }
Field penguin_field(int blocks) { return {"P", "P", 1, blocks}; }
Field block_field(int blocks) { return {"block", "블록 번호", 1, blocks}; }

Text on_support_cause(int supports, int penguin) {
    return say("the penguin stands on a support: P is {0}, and blocks 1..{1} are supports",
               "펭귄이 지지대 위에 있습니다: P는 {0}인데 1..{1}번 블록은 지지대입니다", penguin + 1,
               supports);
}

}  // namespace

Ice::Ice(std::shared_ptr<const RootedTree> tree) : tree_(std::move(tree)) {}

Ice::Ice(int supports, int penguin, std::span<const Link> links) {
    blocks_field(Limits::accepted).check(std::ssize(links) + 1);
    const int count = static_cast<int>(links.size()) + 1;
    supports_field(count).check(supports);
    penguin_field(count).check(penguin + 1LL);
    if (penguin < supports) throw InputError(on_support_cause(supports, penguin));
    for (const Link& link : links) {
        block_field(count).check(link.first + 1LL);
        block_field(count).check(link.second + 1LL);
    }
    auto tree = std::make_shared<RootedTree>(count, supports, penguin);
    for (const Link& link : links) tree->add(link);
    if (!tree->hang_from_penguin()) {
        auto next = links.begin();
        throw InputError(find_link_fault(count, supports, penguin, [&] { return *next++; }).cause);
    }
    tree_ = std::move(tree);
}

int Ice::blocks() const { return tree_->blocks(); }
int Ice::supports() const { return tree_->supports(); }
int Ice::penguin() const { return tree_->penguin(); }
int Ice::inward(int block) const { return tree_->inward(block); }
int Ice::distance(int support) const { return tree_->distance(support); }

Ice parse(std::string_view text, const ParseOptions& options) {
    NumberReader reader(text, options, 3);
    const int blocks = reader.read(blocks_field(options.limits));
    const int supports = reader.read(supports_field(blocks));
    const int penguin = reader.read(penguin_field(blocks)) - 1;
    if (penguin < supports) reader.fail(on_support_cause(supports, penguin));
    reader.expect_pairs(blocks - 1);

    auto tree = std::make_shared<RootedTree>(blocks, supports, penguin);
    const Field block = block_field(blocks);
    reader.read_pairs(blocks - 1, block, block, [&links = *tree](int first, int second) {
        links.add({first - 1, second - 1});
    });
    reader.expect_end();
    if (tree->hang_from_penguin()) return Ice(std::move(tree));

    tree.reset();
    const auto next_link = [&] { return Link{reader.read(block) - 1, reader.read(block) - 1}; };
    reader.rewind_to_pairs();
    const LinkFault fault = find_link_fault(blocks, supports, penguin, next_link);
    reader.rewind_to_pairs();
    for (int link = 0; link <= fault.link; ++link) next_link();
    reader.fail(fault.cause);
}

}  // namespace unstuck::penguin

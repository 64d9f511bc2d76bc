#include "puzzles/penguin/search_size.hpp"

#include "base/format.hpp"
#include "unstuck/penguin.hpp"

namespace unstuck::penguin {

SearchSize search_size(const Ice& ice) {
    const Magnitude blocks(ice.blocks());
    return {
        .formula = say("N = {0} blocks, each visited once", "블록마다 한 번씩 방문하므로 N",
                       with_commas(ice.blocks())),
        .worst_case = blocks,
        .stages = {{say("walk the tree from every support", "지지대마다 트리 전체를 탐색"),
                    {},
                    blocks * Magnitude(ice.supports())},
                   {say("walk once, from the penguin", "펭귄 위치에서 한 번만 탐색"), {}, blocks}},
        .operations_per_call = 50,
        .work_in_call =
            say("reading, storing and following a link", "연결 하나를 읽고 저장하고 따라감"),
        .steps_per_probed_call = 1};
}

}  // namespace unstuck::penguin

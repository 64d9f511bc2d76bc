#pragma once

#include <array>

#include "kit/hunt/test_sources.hpp"
#include "puzzles/penguin/hunt/models.hpp"

namespace unstuck::penguin {

inline constexpr auto known_mistakes = std::to_array<MistakeRow<Mistake>>({
    {Mistake::penguin_not_subtracted, "penguin-not-subtracted",
     "keeps one block too few, as if the penguin's own block could be broken",
     "펭귄이 서 있는 블록을 빼지 않은 듯 블록을 하나 덜 남기는", EditKind::bound},
    {Mistake::penguin_subtracted_twice, "penguin-subtracted-twice",
     "keeps one block too many, as if the penguin's block were counted on both paths",
     "펭귄의 블록을 두 경로에서 모두 센 듯 블록을 하나 더 남기는", EditKind::bound},
    {Mistake::depth_one_too_high, "depth-one-too-high",
     "counts each distance one too long, as if the penguin stood at depth 1",
     "펭귄의 깊이를 1로 둔 듯 거리를 하나씩 길게 세는", EditKind::bound},
    {Mistake::depth_one_too_low, "depth-one-too-low",
     "counts each distance one too short, as if the two supports could be broken",
     "지지대 자신을 빠뜨린 듯 거리를 하나씩 짧게 세는", EditKind::bound},
    {Mistake::whole_branches_kept, "whole-branches-kept",
     "keeps the whole branch of each of the two supports, not just the path to it",
     "지지대까지의 경로만이 아니라 그 가지 전체를 남기는"},
    {Mistake::nearest_counted_twice, "support-counted-twice", "counts the nearest support twice",
     "가장 가까운 지지대를 두 번 세는", EditKind::bound},
    {Mistake::no_visited_mark, "visited-mark-missing",
     "walks back over blocks that it has visited, and so reaches the nearest support again",
     "방문한 블록을 다시 지나서 가장 가까운 지지대에 또 도착하는", EditKind::insertion},
    {Mistake::penguin_not_marked, "penguin-not-marked",
     "does not mark the penguin's block as visited, and so walks through it again",
     "펭귄의 블록에 방문 표시를 하지 않아 그 블록을 다시 지나가는", EditKind::insertion},
    {Mistake::one_support, "one-support-kept", "keeps the path to one support, not two",
     "지지대 두 개가 아니라 하나까지의 경로만 남기는"},
    {Mistake::all_supports, "all-supports-kept", "keeps the paths to all supports, not just two",
     "지지대 두 개가 아니라 모든 지지대까지의 경로를 남기는"},
    {Mistake::farthest_two, "farthest-supports", "keeps the two farthest supports, not the nearest",
     "가장 가까운 지지대가 아니라 가장 먼 지지대 두 개를 남기는"},
    {Mistake::first_two_found, "first-supports-found",
     "keeps the first two supports that a depth-first walk finds, not the nearest",
     "가장 가까운 지지대가 아니라 깊이 우선 탐색에서 먼저 만난 두 개를 남기는",
     EditKind::insertion},
    {Mistake::last_two_found, "last-branches-kept",
     "keeps the supports of the last two branches in the input, as a stack meets them",
     "스택에서 먼저 나오는, 입력의 마지막 두 가지에 있는 지지대를 남기는", EditKind::insertion},
    {Mistake::lowest_two_numbers, "supports-1-and-2",
     "keeps supports 1 and 2, however far they are", "거리와 상관없이 1번과 2번 지지대를 남기는",
     EditKind::insertion},
    {Mistake::equal_depths_merged, "equal-depths-merged",
     "counts supports at the same distance as one", "거리가 같은 지지대들을 하나로 세는"},
    {Mistake::first_support_missed, "first-support-missed", "does not count block 1 as a support",
     "1번 블록을 지지대로 보지 않는"},
    {Mistake::last_support_missed, "last-support-missed", "does not count block S as a support",
     "S번 블록을 지지대로 보지 않는", EditKind::comparison},
    {Mistake::one_support_too_many, "one-support-too-many", "counts block S + 1 as a support",
     "S + 1번 블록도 지지대로 보는", EditKind::comparison},
    {Mistake::leaves_are_supports, "leaves-as-supports",
     "takes every leaf of the tree for a support", "트리의 리프를 모두 지지대로 보는"},
    {Mistake::only_leaf_supports, "only-leaf-supports", "misses supports that have ice behind them",
     "뒤에 얼음이 더 달린 지지대를 놓치는"},
});

}  // namespace unstuck::penguin

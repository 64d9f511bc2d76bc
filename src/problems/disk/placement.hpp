// Tells a source file's problem from its path, its text and the files around it.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "problems/disk/collection.hpp"
#include "problems/disk/test_files.hpp"
#include "study/names.hpp"

namespace unstuck::problems {

struct Placement {
    // A puzzle's name, an id in the collection, "programmers/42586" or "swea/1954". Empty when
    // nothing tells.
    std::string problem{};
    std::string title{};
    Path naming_part{};  // the path up to the file or folder whose name gave it away

    // What to judge it by. With none of these three, the problem is a puzzle or in the collection.
    Path statement{};
    Path cph_file{};
    std::vector<TestFiles> tests{};

    std::optional<Text> trouble{};  // why it cannot be judged: a guess could blame a right program
};

// `roots` are the folders that were searched for the sources: tests may lie anywhere in them. No
// link is followed, since it could lead out of them.
std::vector<Placement> place(std::span<const Path> sources, std::span<const Path> roots,
                             Collection& collection);

// One member's statement or tests serve everybody's solutions of that problem; and one member's
// number serves those whose paths have only its title.
void share_means(std::vector<Placement>& placements);

// Whether the title was read from the name of `source`, and so may hold a member's name too.
bool has_title_from(const Placement& placement, const Path& source);
void remove_from_title(Placement& placement, const Path& source, const std::string& member);

}  // namespace unstuck::problems

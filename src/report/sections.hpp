// A judgement as one list of sections, which every medium renders in its own way.
#pragma once

#include <string_view>
#include <vector>

#include "judge/judgement.hpp"

namespace unstuck::report {

// How much a section gives away, from least to most.
enum class Help { verdict, input, answer, mistake, line, edit };

struct Section {
    enum class Kind {
        prose,    // sentences, with no heading
        value,    // a heading and one line
        listing,  // a heading, which may be empty, and lines that keep their layout
        warning,
        picture,
    };

    Kind kind;
    Help help;
    Text heading{};
    Text body{};  // safe for a terminal, and short
    // These point into the judgement.
    std::string_view attachment{};  // the whole of a text that is too long to print
    const Scene* scene = nullptr;
    const judge::Trace* trace =
        nullptr;            // what a listing folds, for a medium that can step through it
    bool is_large = false;  // a picture that would flood a terminal
};

// With `hint`, nothing that gives the mistake away.
std::vector<Section> sections_of(const judge::Judgement& judgement, bool hint);

}  // namespace unstuck::report

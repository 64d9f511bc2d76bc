// A Bundle as a file that a site serves, and what of it a browser can run.
#pragma once

#include "problems/bundle.hpp"
#include "source/source.hpp"

namespace unstuck::problems {

// By its name's extension; `other` for a language that no browser runs.
Syntax syntax_of(const Code& code);

// A sentence, for what can be told without building it.
std::optional<Text> obstacle_in_browser(const Code& code);
// Why a browser cannot give the verdicts that the installed program gives.
std::optional<Text> obstacle_in_browser(const Bundle& bundle);

struct Publication {
    std::string bytes;
    // testlib.h is far longer than most problems, so they share one file. Both are empty without
    // it.
    std::string testlib_name{};
    std::string testlib{};
};

Publication publication_of(Bundle bundle);

// Its `testlib` holds the shared file's name. The layout is this release's own.
Bundle published_bundle(std::string_view bytes);
bool is_shared_name(std::string_view testlib);

}  // namespace unstuck::problems

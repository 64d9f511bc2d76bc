// The requests that run no program.
#pragma once

#include "browser/host.hpp"
#include "kit/picture/scene.hpp"

namespace unstuck::browser {

Json catalogue(const Json& request);
// Of time, by language.
Json allowances(const Json& request);
Json lesson(const Json& request);
Json generate(const Json& request);
Json solve(const Json& request);
// For play after the request's moves; without moves, for editing.
Json playfield(const Json& request);

// The page that steps through a scene.
Text player_page(const Scene& scene, const Text& title);

}  // namespace unstuck::browser

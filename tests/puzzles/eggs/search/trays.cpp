#include "puzzles/eggs/search/trays.hpp"

#include <algorithm>

#include "puzzles/eggs/families.hpp"
#include "support/properties.hpp"

namespace unstuck::eggs::search {
namespace {

void extend_games(std::vector<Egg>& eggs, Plan& game, int held, std::vector<Plan>& games) {
    const int count = static_cast<int>(eggs.size());
    if (held == count) {
        game.broken = 0;
        for (const Egg& egg : eggs) game.broken += egg.durability <= 0 ? 1 : 0;
        games.push_back(game);
        return;
    }
    game.targets[held] = no_egg;
    for (int target = 0; target < count && eggs[held].durability > 0; ++target) {
        if (target == held || eggs[target].durability <= 0) continue;
        game.targets[held] = target;
        eggs[held].durability -= eggs[target].weight;
        eggs[target].durability -= eggs[held].weight;
        extend_games(eggs, game, held + 1, games);
        eggs[held].durability += eggs[target].weight;
        eggs[target].durability += eggs[held].weight;
    }
    if (game.targets[held] == no_egg) extend_games(eggs, game, held + 1, games);
}

}  // namespace

std::vector<Egg> family_tray(std::string_view family, int count, int seed) {
    Random random(seed);
    return random_eggs(find_family(generator(), family), count, random);
}

std::vector<Egg> official_tray(int count, Random& random) {
    const int family = random.below(static_cast<int>(generator().families.size()));
    return random_eggs(family, count, random);
}

std::vector<Egg> any_tray(int count, Random& random) {
    if (random.percent(50)) return official_tray(count, random);
    const bool close_calls = random.percent(50);
    std::vector<Egg> eggs = close_calls
                                ? random_eggs(find_family(generator(), "tiny"), count, random)
                                : official_tray(count, random);
    const int scale = close_calls ? accepted_value / 6 : accepted_value / official_value;
    const int noise = close_calls ? random.between(1, 3) : scale;
    for (Egg& egg : eggs) {
        egg.durability = egg.durability * scale - random.below(noise);
        egg.weight = egg.weight * scale - random.below(noise);
    }
    return eggs;
}

int plain_answer(const std::vector<Egg>& eggs) {
    return *solve(Tray(eggs), {.method = Method::plain}).answer;
}

std::vector<Plan> all_games(const std::vector<Egg>& eggs) {
    std::vector<Egg> state = eggs;
    Plan game{std::vector<int>(eggs.size())};
    std::vector<Plan> games;
    extend_games(state, game, 0, games);
    return games;
}

bool replays(const std::vector<Egg>& eggs, const Plan& plan) {
    const Replay played = replay(Tray(eggs), hits_of(plan));
    return !played.foul && played.score == plan.broken;
}

std::vector<bool> broken_by(const std::vector<Egg>& eggs, const Plan& plan) {
    std::vector<Egg> state = eggs;
    for (const auto [held, target] : hits_of(plan)) {
        state[held].durability -= eggs[target].weight;
        state[target].durability -= eggs[held].weight;
    }
    std::vector<bool> broken;
    broken.reserve(eggs.size());
    for (const Egg& egg : state) broken.push_back(egg.durability <= 0);
    return broken;
}

Random any_random() { return Random(test::any_between(0, 1 << 30)); }

}  // namespace unstuck::eggs::search

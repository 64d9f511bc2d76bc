#include "study/peers.hpp"

#include <algorithm>

namespace unstuck::study {
namespace {

using Camp = std::vector<std::size_t>;

// One solution for each member in it.
Camp voices_in(const Camp& camp, std::span<const Ballot> ballots) {
    std::map<std::string, std::size_t> first;
    Camp voices;
    for (const std::size_t index : camp) {
        if (ballots[index].member.empty() || first.emplace(ballots[index].member, index).second)
            voices.push_back(index);
    }
    return voices;
}

void count_votes(const std::map<std::string, Camp>& camps, std::span<const Ballot> ballots,
                 std::vector<Standing>& standings) {
    std::vector<std::pair<Camp, const Camp*>> ranked;
    ranked.reserve(camps.size());
    for (const auto& [output, camp] : camps) ranked.emplace_back(voices_in(camp, ballots), &camp);
    std::ranges::stable_sort(ranked, std::greater(),
                             [](const auto& camp) { return camp.first.size(); });
    const Camp& leaders = ranked[0].first;
    for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
        const auto& [voices, camp] = ranked[rank];
        const Camp* strongest_other = rank > 0            ? &leaders
                                      : ranked.size() > 1 ? &ranked[1].first
                                                          : nullptr;
        const bool is_alone = voices.size() == 1 && leaders.size() > 1;
        const bool is_contested =
            strongest_other != nullptr && (leaders.size() == 1 || strongest_other->size() > 1);
        for (const std::size_t index : *camp) {
            Standing& standing = standings[index];
            standing.agreed += camp->size() > 1 ? 1 : 0;
            if (is_alone && standing.opponents.empty())
                standing.opponents = {leaders[0], leaders[1]};
            if (!is_alone && is_contested && !standing.rival)
                standing.rival = strongest_other->front();
        }
    }
}

}  // namespace

std::vector<Standing> standings_of(std::span<const Ballot> ballots) {
    std::map<std::string, std::map<std::string, Camp>> camps_by_input;
    for (std::size_t index = 0; index < ballots.size(); ++index) {
        for (const auto& [input, output] : ballots[index].outputs)
            camps_by_input[input][output].push_back(index);
    }
    std::vector<Standing> standings(ballots.size());
    for (const auto& [input, camps] : camps_by_input) count_votes(camps, ballots, standings);
    return standings;
}

}  // namespace unstuck::study

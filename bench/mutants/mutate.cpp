// unstuck_mutate SOURCE COUNT SEED: prints a JSON list of copies of a program with one edit each.
// The edits are those of `judge --fix`, and the ones that people make most are drawn most.
#include <iostream>
#include <nlohmann/json.hpp>
#include <set>

#include "base/random.hpp"
#include "judge/fix/edits.hpp"
#include "native/languages/runtimes.hpp"
#include "system/files.hpp"

int main(int count, char** words) try {
    using namespace unstuck;
    const native::Runtime* runtime = count == 4 ? native::runtime_for(words[1]) : nullptr;
    if (runtime == nullptr) throw std::invalid_argument("usage: unstuck_mutate SOURCE COUNT SEED");
    const Source source = source_from("", runtime->syntax, read_file(words[1]));
    judge::Edits edits = judge::edits_of(Code(source.text, source.syntax));
    Random random(std::stoull(words[3]));
    for (judge::Edit& edit : edits) edit.cost = random.below(1000 << edit.cost);
    std::ranges::stable_sort(edits, {}, &judge::Edit::cost);

    std::set<std::string> seen{source.text};
    nlohmann::json mutants = nlohmann::json::array();
    for (const judge::Edit& edit : edits) {
        const std::string text = spliced(source.text, edit.splices);
        if (mutants.size() < std::stoul(words[2]) && seen.insert(text).second)
            mutants.push_back({{"line", edit.line + 1}, {"text", text}});
    }
    std::cout << mutants << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}

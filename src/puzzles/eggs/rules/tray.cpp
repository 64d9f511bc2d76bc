#include <cstdint>
#include <utility>

#include "base/number_reader.hpp"
#include "unstuck/eggs.hpp"

namespace unstuck::eggs {
namespace {

struct TrayFields {
    Field count;
    Field durability;
    Field weight;
};

TrayFields tray_fields(Limits limits) {
    const bool official = limits == Limits::official;
    const int largest = official ? official_value : accepted_value;
    return {{"N", "N", 1, official ? official_eggs : accepted_eggs},
            {"durability", "내구도", 1, largest},
            {"weight", "무게", 1, largest}};
}

}  // namespace

Tray::Tray(std::vector<Egg> eggs) : eggs_(std::move(eggs)) {
    const TrayFields fields = tray_fields(Limits::accepted);
    fields.count.check(std::ssize(eggs_));
    for (const Egg& egg : eggs_) {
        fields.durability.check(egg.durability);
        fields.weight.check(egg.weight);
    }
}

Tray parse(std::string_view text, const ParseOptions& options) {
    const TrayFields fields = tray_fields(options.limits);
    NumberReader reader(text, options, 1);
    std::vector<Egg> eggs(reader.read(fields.count));
    reader.expect_pairs(std::ssize(eggs));
    for (Egg& egg : eggs) egg = {reader.read(fields.durability), reader.read(fields.weight)};
    reader.expect_end();
    return Tray(std::move(eggs));
}

}  // namespace unstuck::eggs

#include "kit/generator.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/tokens.hpp"
#include "base/unicode.hpp"

namespace unstuck {

std::size_t find_family(const Generator& generator, std::string_view name) {
    std::vector<std::string> names;
    for (const Family& family : generator.families) {
        if (family.name == name) return names.size();
        names.emplace_back(family.name);
    }
    throw Failure(say("unknown family \"{0}\"; choose from {1}",
                      "알 수 없는 유형입니다: \"{0}\". 고를 수 있는 유형: {1}", printable(name, 40),
                      joined(names, ", ")));
}

Size parse_size(const Generator& generator, std::string_view text) {
    Size size;
    std::string_view rest = text;
    std::vector<std::string> ranges;
    bool complete = false;
    bool valid = true;
    for (const SizeRange& range : generator.dimensions) {
        ranges.push_back(formatted("{} {}..{}", range.name, range.low, range.high));
        if (complete || !valid) continue;
        const std::size_t cross = rest.find_first_of("xX");
        const std::optional<std::int64_t> value = whole_number(rest.substr(0, cross));
        valid = value && *value >= range.low && *value <= range.high;
        if (valid) size.push_back(static_cast<int>(*value));
        complete = cross == std::string_view::npos;
        if (!complete) rest.remove_prefix(cross + 1);
    }
    if (valid && complete) return size;
    throw Failure(say("--size \"{0}\" is not an accepted size: {1}",
                      "--size 값(\"{0}\")이 허용 범위를 벗어납니다: {1}", printable(text, 40),
                      joined(ranges, " x ")));
}

std::string generated_text(const Generator& generator, std::string_view family, const Size& size,
                           std::uint64_t seed) {
    Random random(seed);
    NumberWriter out;
    generator.write(find_family(generator, family), size, random, out);
    return out.take();
}

}  // namespace unstuck

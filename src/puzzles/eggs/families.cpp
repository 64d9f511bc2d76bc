#include "puzzles/eggs/families.hpp"

#include <array>

namespace unstuck::eggs {
namespace {

struct EggFamily {
    std::string_view name;
    const char* english;
    const char* korean;
    Egg (*draw)(Random&);
};

template <int least_durability, int most_durability, int least_weight, int most_weight>
Egg within(Random& random) {
    return {random.between(least_durability, most_durability),
            random.between(least_weight, most_weight)};
}

template <int factor, int spread, int least_weight, int most_weight>
Egg proportional(Random& random) {
    const int weight = random.between(least_weight, most_weight);
    return {factor * weight + random.between(-spread, spread), weight};
}

Egg rarely_heavy(Random& random) {
    return random.percent(10) ? within<1, 300, 200, 300>(random) : within<1, 300, 1, 20>(random);
}

template <int... weights>
Egg weighing(Random& random) {
    return {random.between(1, 200), random.pick(std::array{weights...})};
}

constexpr auto egg_families = std::to_array<EggFamily>({
    {"uniform", "durability and weight 1..300", "내구도와 무게 1..300", within<1, 300, 1, 300>},
    {"tough", "durability 150..300, weight 1..100", "내구도 150..300, 무게 1..100",
     within<150, 300, 1, 100>},
    {"medium", "durability 100..300, weight 30..120", "내구도 100..300, 무게 30..120",
     within<100, 300, 30, 120>},
    {"fewheavy", "weight 1..20, but a tenth weigh 200..300", "무게 1..20, 열에 하나는 200..300",
     rarely_heavy},
    {"nearequal", "durability 90..110, weight 45..55", "내구도 90..110, 무게 45..55",
     within<90, 110, 45, 55>},
    {"fragile", "durability 1..50, weight 100..300", "내구도 1..50, 무게 100..300",
     within<1, 50, 100, 300>},
    {"corr", "durability within 5 of three times the weight", "내구도가 무게의 3배 ± 5",
     proportional<3, 5, 20, 95>},
    {"double", "durability within 10 of twice the weight", "내구도가 무게의 2배 ± 10",
     proportional<2, 10, 30, 140>},
    {"dust", "durability 200..300, weight 10..40", "내구도 200..300, 무게 10..40",
     within<200, 300, 10, 40>},
    {"tiny", "durability 1..6, weight 1..3: many exact ties",
     "내구도 1..6, 무게 1..3: 딱 맞는 값이 많음", within<1, 6, 1, 3>},
    {"solid", "every egg is 300 1: the slowest for backtracking",
     "모든 계란이 300 1: 백트래킹이 가장 느린 입력", within<300, 300, 1, 1>},
    {"equal", "durability 1..100, weight 50", "내구도 1..100, 무게 50", within<1, 100, 50, 50>},
    {"close", "durability 1..100, weight 50..60", "내구도 1..100, 무게 50..60",
     within<1, 100, 50, 60>},
    {"twoweights", "durability 1..200, weight 40 or 100", "내구도 1..200, 무게 40 또는 100",
     weighing<40, 100>},
    {"threeweights", "durability 1..200, weight 30, 70 or 110",
     "내구도 1..200, 무게 30, 70, 110 중 하나", weighing<30, 70, 110>},
});

void write_family(std::size_t family, const Size& size, Random& random, NumberWriter& out) {
    write_eggs(random_eggs(family, size.empty() ? official_eggs : size[0], random), out);
}

}  // namespace

const Generator& generator() {
    static const Generator eggs{families_of(egg_families), {{"N", 1, accepted_eggs}}, write_family};
    return eggs;
}

std::vector<Egg> random_eggs(std::size_t family, int count, Random& random) {
    std::vector<Egg> eggs(count);
    for (Egg& egg : eggs) egg = egg_families[family].draw(random);
    return eggs;
}

void write_eggs(const std::vector<Egg>& eggs, NumberWriter& out) {
    out.line({std::ssize(eggs)});
    for (const Egg& egg : eggs) out.line({egg.durability, egg.weight});
}

}  // namespace unstuck::eggs

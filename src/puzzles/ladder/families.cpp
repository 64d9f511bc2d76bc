#include "puzzles/ladder/families.hpp"

#include <algorithm>
#include <array>

namespace unstuck::ladder {
namespace {

int usual_rows(int /*lines*/) { return official_rows; }
int few_rows(int lines) { return std::clamp(lines / 3, 1, 10); }
int many_rows(int lines) {
    return lines <= official_lines ? official_rows : std::min(10 * lines, accepted_rows);
}

struct BoardFamily {
    std::string_view name;
    const char* english;
    const char* korean;
    std::vector<Rung> (*lay)(Shape, Random&);
    int (*rows_for)(int lines) = usual_rows;  // when the size is N alone
};

template <int percent>
std::vector<Rung> at_density(Shape shape, Random& random) {
    return scattered_rungs(shape, percent, random);
}

std::vector<Rung> planted_rungs(Shape shape, Random& random) {
    std::vector<Rung> rungs = identity_rungs(shape, random);
    remove_at_random(rungs, shape.lines, random);
    return rungs;
}

std::vector<Rung> almost_right_rungs(Shape shape, Random& random) {
    std::vector<Rung> rungs = identity_rungs(shape, random);
    remove_at_random(rungs, random.between(1, official_cap), random);
    return rungs;
}

std::vector<Rung> shuffled_rungs(Shape shape, Random& random) {
    std::vector<Rung> rungs = almost_right_rungs(shape, random);
    random.shuffle(rungs);
    return rungs;
}

constexpr auto board_families = std::to_array<BoardFamily>({
    {"almost", "a right ladder with one to three rungs taken out",
     "올바른 사다리에서 가로선 1~3개를 뺀 것", almost_right_rungs},
    {"shuffled", "the same, with the input's lines in random order",
     "almost와 같고 줄 순서만 섞은 것", shuffled_rungs},
    {"sparse", "rungs on 5% of the places", "자리의 5%에 가로선", at_density<5>},
    {"medium", "rungs on 15% of the places", "자리의 15%에 가로선", at_density<15>},
    {"dense", "rungs on 28% of the places", "자리의 28%에 가로선", at_density<28>},
    {"nearfull", "rungs on 38% of the places", "자리의 38%에 가로선", at_density<38>},
    {"wide", "medium; --size N gives it at most 10 rows", "medium과 같고 --size N이면 10행 이하",
     at_density<15>, few_rows},
    {"tall", "medium; --size N above 10 gives it 10N rows",
     "medium과 같고 --size N이 10보다 크면 10N행", at_density<15>, many_rows},
    {"planted", "a right ladder with N rungs taken out", "올바른 사다리에서 가로선 N개를 뺀 것",
     planted_rungs},
    {"band", "a brick wall with 5% holes between two empty thirds",
     "가운데 3분의 1만 벽돌처럼 채우고 5%를 비운 것", band_rungs},
    {"hidden", "impossible, though each token alone can get home (from 4x6)",
     "하나씩은 제자리로 갈 수 있지만 전체로는 불가능 (4x6부터)", hidden_rungs},
    {"oddgap", "more gaps with an odd rung count than the answer (from 3x6)",
     "가로선이 홀수 개인 칸이 답보다 많음 (3x6부터)", odd_gap_rungs},
    {"frame", "a brick wall around an empty middle", "가운데는 비우고 둘레만 벽돌처럼 채운 것",
     frame_rungs},
    {"holes", "a brick wall with three empty rectangles",
     "벽돌처럼 채우고 직사각형 세 곳을 비운 것", holed_rungs},
});

void write_family(std::size_t family, const Size& size, Random& random, NumberWriter& out) {
    Shape shape{official_lines, official_rows};
    if (!size.empty()) {
        shape = {size[0], size.size() > 1 ? size[1] : board_families[family].rows_for(size[0])};
    }
    write_rungs(shape, random_rungs(family, shape, random), out);
}

}  // namespace

const Generator& generator() {
    static const Generator ladder{families_of(board_families),
                                  {{"N", 2, accepted_lines}, {"H", 1, accepted_rows}},
                                  write_family};
    return ladder;
}

std::vector<Rung> random_rungs(std::size_t family, Shape shape, Random& random) {
    return board_families[family].lay(shape, random);
}

void write_rungs(Shape shape, const std::vector<Rung>& rungs, NumberWriter& out) {
    out.line({shape.lines, std::ssize(rungs), shape.rows});
    for (const Rung& rung : rungs) out.line({rung.row + 1, rung.line + 1});
}

}  // namespace unstuck::ladder

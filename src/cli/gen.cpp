#include <cstdint>
#include <string>
#include <vector>

#include "base/columns.hpp"
#include "base/format.hpp"
#include "cli/command.hpp"
#include "cli/problem_runs.hpp"

namespace unstuck::cli {
namespace {

class GenCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.puzzle_or_problem(puzzle_, other_.word, ProblemLookup::help());
        arguments.text("--family", "NAME", family_,
                       {"the kind of case (default: the first in --list)",
                        "입력의 유형 (기본값: --list의 첫 번째)"});
        arguments.text("--size", "N[xH]", size_,
                       {"any accepted size (default: the official maximum)",
                        "입력의 크기 (기본값: 공식 제한의 최대)"});
        arguments.seed(seed_);
        arguments.flag("--list", list_, {"list the families", "유형 목록을 출력"});
        other_.declare(arguments);
        arguments.examples({"unstuck gen eggs --list",
                            "unstuck gen penguin --family path --size 1000000",
                            "unstuck gen ladder --family dense --size 20x40 --seed 7"});
    }

    Exit run(Console& console) override {
        if (puzzle_ == nullptr) puzzle_ = other_.find();
        if (puzzle_ == nullptr) {
            if (!size_.empty()) other_.refuse("--size");
            return list_ ? other_.list_generators() : other_.generate(family_, seed_);
        }
        const Generator& generator = puzzle_->generator();
        if (list_) {
            std::vector<std::vector<std::string>> rows;
            rows.reserve(generator.families.size());
            for (const Family& family : generator.families) {
                rows.push_back({std::string(family.name), family.summary.in(console.language())});
            }
            Console::print(joined(aligned(rows), "\n") + "\n");
            return Exit::done;
        }
        const std::size_t family = family_.empty() ? 0 : find_family(generator, family_);
        const Size size = size_.empty() ? Size{} : parse_size(generator, size_);
        Random random(seed_);
        NumberWriter out = Console::number_writer();
        generator.write(family, size, random, out);
        out.flush();
        return Exit::done;
    }

private:
    const Puzzle* puzzle_ = nullptr;
    OtherProblem other_;
    std::string family_;
    std::string size_;
    std::uint64_t seed_ = 1;
    bool list_ = false;
};

}  // namespace

std::unique_ptr<Command> make_gen() { return std::make_unique<GenCommand>(); }

}  // namespace unstuck::cli

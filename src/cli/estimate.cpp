#include <string>

#include "cli/command.hpp"
#include "cli/loading.hpp"
#include "explain/estimate/forecast.hpp"

namespace unstuck::cli {
namespace {

class EstimateCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.puzzle(puzzle_);
        arguments.input_file(path_);
        arguments.flag("--json", json_, {"print one JSON object", "JSON 객체 하나로 출력"});
        arguments.examples({"unstuck estimate ladder input.txt",
                            "unstuck gen eggs --size 12 | unstuck estimate eggs --json"});
    }

    Exit run(Console& console) override {
        const auto checked = load_case(*puzzle_, path_, console).checked;
        Console::print(json_ ? explain::forecast_json(*puzzle_, *checked)
                             : explain::forecast_text(*puzzle_, *checked, console.language()));
        return Exit::done;
    }

private:
    const Puzzle* puzzle_ = nullptr;
    std::string path_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_estimate() { return std::make_unique<EstimateCommand>(); }

}  // namespace unstuck::cli

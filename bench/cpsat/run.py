"""CP-SAT's entry in bench/race.py: run.py PUZZLE FILE SECONDS CORES.

Prints the answer, or `open` when it is not proved, and the seconds that the solver took. Building
the model from PUZZLE_model.py is not counted.
"""

import importlib
import sys
import time
from pathlib import Path

from ortools.sat.python import cp_model


def main() -> None:
    puzzle, case, seconds, cores = sys.argv[1:]
    numbers = [int(word) for word in Path(case).read_text().split()]
    model = importlib.import_module(f"{puzzle}_model").build(numbers)

    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = float(seconds)
    solver.parameters.num_search_workers = int(cores)
    start = time.perf_counter()
    status = solver.Solve(model)
    taken = time.perf_counter() - start

    if status == cp_model.MODEL_INVALID:
        sys.exit(f"invalid model: {model.Validate()}")
    if status == cp_model.OPTIMAL:
        print(round(solver.ObjectiveValue()), taken)
    else:
        print(-1 if status == cp_model.INFEASIBLE else "open", taken)


if __name__ == "__main__":
    main()

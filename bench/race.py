#!/usr/bin/env python3
"""Races unstuck against other solvers, case by case in one run.

    cmake --preset release -DUNSTUCK_BENCHMARKS=ON && cmake --build build/release
    bench/race.py bench/cases/frontier/ladder tests/data/known/ladder \\
        --time-limit 2 --cores 2 --cpsat PYTHON_WITH_ORTOOLS --plot race.svg

A folder holds .in files and is named after its puzzle. Ladders have no cap. Every solver gets the
same cores and time limit, and times its own solve: starting up, reading the input and building a
model are not counted. An answer that comes after the limit counts as open.

`--rival NAME=COMMAND` adds any other solver. It is run as `COMMAND PUZZLE FILE SECONDS CORES` and
prints one line: its proved answer or `open`, then the seconds that it took.

For each folder the race prints the cases that each solver proved, and how many times faster unstuck
was, as the geometric mean over the cases that both proved. The exit status is 1 when two answers
disagree, an answer differs from the case's .ans file, or a solver fails.
"""

import argparse
import contextlib
import os
import shlex
import signal
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from race_plot import Curves, plot

BENCH = Path(__file__).resolve().parent
TIMER = BENCH.parent / "build/release/bench/unstuck_timer"
OURS = "unstuck"
OUR_OPTIONS = {"ladder": ["--max-added=any"]}
# A solver whose clock shows zero is credited with this, so that ratios stay finite.
SHORTEST_SECONDS = 1e-6


@dataclass(frozen=True)
class Result:
    answer: int | None = None
    seconds: float = 0
    failure: str = ""

    def __str__(self) -> str:
        if self.answer is None:
            return "FAILED" if self.failure else "open"
        return f"{self.answer} in {self.seconds:.6f} s"


Row = dict[str, Result]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    parser.add_argument("--time-limit", type=float, default=2, metavar="SECONDS")
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--timer", type=Path, default=TIMER)
    parser.add_argument("--cpsat", metavar="PYTHON", help="a Python that has OR-Tools")
    parser.add_argument("--rival", action="append", default=[], metavar="NAME=COMMAND")
    parser.add_argument(
        "--set-up-limit",
        type=float,
        default=30,
        metavar="SECONDS",
        help="how long a solver may take besides the time limit, as for building a model",
    )
    parser.add_argument("--plot", type=Path, metavar="SVG", help="cases proved against time")
    options = parser.parse_args()
    if not options.timer.is_file():
        parser.error(f"{options.timer} is not built")
    if not 1 <= options.cores <= len(os.sched_getaffinity(0)):
        parser.error(f"cannot use {options.cores} cores here")
    if any("=" not in rival for rival in options.rival):
        parser.error("--rival takes NAME=COMMAND")
    for folder in options.folders:
        if not any(folder.glob("*.in")):
            parser.error(f"{folder} has no .in file")
    return options


def commands_for(puzzle: str, options: argparse.Namespace) -> dict[str, list[str]]:
    commands = {OURS: [str(options.timer.resolve()), *OUR_OPTIONS.get(puzzle, [])]}
    if options.cpsat:
        commands["CP-SAT"] = [options.cpsat, "-B", str(BENCH / "cpsat/run.py")]
    for rival in options.rival:
        name, command = rival.split("=", 1)
        commands[name] = shlex.split(command)
    return commands


def run_solver(command: list[str], options: argparse.Namespace) -> Result:
    command = [*command, str(options.time_limit), str(options.cores)]
    # In a group of its own, so that a wrapper's children end with it.
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as solver:
        try:
            output, errors = solver.communicate(timeout=options.time_limit + options.set_up_limit)
        except subprocess.TimeoutExpired:
            return Result()
        finally:
            if solver.returncode is None:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(solver.pid, signal.SIGKILL)
    if solver.returncode != 0:
        return Result(failure=f"exit status {solver.returncode}: {errors.strip()}")
    try:
        answer, seconds = output.split()
        if answer == "open" or float(seconds) > options.time_limit:
            return Result()
        return Result(int(answer), max(float(seconds), SHORTEST_SECONDS))
    except ValueError:
        return Result(failure=f"unreadable output {output!r}")


def faults_in(case: Path, row: Row) -> list[str]:
    faults = [f"{case}: {name}: {result.failure}" for name, result in row.items() if result.failure]
    answers = {name: result.answer for name, result in row.items() if result.answer is not None}
    stored = case.with_suffix(".ans")
    if stored.is_file():
        answers[stored.name] = int(stored.read_text())
    if len(set(answers.values())) > 1:
        faults.append(f"{case}: the answers disagree: {answers}")
    return faults


def race_folder(folder: Path, options: argparse.Namespace, faults: list[str]) -> list[Row]:
    puzzle = folder.resolve().name
    commands = commands_for(puzzle, options)
    print(f"\n{str(folder):<32}" + "".join(f"{name:>22}" for name in commands))
    rows = []
    for case in sorted(folder.glob("*.in")):
        row = {
            name: run_solver([*command, puzzle, str(case)], options)
            for name, command in commands.items()
        }
        cells = "".join(f"{str(result):>22}" for result in row.values())
        print(f"  {case.stem:<30}{cells}", flush=True)
        faults += faults_in(case, row)
        rows.append(row)
    return rows


def print_summary(folder: Path, rows: list[Row]) -> None:
    print(f"\n{folder}")
    for name in rows[0]:
        proved = [row for row in rows if row[name].answer is not None]
        line = f"  {name:<12} proved {len(proved)} of {len(rows)}"
        shared = [row for row in proved if row[OURS].answer is not None]
        if name != OURS and shared:
            ratios = [row[name].seconds / row[OURS].seconds for row in shared]
            ratio = statistics.geometric_mean(ratios)
            line += f"; {OURS} is {ratio:,.1f} times as fast on the {len(shared)} that both proved"
        print(line)


def curves_of(folder: Path, rows: list[Row]) -> Curves:
    seconds = {
        name: sorted(row[name].seconds for row in rows if row[name].answer is not None)
        for name in rows[0]
    }
    path = folder.resolve()
    return Curves(f"{path.name}, {path.parent.name}", len(rows), seconds)


def main() -> int:
    options = parse_arguments()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: options.cores])
    faults: list[str] = []
    results = {folder: race_folder(folder, options, faults) for folder in options.folders}
    for folder, rows in results.items():
        print_summary(folder, rows)
    if options.plot:
        panels = [curves_of(folder, rows) for folder, rows in results.items()]
        options.plot.write_text(plot(panels, options.time_limit), encoding="utf-8")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

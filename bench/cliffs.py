#!/usr/bin/env python3
"""Looks for small inputs on which `solve` is slow or gives no proof.

    bench/cliffs.py ranges [--baseline OTHER_UNSTUCK]   trays of 10 to 30 eggs from ordinary ranges
    bench/cliffs.py families [--baseline ...]           200 eggs and 100 x 100 ladders from `gen`
    bench/cliffs.py files FOLDER... [--baseline ...]    the .in files of folders named for a puzzle
    bench/cliffs.py climb --seconds 600                 hill-climbs towards the worst fast / plain

Times are CPU times of the whole process, so that a busy machine matters little: a limit of one
second means two threads with two CPU seconds between them. `climb` prints each input on which the
fast method took more than twice the plain one's time and 5 ms, and exits with 1 if there was one
or if two answers differed.
"""

import argparse
import random
import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

UNSTUCK = str(Path(__file__).resolve().parents[1] / "build/release/unstuck")
THREADS = 2
DURABILITIES = [(1, 3), (1, 10), (1, 100), (50, 150), (1, 300), (100, 300), (1, 1000)]
WEIGHTS = [(1, 1), (1, 3), (50, 50), (50, 60), (1, 100), (90, 110), (1, 300)]
# Eggs that take many hits, or always one, are settled by the first bounds.
RANGES = [(durability, weight) for durability in DURABILITIES for weight in WEIGHTS
          if weight[1] <= durability[1] <= 3 * weight[1]]


@dataclass(frozen=True)
class Case:
    puzzle: str
    pairs: tuple[tuple[int, int], ...]
    lines: int = 0
    rows: int = 0

    def text(self) -> str:
        count = len(self.pairs)
        header = f"{count}" if self.puzzle == "eggs" else f"{self.lines} {count} {self.rows}"
        return "".join([header + "\n"] + [f"{first} {second}\n" for first, second in self.pairs])


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def solve(binary: str, puzzle: str, text: str, limit: int, *flags: str) -> tuple[str, float]:
    """The answer, which is empty without a proof, and the CPU seconds taken."""
    uncapped = ["--max-added", "any"] if puzzle == "ladder" else []
    start = cpu_seconds()
    run = subprocess.run(
        [binary, "solve", puzzle, "--threads", str(THREADS), *uncapped, *flags],
        input=text,
        capture_output=True,
        text=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (THREADS * limit,) * 2),
    )
    return run.stdout if run.returncode == 0 else "", cpu_seconds() - start


def tray(rng: random.Random, count: int) -> Case:
    durability, weight = rng.choice(RANGES)
    eggs = ((rng.randint(*durability), rng.randint(*weight)) for _ in range(count))
    return Case("eggs", tuple(eggs))


def with_rung(board: Case, row: int, line: int) -> Case:
    others = tuple(rung for rung in board.pairs if rung[0] != row or abs(rung[1] - line) > 1)
    added = () if (row, line) in board.pairs else ((row, line),)
    return Case("ladder", others + added, board.lines, board.rows)


def neighbour(case: Case, rng: random.Random) -> Case:
    if case.puzzle == "ladder":
        return with_rung(case, rng.randint(1, case.rows), rng.randint(1, case.lines - 1))
    eggs = list(case.pairs)
    durability, weight = rng.choice(eggs)
    scaled = max(1, min(10**6, round(durability * rng.uniform(0.5, 2))))
    eggs[rng.randrange(len(eggs))] = rng.choice([(scaled, weight), (weight, scaled)])
    return Case("eggs", tuple(eggs))


def start_of_climb(rng: random.Random) -> Case:
    if rng.random() < 0.6:
        return tray(rng, rng.randint(9, 14))
    board = Case("ladder", (), rng.randint(3, 14), rng.randint(2, 14))
    for _ in range(rng.randint(1, board.lines * board.rows)):
        board = neighbour(board, rng)
    return board


def excess(binary: str, case: Case) -> float:
    """The fast method's time as a share of what it is allowed."""
    answer, fast = solve(binary, case.puzzle, case.text(), 1)
    patience = ["--time-limit", f"{2 * fast:.6f}"]
    wanted, plain = solve(binary, case.puzzle, case.text(), 1, "--method", "plain", *patience)
    if answer and wanted and answer != wanted:
        sys.exit(f"the methods disagree on:\n{case.text()}")
    return fast / (2 * plain + 0.005) if wanted else min(fast, 0.4)


def climb(binary: str, seconds: float, rng: random.Random) -> int:
    deadline = time.monotonic() + seconds
    climbs, cliffs, worst = 0, 0, 0.0
    while time.monotonic() < deadline:
        case = start_of_climb(rng)
        score = excess(binary, case)
        for _ in range(40):
            step = neighbour(case, rng)
            if time.monotonic() < deadline and (next_score := excess(binary, step)) >= score:
                case, score = step, next_score
        score = min(excess(binary, case) for _ in range(3))  # a hiccup is no cliff
        climbs, worst = climbs + 1, max(worst, score)
        if score > 1:
            cliffs += 1
            print(f"{score:.1f} times what is allowed: {case.puzzle} {case.text()!r}", flush=True)
    print(f"{climbs} climbs, {cliffs} cliffs; the worst took {worst:.2f} of 2 x plain + 5 ms")
    return int(cliffs > 0)


def range_trays(rng: random.Random, count: int) -> Iterator[tuple[str, str, str]]:
    for _ in range(count):
        eggs = rng.randint(10, 30)
        yield "10 to 16 eggs" if eggs <= 16 else "17 to 30 eggs", "eggs", tray(rng, eggs).text()


def family_cases(binary: str, rng: random.Random, count: int) -> Iterator[tuple[str, str, str]]:
    for puzzle, size in ("eggs", "200"), ("ladder", "100x100"):
        listing = subprocess.check_output([binary, "gen", puzzle, "--list"], text=True)
        for family in [line.split()[0] for line in listing.splitlines()] * count:
            flags = ["--family", family, "--size", size, "--seed", str(rng.randrange(10**9))]
            text = subprocess.check_output([binary, "gen", puzzle, *flags], text=True)
            yield f"{puzzle} {size} {family}", puzzle, text


def file_cases(folders: list[Path]) -> Iterator[tuple[str, str, str]]:
    for folder in folders:
        for path in sorted(folder.glob("*.in")):
            yield f"{folder} {path.stem.split('-')[0]}", folder.name, path.read_text()


def count_proofs(binaries: list[str], cases: Iterator[tuple[str, str, str]], limit: int) -> int:
    proved: dict[str, list[list[bool]]] = {}
    for group, puzzle, text in cases:
        answers = [solve(binary, puzzle, text, limit)[0] for binary in binaries]
        if len(set(answers) - {""}) > 1:
            sys.exit(f"the programs disagree on:\n{text}")
        proved.setdefault(group, []).append([bool(answer) for answer in answers])
    for group, rows in sorted(proved.items()):
        counts = " against ".join(str(sum(column)) for column in zip(*rows))
        print(f"{group}: of {len(rows)}, proved in {limit} s: {counts}")
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("mode", choices=["ranges", "families", "files", "climb"])
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--unstuck", default=UNSTUCK)
    parser.add_argument("--baseline", help="another build; `families` then uses its families")
    parser.add_argument("--count", type=int, help="trays, or seeds for each family")
    parser.add_argument("--limit", type=int, default=1, help="seconds for each case")
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    binaries = [binary for binary in (options.unstuck, options.baseline) if binary]
    if options.mode == "climb":
        return climb(options.unstuck, options.seconds, rng)
    cases = {
        "ranges": range_trays(rng, options.count or 300),
        "families": family_cases(binaries[-1], rng, options.count or 3),
        "files": file_cases(options.folders),
    }
    return count_proofs(binaries, cases[options.mode], options.limit)


if __name__ == "__main__":
    sys.exit(main())

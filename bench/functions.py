#!/usr/bin/env python3
"""Measures the judge on function problems.

FOLDER holds a folder for each problem, with its README.md and accepted solutions by different
people. Every program runs in the sandbox. One line of JSON for each run goes to --log.

  examples  how many solutions reproduce the examples; one in each language for each problem
  right     how often one solution is blamed when another is the reference
  mutants   how many small edits of a Python solution that pass the examples are caught
  speed     the time to report such an edit, against a bare start of Python, with no cache
"""
import argparse
import ast
import collections
import copy
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from judging import Report, parser_with_binary

LANGUAGES = (".py", ".java", ".cpp", ".js", ".c")
SWAPS: dict[type, list[type]] = {
    ast.Lt: [ast.LtE], ast.LtE: [ast.Lt], ast.Gt: [ast.GtE], ast.GtE: [ast.Gt],
    ast.Eq: [ast.LtE, ast.GtE], ast.NotEq: [ast.Lt, ast.Gt], ast.Add: [ast.Sub], ast.Sub: [ast.Add],
    ast.Mult: [ast.Add], ast.FloorDiv: [ast.Mod], ast.And: [ast.Or], ast.Or: [ast.And],
}


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options = options
        self.scratch = scratch

    def judge(self, problem: Path, reference: Path, source: Path, *flags: str,
              cache: str = "") -> Report:
        words = [self.options.binary, "judge", "--examples", problem / "README.md",
                 "--reference", reference, source, "--json", "--sandbox",
                 "--seed", str(self.options.seed), *flags]
        environment = os.environ | ({"XDG_CACHE_HOME": cache} if cache else {})
        started = time.monotonic()
        with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                              env=environment) as child:
            assert child.stdout
            line = child.stdout.read()
            _, status, usage = os.wait4(child.pid, 0)
        record: Report = json.loads(line or json.dumps({"verdict": None, "error": f"{status}"}))
        record |= {"reference": str(reference), "seconds": time.monotonic() - started,
                   "cpu_seconds": usage.ru_utime + usage.ru_stime}
        if record.get("failure"):
            record["failure"] = {key: value[:400] if isinstance(value, str) else value
                                 for key, value in record["failure"].items()}
        return record

    def log(self, record: Report) -> None:
        with open(self.options.log, "a", encoding="utf-8") as log:
            print(json.dumps(record, ensure_ascii=False), file=log)

    def solutions(self, problem: Path) -> list[Path]:
        found = sorted(path for path in problem.iterdir() if path.suffix in self.options.languages)
        random.Random(problem.name).shuffle(found)
        return found

    def examples(self, problem: Path) -> Iterator[str]:
        """A reference runs on the examples first, and a program that fails them ends the run."""
        stub = self.scratch / "stub.py"
        stub.write_text("def solution(*arguments):\n    return None\n")
        for suffix, solution in {path.suffix: path for path in self.solutions(problem)}.items():
            record = self.judge(problem, solution, stub, "--hint")
            self.log(record)
            yield f"{suffix} {'reproduces' if record['verdict'] else 'fails'}"

    def right(self, problem: Path) -> Iterator[str]:
        solutions = self.solutions(problem)
        if len(solutions) >= 2:
            record = self.judge(problem, solutions[0], solutions[1], "--hint")
            self.log(record)
            yield str(record["verdict"])

    def judged_mutants(self, problem: Path, most: int) -> Iterator[tuple[Path, Path, Report]]:
        """Those that pass the examples."""
        original = next((path for path in self.solutions(problem) if path.suffix == ".py"), None)
        if original is None:
            return
        for number, (text, edit) in enumerate(mutants_of(original, self.options.tries)):
            path = self.scratch / f"{problem.name}-{number}.py"
            path.write_text(text, encoding="utf-8")
            record = self.judge(problem, original, path, "--hint", "--time-limit", "3")
            if not record["verdict"]:
                return
            if record["failure"] and record["failure"]["origin"] == "sample":
                continue
            yield original, path, record | {"edit": edit}
            if (most := most - 1) == 0:
                return

    def mutants(self, problem: Path) -> Iterator[str]:
        for _, _, record in self.judged_mutants(problem, 2):
            self.log(record)
            yield "caught" if record["failure"] else "survives"

    def speed(self, problem: Path) -> Iterator[str]:
        for original, path, first in self.judged_mutants(problem, 1):
            if not first["failure"]:
                continue
            with tempfile.TemporaryDirectory() as cache:
                record = self.judge(problem, original, path, cache=cache)
            bare = statistics.median(bare_start_seconds() for _ in range(7))
            self.log(record | {"bare_seconds": bare})
            yield f"{record['seconds'] / bare:.0f}"


def bare_start_seconds() -> float:
    started = time.monotonic()
    subprocess.run([sys.executable, "-c", "pass"], check=True)
    return time.monotonic() - started


def variants_of(node: ast.AST) -> Iterator[Report]:
    """The fields to change in a node, for each edit of it."""
    if isinstance(node, ast.Compare):
        yield from ({"ops": [new(), *node.ops[1:]]} for new in SWAPS.get(type(node.ops[0]), []))
    elif isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)):
        yield from ({"op": new()} for new in SWAPS.get(type(node.op), []))
    elif isinstance(node, ast.Constant) and type(node.value) is int:
        yield from ({"value": node.value + step} for step in (-1, 1))
    elif isinstance(node, ast.Name) and node.id in ("min", "max"):
        yield {"id": "max" if node.id == "min" else "min"}
    elif isinstance(node, ast.If):
        yield {"test": ast.Constant(False)}


def mutants_of(path: Path, count: int) -> Iterator[tuple[str, str]]:
    """Each with the line that it changes, before and after."""
    tree = ast.parse(path.read_bytes())
    edits = [(place, fields) for place, node in enumerate(ast.walk(tree))
             for fields in variants_of(node)]
    for place, fields in random.Random(path.name).sample(edits, min(count, len(edits))):
        mutant = copy.deepcopy(tree)
        vars(list(ast.walk(mutant))[place]).update(fields)
        text = ast.unparse(mutant)
        lines = zip(ast.unparse(tree).splitlines(), text.splitlines())
        yield text + "\n", next((f"{a.strip()}  ->  {b.strip()}" for a, b in lines if a != b), "")


def main() -> None:
    parser = parser_with_binary(__doc__)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("measure", choices=("examples", "right", "mutants", "speed"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", help="the names of the problems to take")
    parser.add_argument("--languages", nargs="+", default=LANGUAGES, metavar=".EXT")
    parser.add_argument("--tries", type=int, default=10, help="edits to try for each problem")
    parser.add_argument("--log", default=os.devnull)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measure = getattr(Bench(options, Path(scratch)), options.measure)
        names = options.only or sorted(path.name for path in options.folder.iterdir())
        outcomes = [outcome for name in names for outcome in measure(options.folder / name)]
    if options.measure == "speed":
        print(f"median of {len(outcomes)}: {statistics.median(map(int, outcomes))} bare starts")
        return
    for outcome, count in sorted(collections.Counter(outcomes).items()):
        print(f"{count:5} {outcome}")


if __name__ == "__main__":
    main()

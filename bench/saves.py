#!/usr/bin/env python3
"""The CPU time of a problem's first judging, and of judging again after a save, beside a baseline.

Each problem is judged with an accepted Python solution from REPOSITORIES (see accepted.py), with a
wrong mutant of that, and with a wrong mutant of its C++ reference. A save adds a comment.
"""

import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Optional

from judging import Report, accepted_solutions, judge, mutants, parser_with_binary


class Bench:
    def __init__(self, binary: Path, baseline: Path, scratch: Path) -> None:
        self.binary, self.baseline, self.scratch = binary, baseline, scratch
        self.ratios: dict[str, list[float]] = defaultdict(list)

    def saved(self, binary: Path, folder: Path, source: Path, *flags: str) -> Report:
        with source.open("a") as file:
            file.write("\n# saved\n" if source.suffix == ".py" else "\n// saved\n")
        os.environ["XDG_CACHE_HOME"] = str(self.scratch / str(binary == self.binary))
        return judge(binary, folder, source, *flags)

    def compare(self, label: str, folder: Path, source: Path, *flags: str) -> None:
        new = self.saved(self.binary, folder, source, *flags)
        old = self.saved(self.baseline, folder, source, *flags)
        self.ratios[label].append(new["cpu_seconds"] / old["cpu_seconds"])
        self.ratios["peak memory"].append(new["peak_kib"] / old["peak_kib"])
        self.ratios["verdicts alike"].append(new["verdict"] == old["verdict"])
        print(f"{folder.name} {label}: {new['cpu_seconds']:.2f} s {new['verdict']}, "
              f"was {old['cpu_seconds']:.2f} s {old['verdict']}", flush=True)

    def wrong_copy(self, folder: Path, source: Path) -> Optional[Path]:
        copy = self.scratch / f"wrong{source.suffix}"
        for _, text in mutants(self.binary, source, 5, 1):
            copy.write_text(text)
            if self.saved(self.binary, folder, copy, "--hint")["verdict"] == "wrong_answer":
                return copy
        return None

    def compile_seconds(self, source: Path) -> float:
        header = self.scratch / "all.h"
        compiler = ["g++", "-std=gnu++17", "-O2", "-w"]
        if not header.exists():
            header.write_text("#include <bits/stdc++.h>\n")
            subprocess.check_call([*compiler, header])
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.check_call(
            [*compiler, "-static", "-include", header, source, "-o", self.scratch / "out"])
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    def measure(self, folder: Path, solution: Path) -> None:
        right = self.scratch / "right.py"
        right.write_bytes(solution.read_bytes())
        self.compare("first judging", folder, right)
        self.compare("again, right Python", folder, right)
        if wrong := self.wrong_copy(folder, right):
            self.compare("again, wrong Python, --hint", folder, wrong, "--hint")
        for reference in sorted(folder.glob("correct*.cpp"))[:1]:
            if "bits/stdc++.h" in reference.read_text(errors="replace") and (
                    wrong := self.wrong_copy(folder, reference)):
                once = self.compile_seconds(wrong)
                again = self.saved(self.binary, folder, wrong, "--hint")["cpu_seconds"]
                self.ratios["again, wrong C++, --hint, to one compile"].append(again / once)
                wrong.write_bytes(reference.read_bytes())
                again = self.saved(self.binary, folder, wrong)["cpu_seconds"]
                self.ratios["again, right C++, with its runs, to one compile"].append(again / once)


def main() -> int:
    parser = parser_with_binary(__doc__)
    parser.add_argument("baseline", type=Path)
    parser.add_argument("repositories", type=Path)
    parser.add_argument("collection", type=Path)
    parser.add_argument("--count", type=int, default=20)
    arguments = parser.parse_args()
    pairs = accepted_solutions(arguments.repositories, arguments.collection)
    solutions = {folder: source for folder, source in pairs if source.suffix == ".py"}
    first, *rest = random.Random(arguments.seed).sample(sorted(solutions), arguments.count + 1)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.binary, arguments.baseline, Path(scratch))
        bench.measure(first, solutions[first])  # the machine has judged some other problem
        bench.ratios.clear()
        for folder in rest:
            bench.measure(folder, solutions[folder])
    alike = bench.ratios.pop("verdicts alike")
    print(f"verdicts alike: {sum(alike)} of {len(alike)}")
    for label, ratios in bench.ratios.items():
        print(f"{label}: median ratio {statistics.median(ratios):.3f}, of {len(ratios)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Judges the programs in tests/data/programs against their manifest, and times the judge."""

import csv
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from judging import CORPUS, Report, judge, parser_with_binary

LANGUAGES = {".c": "C", ".cpp": "C++", ".py": "Python", ".java": "Java", ".js": "JavaScript"}


@dataclass(frozen=True)
class Program:
    name: str
    group: str
    verdict: str
    diagnosis: str  # "-" when no mistake may be named

    @property
    def path(self) -> Path:
        return CORPUS / self.name

    @property
    def puzzle(self) -> str:
        return self.name.split("/")[0]


def read_manifest() -> list[Program]:
    with open(CORPUS / "manifest.tsv", encoding="utf-8") as file:
        return [Program(*row) for row in list(csv.reader(file, delimiter="\t"))[1:]]


def complaint(program: Program, report: Report) -> Optional[str]:
    if report["verdict"] != program.verdict:
        return f"expected {program.verdict}"
    for remark in report["diagnosis"]:
        if "behaves like" in remark["text"].lower() and remark["id"] != program.diagnosis:
            return f"misdiagnosed as {remark['id']}"
    if program.diagnosis not in ["-", *(remark["id"] for remark in report["diagnosis"])]:
        return f"not diagnosed as {program.diagnosis}"
    return None


def package_catches(binary: Path, program: Program, seed: str, scratch: Path) -> bool:
    package = scratch / program.puzzle
    if not package.exists():
        subprocess.run([binary, "export", program.puzzle, "--format", "kattis", "--seed", seed,
                        "-o", package], check=True, capture_output=True)
    return judge(binary, package, program.path, "--hint")["verdict"] not in ("accepted", None)


def print_summary(rejected: dict[str, list[bool]], seconds: dict[str, list[float]]) -> None:
    print()
    for label, results in sorted(rejected.items()):
        print(f"{label:<32} rejects {sum(results)} of {len(results)}")
    print("\nseconds to a verdict")
    for label, times in sorted(seconds.items()):
        print(f"{label:<28} median {statistics.median(times):5.1f}   in all {sum(times):6.1f}")


def main() -> int:
    parser = parser_with_binary(__doc__)
    parser.add_argument("only", nargs="*", help="parts of a program's path, or groups")
    parser.add_argument("--baseline", type=Path, help="another build, to time beside it")
    parser.add_argument("--package", action="store_true",
                        help="also judge the wrong programs by the exported package")
    arguments = parser.parse_args()
    binary, seed = arguments.binary, str(arguments.seed)
    rejected: dict[str, list[bool]] = defaultdict(list)
    seconds: dict[str, list[float]] = defaultdict(list)
    complaints = 0
    with tempfile.TemporaryDirectory() as scratch:
        for program in read_manifest():
            if not any(part in program.name or part == program.group
                       for part in arguments.only or [""]):
                continue
            words = (program.puzzle, str(program.path), "--seed", seed)
            report = judge(binary, *words)
            is_right = program.group == "right"
            kind = f"{'right' if is_right else 'wrong'} {LANGUAGES[program.path.suffix]}"
            seconds[kind].append(report["seconds"])
            if arguments.baseline:
                seconds[f"{kind}, baseline"].append(judge(arguments.baseline, *words)["seconds"])
            rejected[f"judge, {program.group}"].append(report["verdict"] != "accepted")
            problem = complaint(program, report)
            if arguments.package and not is_right:
                caught = package_catches(binary, program, seed, Path(scratch))
                rejected[f"package, {program.group}"].append(caught)
                problem = problem or (None if caught else "passes the package")

            lines = report["failure"]["input"].count("\n") if report["failure"] else 0
            print(f"{program.name:<38} {report['verdict']:<14} {report['seconds']:5.1f} s "
                  f"{lines:>7} lines  {problem or 'ok'}", flush=True)
            complaints += problem is not None
    print_summary(rejected, seconds)
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())

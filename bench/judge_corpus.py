#!/usr/bin/env python3
"""Judges the programs in tests/data/programs against their manifest, and times the judge."""

import argparse
import csv
import json
import math
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional

ROOT = Path(__file__).resolve().parent.parent
CORPUS = ROOT / "tests" / "data" / "programs"
LANGUAGES = {".c": "C", ".cpp": "C++", ".py": "Python", ".java": "Java", ".js": "JavaScript"}
STACK_BYTES = 512 << 20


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


def judge(binary: Path, program: Program, *options: str) -> tuple[dict[str, Any], float]:
    """The judge's report, and the seconds that it took."""
    command = [str(binary), "judge", program.puzzle, str(program.path), "--json", "--lang", "en"]
    start = time.monotonic()
    done = subprocess.run([*command, *options], capture_output=True, text=True, check=False)
    if done.returncode > 1:
        sys.exit(f"{program.name}: {done.stderr}")
    return json.loads(done.stdout), time.monotonic() - start


def build_seconds(binary: Path, program: Program) -> float:
    """Judging one tiny case takes little more than the build."""
    return judge(binary, program, "--case", str(ROOT / "examples" / f"{program.puzzle}.in"))[1]


def complaint(program: Program, report: dict[str, Any]) -> Optional[str]:
    if report["verdict"] != program.verdict:
        return f"expected {program.verdict}"
    for remark in report["diagnosis"]:
        if "behaves like" in remark["text"].lower() and remark["id"] != program.diagnosis:
            return f"misdiagnosed as {remark['id']}"
    if program.diagnosis not in ["-", *(remark["id"] for remark in report["diagnosis"])]:
        return f"not diagnosed as {program.diagnosis}"
    return None


def built(program: Program, folder: Path) -> list[str]:
    """Builds a program without unstuck, as another judge would, and returns its command."""
    source, suffix = str(program.path), program.path.suffix
    if suffix == ".py":
        return [sys.executable, source]
    if suffix == ".js":
        return ["node", "--stack-size=65536", source]
    if suffix == ".java":
        subprocess.run(["javac", "-d", str(folder), source], check=True)
        main = next(folder.rglob("*.class")).relative_to(folder).with_suffix("")
        return ["java", "-Xss512m", "-XX:+UseSerialGC", "-cp", str(folder), ".".join(main.parts)]
    compiler = ["gcc"] if suffix == ".c" else ["g++", "-std=gnu++20"]
    subprocess.run([*compiler, "-O2", "-w", source, "-o", str(folder / "main")], check=True)
    return [str(folder / "main")]


def passes(command: list[str], test: Path, cpu_seconds: int) -> bool:
    def set_limits() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (cpu_seconds, cpu_seconds))
        resource.setrlimit(resource.RLIMIT_STACK, (STACK_BYTES, STACK_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    with open(test, "rb") as file:
        done = subprocess.run(command, stdin=file, capture_output=True, preexec_fn=set_limits)
    expected = test.with_suffix(".out").read_bytes()
    return done.returncode == 0 and done.stdout.split() == expected.split()


def package_catches(binary: Path, program: Program, seed: str, cpu_ms: int, scratch: Path) -> bool:
    tests = scratch / program.puzzle
    if not tests.exists():
        subprocess.run([str(binary), "export", program.puzzle, "--format", "oj", "--seed", seed,
                        "-o", str(tests)], check=True, capture_output=True)
    command = built(program, Path(tempfile.mkdtemp(dir=scratch)))
    cpu_seconds = math.ceil(cpu_ms / 1000)
    return not all(passes(command, test, cpu_seconds) for test in sorted(tests.glob("*.in")))


def print_summary(rejected: dict[str, list[bool]], seconds: dict[str, list[float]]) -> None:
    print()
    for label, results in sorted(rejected.items()):
        print(f"{label:<32} rejects {sum(results)} of {len(results)}")
    print("\nseconds to a verdict, compile time aside")
    for label, times in sorted(seconds.items()):
        print(f"{label:<20} median {statistics.median(times):5.1f}   most {max(times):5.1f}")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="parts of a program's path, or groups")
    parser.add_argument("--binary", type=Path, default=ROOT / "build" / "release" / "unstuck")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--threads", default="2")
    parser.add_argument("--package", action="store_true",
                        help="also run the wrong programs on the exported tests alone")
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    binary, seed = arguments.binary, arguments.seed
    rejected: dict[str, list[bool]] = defaultdict(list)
    seconds: dict[str, list[float]] = defaultdict(list)
    complaints = 0
    with tempfile.TemporaryDirectory() as scratch:
        for program in read_manifest():
            if not any(part in program.name or part == program.group
                       for part in arguments.only or [""]):
                continue
            report, elapsed = judge(binary, program, "--seed", seed, "--threads", arguments.threads)
            elapsed = max(0.0, elapsed - build_seconds(binary, program))
            kind = "right" if program.group == "right" else "wrong"
            seconds[f"{kind} {LANGUAGES[program.path.suffix]}"].append(elapsed)
            rejected[f"judge, {program.group}"].append(report["verdict"] != "accepted")
            problem = complaint(program, report)
            if arguments.package and kind == "wrong":
                limit = report["time_limit_ms"]
                caught = package_catches(binary, program, seed, limit, Path(scratch))
                rejected[f"package, {program.group}"].append(caught)
                problem = problem or (None if caught else "passes the package")

            lines = report["failure"]["input"].count("\n") if report["failure"] else 0
            print(f"{program.name:<38} {report['verdict']:<14} {elapsed:5.1f} s {lines:>7} lines"
                  f"  {problem or 'ok'}", flush=True)
            complaints += problem is not None
    print_summary(rejected, seconds)
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())

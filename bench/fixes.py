#!/usr/bin/env python3
"""Measures naming and `judge --fix`, on your programs or on mutants of the corpus's right ones.

Each edit for a built-in puzzle then faces the campaign; any other, a new seed and more tests.
"""

import statistics
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import Iterator

from campaign import MAKERS, campaign
from judging import CORPUS, Report, judge, mutants, parser_with_binary, share

LOGIC_FAULTS = ("wrong_answer", "runtime_error", "doubtful")


def mutant_files(binary: Path, each: int, seed: int, scratch: Path) -> Iterator[Path]:
    for source in sorted(CORPUS.glob("*/right/*")):
        for number, (_, code) in enumerate(mutants(binary, source, each, seed)):
            path = scratch / source.parts[-3] / f"{number}-{source.name}"
            path.parent.mkdir(exist_ok=True)
            path.write_text(code)
            yield path


def holds(binary: Path, source: Path, report: Report, inputs: int, scratch: Path) -> bool:
    problem, tests = source.parent.name, scratch / f"campaign-{source.parent.name}"
    edited = scratch / f"edited{source.suffix}"
    if subprocess.run(["patch", "--binary", "-s", "-o", edited, source],
                      input=report["fix"]["patch"].encode()).returncode != 0:
        return False
    if problem not in MAKERS:
        checked = judge(binary, problem, edited, "--sandbox", "--seed", "977", "--budget", "5")
        return checked["verdict"] not in LOGIC_FAULTS
    if not tests.exists():
        tests.mkdir()
        for number, (given, answer) in enumerate(campaign(binary, problem, inputs, 977)):
            (tests / f"{number}.in").write_text(given)
            (tests / f"{number}.out").write_text(f"{answer}\n")
    checked = judge(binary, "--tests", tests, edited, "--sandbox", "--hint")
    return checked["verdict"] in ("accepted", "time_limit")


def main() -> int:
    parser = parser_with_binary(__doc__)
    parser.add_argument("sources", nargs="*", type=Path, help="in folders named for problems")
    parser.add_argument("--mutants", type=int, default=4, help="of each program, with no sources")
    parser.add_argument("--campaign", type=int, default=1000, help="inputs for each edit")
    arguments = parser.parse_args()
    binary = arguments.binary
    counts: Counter[str] = Counter()
    seconds: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for source in arguments.sources or mutant_files(binary, arguments.mutants, arguments.seed,
                                                        scratch):
            report = judge(binary, source.parent.name, source, "--fix", "--sandbox")
            said = [remark["id"] for remark in report.get("diagnosis", [])]
            print(f"{source.parent.name}/{source.name} {report['verdict']} "
                  f"{report['seconds']:.1f} s {said} {report.get('suspects')}", flush=True)
            if report["verdict"] not in LOGIC_FAULTS:
                continue
            counts["faults"] += 1
            counts["named"] += any("behaves like" in r["text"] for r in report["diagnosis"])
            counts["given a line"] += bool(report["suspects"])
            if report["fix"]:
                counts["given an edit"] += 1
                seconds[source.suffix].append(report["seconds"])
                is_sound = holds(binary, source, report, arguments.campaign, scratch)
                counts["given an edit that fails later"] += not is_sound
                changed = [line for line in report["fix"]["patch"].splitlines()[2:]
                           if line.startswith(("+", "-"))]
                print(*changed, *([] if is_sound else ["FAILS LATER"]), sep="\n", flush=True)
    faults = counts.pop("faults", 0)
    for label, count in counts.items():
        print(f"{label}: {share(count, faults)}")
    for suffix, times in sorted(seconds.items()):
        print(f"{suffix}: median {statistics.median(times):.1f} s to the edit, of {len(times)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())

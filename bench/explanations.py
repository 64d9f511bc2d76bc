#!/usr/bin/env python3
"""How often the judge says why a program fails, whether that stands up, and what it costs.

Each source lies in a folder that is named after its problem in the collection.
"""

import json
import statistics
import subprocess
import time
from pathlib import Path

from judging import Report, judge, parser_with_binary, share

# These name no cause, or only a place to start looking.
VAGUE = {"first-difference", "output-too-short", "extra-output", "no-output", "made-input",
         "also-too-slow", "too-high", "too-low", "mostly-wrong", "first-branch"}


def kind_of(report: Report) -> str:
    return str(report["failure"]["verdict"] if report.get("failure") else report["verdict"])


def ids_of(report: Report) -> set[str]:
    return {remark["id"] for remark in report.get("diagnosis", [])}


def seconds_to_input_and_end(binary: Path, folder: Path, source: Path) -> tuple[float, float]:
    start = time.monotonic()
    with subprocess.Popen([binary, "judge", folder, source, "--sandbox"], stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as child:
        assert child.stdout is not None
        child.stdout.readline()
        first = time.monotonic() - start
        child.stdout.read()
    return first, time.monotonic() - start


def refute(binary: Path, pairs: list[tuple[Path, Path]]) -> None:
    claims = []
    for folder, source in pairs:
        printed = subprocess.run([binary.parent / "bench" / "unstuck_refute", folder, source],
                                 stdout=subprocess.PIPE, check=False).stdout
        if claim := json.loads(printed or "{}"):
            claims.append(claim)
            print(source, claim["text"], share(len(claim["against"]), claim["tried"]), flush=True)
    print("conditions refuted:", share(sum(bool(one["against"]) for one in claims), len(claims)))


def compare_times(binary: Path, baseline: Path, pairs: list[tuple[Path, Path]]) -> None:
    """Both caches are warm. The right program is the problem's first reference."""
    to_input, to_explain = [], []
    for folder, source in pairs:
        right = min(folder.glob("correct*"))
        judge(binary, folder, right, "--sandbox")
        judge(baseline, folder, source, "--sandbox")
        first, end = seconds_to_input_and_end(binary, folder, source)
        to_input.append(first / seconds_to_input_and_end(baseline, folder, source)[0])
        to_explain.append((end - first) / judge(binary, folder, right, "--sandbox")["seconds"])
        print(source, f"{to_input[-1]:.2f} {to_explain[-1]:.2f}", flush=True)
    print(f"time to the input, over the baseline's: {statistics.median(to_input):.2f}")
    print(f"time to explain, over judging a right program: {statistics.median(to_explain):.2f}")


def count_causes(binary: Path, pairs: list[tuple[Path, Path]]) -> None:
    reports = []
    for folder, source in pairs:
        reports.append(report := judge(binary, folder, source, "--sandbox"))
        print(source, kind_of(report), flush=True)
        for remark in report.get("diagnosis", []):
            print(f"    {remark['id']}: {remark['text']}", flush=True)
    wrong = [ids_of(one) for one in reports if kind_of(one) == "wrong_answer"]
    slow = [ids_of(one) for one in reports if kind_of(one) == "time_limit"]
    print("wrong answers with a cause:", share(sum(bool(ids - VAGUE) for ids in wrong), len(wrong)))
    print("time-outs with a line:",
          share(sum(bool(ids & {"hot-line", "recursion-too-deep"}) for ids in slow), len(slow)))


def main() -> None:
    parser = parser_with_binary(__doc__)
    parser.add_argument("part", choices=["causes", "refute", "times"])
    parser.add_argument("collection", type=Path)
    parser.add_argument("sources", type=Path, nargs="+")
    parser.add_argument("--baseline", type=Path, help="an earlier program, for times")
    options = parser.parse_args()
    pairs = [(options.collection / "testcase" / "boj" / source.parent.name, source)
             for source in options.sources]
    if options.part == "causes":
        count_causes(options.binary, pairs)
    elif options.part == "refute":
        refute(options.binary, pairs)
    else:
        compare_times(options.binary, options.baseline or options.binary, pairs)


if __name__ == "__main__":
    main()

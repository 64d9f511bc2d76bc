#!/usr/bin/env python3
"""Measures the judge on random folders of a collection in testcase.ac's layout.

references: each folder judges its own reference, with cold builds and then warm.
pairs:      one of a folder's references is taken out and judged as the learner.
arrays:     a reference has an array cut to one less than a limit in the validator.
shrinking:  mutants of a reference that first fail on an input of over 20 tokens.
"""

import os
import random
import re
import shutil
import statistics
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Callable, Optional

from judging import Report, judge, mutants, parser_with_binary, share

# An outcome for the tally, and figures whose medians are wanted; None when the folder cannot serve.
Result = Optional[tuple[str, dict[str, float]]]


def references(folder: Path) -> list[Path]:
    return sorted(folder.glob("correct*"))


def outcome(folder: Path, report: Report) -> str:
    if report["verdict"] != "accepted":
        failure = report.get("failure") or {"verdict": "", "input": ""}
        print(f"    {folder}: {report.get('error', '')} {failure['verdict']} "
              f"{failure['input'][:60]!r} {[r['id'] for r in report.get('diagnosis', [])]}")
    return str(report["verdict"] or "refused")


def own_reference(binary: Path, folder: Path, scratch: Path) -> Result:
    source = references(folder)[0]
    cold = judge(binary, folder, source, "--sandbox")
    figures = {}
    if source.suffix == ".cpp" and cold["verdict"]:
        figures["seconds at first"] = cold["seconds"]
        if random.random() < 0.2:
            figures["seconds after that"] = judge(binary, folder, source, "--sandbox")["seconds"]
    return outcome(folder, cold), figures


def other_reference(binary: Path, folder: Path, scratch: Path) -> Result:
    if len(references(folder)) < 2:
        return None
    source = references(folder)[-1]
    copy = shutil.copytree(folder, scratch / "problem", ignore=lambda *_: [source.name])
    for above in folder.resolve().parents:
        if (above / "third_party/testlib/testlib.h").exists():
            shutil.copy(above / "third_party/testlib/testlib.h", copy)
    return outcome(folder, judge(binary, copy, source, "--sandbox")), {}


def short_array(binary: Path, folder: Path, scratch: Path) -> Result:
    source, validator = references(folder)[0], folder / "validator.cpp"
    if source.suffix != ".cpp" or not validator.exists():
        return None
    code = source.read_text(errors="replace")
    limits = re.findall(r"\b[nN] = inf.readInt\(\d+, (\d+)", validator.read_text().replace("'", ""))
    for size in re.finditer(r"(?:int|long|ll|bool|char|>) \w+\[(\d+)\]", code):
        if limits and 8 <= int(limits[0]) <= int(size[1]) <= int(limits[0]) + 10:
            short = scratch / "short.cpp"
            short.write_text(f"{code[:size.start(1)]}{int(limits[0]) - 1}{code[size.end(1):]}")
            report = judge(binary, folder, short, "--sandbox")
            warned = any(r["id"] == "out-of-bounds" for r in report.get("warnings", []))
            passed = report["verdict"] == "accepted"
            return ("warned" if warned else "missed") if passed else outcome(folder, report), {}
    return None


def shrunk_failure(binary: Path, folder: Path, scratch: Path) -> Result:
    source = references(folder)[0]
    if source.suffix not in (".cpp", ".py") or not (folder / "validator.cpp").exists():
        return None
    for _, code in mutants(binary, source, 2, 1):
        (scratch / source.name).write_text(code)
        failure = judge(binary, folder, scratch / source.name, "--sandbox", "--hint").get("failure")
        if failure and failure["verdict"] != "time_limit":
            before = len(failure.get("original_input", failure["input"]).split())
            if before > 20:
                return "shrunk", {"share of tokens left": len(failure["input"].split()) / before}
    return None


PARTS: dict[str, Callable[[Path, Path, Path], Result]] = {
    "references": own_reference, "pairs": other_reference, "arrays": short_array,
    "shrinking": shrunk_failure}


def main() -> int:
    parser = parser_with_binary(__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("collection", type=Path)
    parser.add_argument("--count", type=int, default=300)
    arguments = parser.parse_args()
    folders = sorted({path.parent for path in arguments.collection.rglob("generator*")
                      if references(path.parent)})
    random.seed(arguments.seed)
    random.shuffle(folders)
    tally: Counter[str] = Counter()
    figures: dict[str, list[float]] = {}
    with tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache
        for folder in folders:
            with tempfile.TemporaryDirectory() as scratch:
                result = PARTS[arguments.part](arguments.binary, folder, Path(scratch))
            if result is None:
                continue
            print(folder.name, *result, flush=True)
            tally[result[0]] += 1
            for label, figure in result[1].items():
                figures.setdefault(label, []).append(figure)
            if tally.total() == arguments.count:
                break
    for label, count in tally.most_common():
        print(f"{label}: {share(count, tally.total())}")
    for label, values in figures.items():
        print(f"{label}: median {statistics.median(values):.2f}, of {len(values)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""What the judge's benchmarks share: running it, and making mutants."""

import argparse
import json
import subprocess
import time
from pathlib import Path
from typing import Any, Union

ROOT = Path(__file__).resolve().parent.parent
CORPUS = ROOT / "tests" / "data" / "programs"
Report = dict[str, Any]


def parser_with_binary(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--binary", type=Path, default=ROOT / "build" / "release" / "unstuck")
    parser.add_argument("--seed", type=int, default=1)
    return parser


def judge(binary: Path, *words: Union[str, Path]) -> Report:
    """The judge's JSON, with the seconds that it took. A refusal has no verdict."""
    start = time.monotonic()
    done = subprocess.run([binary, "judge", *words, "--json", "--lang", "en"],
                          capture_output=True, text=True, check=False)
    report: Report = json.loads(done.stdout) if done.stdout else {
        "verdict": None, "error": done.stderr.strip()}
    return {**report, "seconds": time.monotonic() - start}


def mutants(binary: Path, source: Path, count: int, seed: int) -> list[tuple[int, str]]:
    """Copies with one edit each, and its line. Needs a build with -DUNSTUCK_BENCHMARKS=ON."""
    printed = subprocess.check_output(
        [binary.parent / "bench" / "unstuck_mutate", source, str(count), str(seed)])
    return [(mutant["line"], mutant["text"]) for mutant in json.loads(printed)]


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({100 * part / max(whole, 1):.1f}%)"

"""What the judge's benchmarks share: running it, and making mutants."""

import argparse
import json
import os
import subprocess
import tempfile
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
    """The judge's JSON, with what it took in all. A refusal has no verdict."""
    start = time.monotonic()
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        child = subprocess.Popen([binary, "judge", *words, "--json", "--lang", "en"],
                                 stdout=out, stderr=err)
        _, child.returncode, usage = os.wait4(child.pid, 0)
        out.seek(0)
        err.seek(0)
        line = out.readline()
        report: Report = json.loads(line) if line else {
            "verdict": None, "error": err.read().decode().strip()}
    return {**report, "seconds": time.monotonic() - start,
            "cpu_seconds": usage.ru_utime + usage.ru_stime, "peak_kib": usage.ru_maxrss}


def accepted_solutions(repositories: Path, collection: Path) -> list[tuple[Path, Path]]:
    """Problems of the collection that have a reference, each with a file that BaekjoonHub saved."""
    pairs = []
    for source in sorted(repositories.glob("*/백준/*/*/*")):
        folder = collection / "testcase" / "boj" / source.parent.name.split(".")[0]
        if source.suffix in (".py", ".java", ".cc", ".js") and any(folder.glob("correct*")):
            pairs.append((folder, source))
    return pairs


def mutants(binary: Path, source: Path, count: int, seed: int) -> list[tuple[int, str]]:
    """Copies with one edit each, and its line. Needs a build with -DUNSTUCK_BENCHMARKS=ON."""
    printed = subprocess.check_output(
        [binary.parent / "bench" / "unstuck_mutate", source, str(count), str(seed)])
    return [(mutant["line"], mutant["text"]) for mutant in json.loads(printed)]


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({100 * part / max(whole, 1):.1f}%)"

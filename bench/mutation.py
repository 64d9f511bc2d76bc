#!/usr/bin/env python3
"""Measures the hunt and the exported tests on single-edit mutants of right C programs.

A mutant is wrong when any test, or the campaign, gets a wrong answer or a crash from it.
"""

import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from os import cpu_count
from pathlib import Path

from campaign import MAKERS, campaign
from judging import CORPUS, ROOT, judge, mutants, parser_with_binary, share

Cases = list[tuple[str, int]]
WRONG, SLOW = 1, 3  # the fork server's exit statuses


def cases_in(folder: Path) -> Cases:
    return [(path.read_text(), int(path.with_suffix(".out").read_text()))
            for path in folder.glob("*.in")]


def hunt_of(binary: Path, puzzle: str, seed: int, folder: Path) -> Cases:
    """Judges a right program that keeps each input, which works with any version."""
    folder.mkdir()
    script = 't=$(mktemp -p "$1"); tee "$t.in" | "$0" solve "$2" | tee "$t.out"'
    command = shlex.join(["sh", "-c", script, str(binary.resolve()), str(folder), puzzle])
    assert judge(binary, puzzle, "--command", command, "--seed", str(seed))["verdict"] == "accepted"
    return cases_in(folder)


def package_of(binary: Path, puzzle: str, seed: int, folder: Path) -> Cases:
    subprocess.run([binary, "export", puzzle, "--format", "oj", "--seed", str(seed), "-o", folder],
                   check=True, capture_output=True)
    return cases_in(folder)


def packed(cases: Cases, path: Path) -> Path:
    ordered = sorted(cases, key=lambda case: len(case[0]))
    path.write_text("".join(f"{answer} {len(given)}\n{given}" for given, answer in ordered))
    return path


def outcomes(code: str, server: Path, packs: dict[str, Path]) -> dict[str, tuple[int, str]]:
    """The status and the failing input for each set of tests; none if it does not compile."""
    with tempfile.NamedTemporaryFile(dir=server.parent, delete=False) as file:
        program = Path(file.name)
    if subprocess.run(["gcc", "-O1", "-w", "-Dmain=program_main", "-xc", "-", "-xnone", server,
                       "-lstdc++", "-static", "-o", program], input=code.encode(),
                      capture_output=True).returncode != 0:
        return {}
    results: dict[str, tuple[int, str]] = {}
    for name, pack in packs.items():
        if name == "campaign" and any(status for status, _ in results.values()):
            continue
        done = subprocess.run([program, pack], capture_output=True, text=True)
        results[name] = done.returncode, done.stdout
        if done.returncode == SLOW:
            break
    program.unlink()
    return results


def main() -> int:
    parser = parser_with_binary(__doc__)
    parser.add_argument("puzzles", nargs="*", default=list(MAKERS))
    parser.add_argument("--baseline", type=Path, help="another build, to measure beside it")
    parser.add_argument("--mutants", type=int, default=100, help="of each program")
    parser.add_argument("--campaign", type=int, default=5000, help="inputs for each puzzle")
    parser.add_argument("--least", type=float, default=0, help="fail if the hunt's share is lower")
    arguments = parser.parse_args()
    binary, seed = arguments.binary, arguments.seed
    caught: Counter[str] = Counter()
    wrong = 0
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(cpu_count()) as pool:
        scratch = Path(name)
        server = scratch / "server.o"
        subprocess.run(["g++", "-O1", "-c", ROOT / "bench/mutants/fork_server.cpp", "-o", server],
                       check=True)
        for puzzle in arguments.puzzles:
            sets = {label + kind: take(build, puzzle, seed, scratch / f"{puzzle}{label}{kind}")
                    for label, build in (("", binary), ("baseline ", arguments.baseline)) if build
                    for kind, take in (("hunt", hunt_of), ("package", package_of))}
            sets["campaign"] = campaign(binary, puzzle, arguments.campaign, seed)
            packs = {kind: packed(cases, scratch / kind) for kind, cases in sets.items()}
            try_code = partial(outcomes, server=server, packs=packs)
            for source in [*(CORPUS / puzzle / "right").glob("*.c"),
                           *(ROOT / "bench/mutants" / puzzle).glob("*.c")]:
                unedited = {status for status, _ in try_code(source.read_text()).values()}
                assert unedited and unedited <= {0, SLOW}, source  # a slow machine is no fault
                made = mutants(binary, source, arguments.mutants, seed)
                for (line, code), results in zip(made, pool.map(try_code, (m[1] for m in made))):
                    statuses = [status for status, _ in results.values()]
                    if WRONG not in statuses or SLOW in statuses:
                        continue
                    wrong += 1
                    caught.update(kind for kind, (status, _) in results.items() if status)
                    missed = [kind for kind in ("hunt", "package") if not results[kind][0]]
                    if missed:
                        witness = next(given for status, given in results.values() if status)
                        print(f"{puzzle}/{source.name}:{line} passes the {' and '.join(missed)}: "
                              f"{code.splitlines()[line - 1].strip()}  {witness[:90]!r}")
            for kind in list(sets)[:-1]:
                print(f"with {puzzle}: the {kind} catches {share(caught[kind], wrong)}", flush=True)
    return int(caught["hunt"] < arguments.least * wrong)


if __name__ == "__main__":
    sys.exit(main())

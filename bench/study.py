#!/usr/bin/env python3
"""Judges a made-up study repository twice, at several sizes: its time, and its memory."""

import os
import sys
import tempfile
from pathlib import Path

from judging import judge, parser_with_binary

MEMBERS = 10


def write_repository(root: Path, files: int) -> None:
    for number in range(10_000, 10_000 + files // MEMBERS):
        problem = root / ".problems" / str(number)
        problem.mkdir(parents=True)
        for test in range(3):
            (problem / f"{test}.in").write_text(f"{test}\n")
            (problem / f"{test}.out").write_text(f"{test + number}\n")
        for member in range(MEMBERS):
            source = root / f"member{member}" / f"week{number % 50}" / f"{number}.c"
            source.parent.mkdir(parents=True, exist_ok=True)
            source.write_text('int scanf(const char*, ...), printf(const char*, ...);\n'
                              'int main() { int n; scanf("%d", &n); '
                              f'printf("%d", n + {number + (member == 0)}); }}\n')


def main() -> int:
    parser = parser_with_binary(__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[300, 3000])
    arguments = parser.parse_args()
    for files in arguments.sizes:
        with tempfile.TemporaryDirectory() as scratch:
            root = Path(scratch) / "study"
            write_repository(root, files)
            os.environ["XDG_CACHE_HOME"] = scratch
            first, again = (judge(arguments.binary, root, "--problems", root / ".problems")
                            for _ in range(2))
        print(f"{files} files: {first['cpu_seconds']:.1f} s of CPU and {first['peak_kib']} KiB; "
              f"again {again['cpu_seconds']:.2f} s and {again['peak_kib']} KiB, "
              f"a ratio of {again['cpu_seconds'] / first['cpu_seconds']:.4f}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())

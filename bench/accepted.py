#!/usr/bin/env python3
"""Counts false verdicts: judges solutions that Baekjoon accepted, one for each problem.

REPOSITORIES holds clones of repositories that the BaekjoonHub extension has filled.
"""

import random
import sys
from collections import Counter
from pathlib import Path

from judging import accepted_solutions, judge, parser_with_binary, share


def main() -> int:
    parser = parser_with_binary(__doc__)
    parser.add_argument("repositories", type=Path)
    parser.add_argument("collection", type=Path)
    parser.add_argument("--each", type=int, default=50, help="solutions in each language")
    arguments = parser.parse_args()
    pairs = accepted_solutions(arguments.repositories, arguments.collection)
    random.Random(arguments.seed).shuffle(pairs)
    seen: set[Path] = set()
    languages: Counter[str] = Counter()
    verdicts: Counter[str] = Counter()
    for folder, source in pairs:
        if folder in seen or languages[source.suffix] == arguments.each:
            continue
        seen.add(folder)
        languages[source.suffix] += 1
        report = judge(arguments.binary, folder, source, "--sandbox", "--hint")
        verdicts[report["verdict"] or "no verdict"] += 1
        print(folder.name, source.suffix, report["verdict"], f"{report['cpu_seconds']:.1f} s",
              *(warning["id"] for warning in report.get("warnings", [])), flush=True)
        if report["verdict"] != "accepted":
            failure = report.get("failure") or {"verdict": "", "input": ""}
            print(f"    {source}: {report.get('error', '')} {failure['verdict']} "
                  f"{failure['input'][:80]!r}", flush=True)
    for verdict, count in verdicts.most_common():
        print(f"{verdict}: {share(count, verdicts.total())}")
    return 0


if __name__ == "__main__":
    sys.exit(main())

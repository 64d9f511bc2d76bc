"""Random and exhaustive inputs for the three puzzles that owe nothing to the judge's own tests."""

import itertools
import random
import subprocess
from pathlib import Path
from typing import Callable, Iterable, Iterator

Rows = Iterable[Iterable[int]]


def text(rows: Rows) -> str:
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def trays(rng: random.Random) -> Iterator[Rows]:
    eggs = list(itertools.product((1, 2, 3), (1, 2)))
    for count in (1, 2, 3):
        yield from ([[count], *tray] for tray in itertools.product(eggs, repeat=count))
    while True:
        count = rng.choice((3, 4, 4, 5, 5, 5, 6, 6, 6, 7) if rng.random() < 0.99 else (8,))
        weight = rng.choice((2, 3, 4, 6, 10, 30, 150))
        durability = min(300, weight * rng.randint(1, 3))
        yield [[count], *((rng.randint(1, durability), rng.randint(1, weight))
                          for _ in range(count))]


def boards(rng: random.Random) -> Iterator[Rows]:
    while True:
        is_large = rng.random() < 0.05
        lines, rows = rng.randint(2, 10 if is_large else 6), rng.randint(1, 30 if is_large else 12)
        rungs: set[tuple[int, int]] = set()
        in_pairs = is_large or rng.random() < 0.4  # two rungs in a gap cancel, so a plan is likely
        for _ in range(int(rng.uniform(0.3 * is_large, 2) * lines * rows)):
            row, line = rng.randint(1, rows), rng.randint(1, lines - 1)
            new = {(row, line), (row + in_pairs, line)}
            if all(at <= rows and (at, line + side) not in rungs
                   for at, _ in new for side in (-1, 0, 1)):
                rungs |= new
        kept = rng.sample(sorted(rungs), max(0, len(rungs) - rng.randint(0, 3)))
        yield [[lines, len(kept), rows], *kept]


def trees(rng: random.Random) -> Iterator[Rows]:
    while True:
        supports = rng.randint(2, rng.choice((2, 4, 8)))
        edges: list[tuple[int, int]] = []
        tips, size = [], 1
        for _ in range(supports):
            length = rng.randint(1, rng.choice((2, 4, 12)))
            edges += zip([0, *range(size, size + length - 1)], range(size, size + length))
            size += length
            tips.append(size - 1)
        for block in range(size, size + rng.choice((0, 1, 3, 20))):
            edges.append((rng.randrange(block), block))
        others = [block for block in range(len(edges) + 1) if block not in tips]
        order = rng.sample(tips, supports) + rng.sample(others, len(others))
        label = {block: number for number, block in enumerate(order, 1)}
        yield [[len(order), supports, label[0]],
               *(rng.sample([label[a], label[b]], 2) for a, b in rng.sample(edges, len(edges)))]


MAKERS: dict[str, Callable[[random.Random], Iterator[Rows]]] = {
    "eggs": trays, "ladder": boards, "penguin": trees}


def solved(binary: Path, puzzle: str, given: str) -> tuple[str, int]:
    done = subprocess.run([binary, "solve", puzzle, "--method", "plain"], input=given,
                          capture_output=True, text=True, check=True)
    return given, int(done.stdout)


def campaign(binary: Path, puzzle: str, count: int, seed: int) -> list[tuple[str, int]]:
    """Inputs, with the plain solver's answers."""
    made = itertools.islice(MAKERS[puzzle](random.Random(seed)), count)
    return [solved(binary, puzzle, given) for given in dict.fromkeys(map(text, made))]

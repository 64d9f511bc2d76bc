"""Ladder fixing with no cap, as a CP-SAT model.

Each token is a unit of flow from its line at the top to the same line at the bottom, and a rung
carries one token each way. That gives the solver a strong linear relaxation. The model also has
what a careful user would add: no variable where a token cannot be on its way home, and the cycle
bound with its parity.
"""

from collections import defaultdict
from typing import Any

from ortools.sat.python import cp_model


class Ladder:
    def __init__(self, numbers: list[int]) -> None:
        self.lines, _, self.rows = numbers[:3]
        self.given = {(row - 1, line - 1) for row, line in zip(numbers[3::2], numbers[4::2])}
        self.free = {
            (row, line)
            for row in range(self.rows)
            for line in range(self.lines - 1)
            if all((row, line + shift) not in self.given for shift in (-1, 0, 1))
        }

    def exits(self, row: int, line: int) -> list[int]:
        """The lines on which a token on `line` can be after `row`; the same read upwards."""
        if (row, line) in self.given:
            return [line + 1]
        if (row, line - 1) in self.given:
            return [line - 1]
        sides = (line - 1, line + 1)
        return [line] + [side for side in sides if (row, min(line, side)) in self.free]

    def lines_leading_home(self, token: int) -> list[set[int]]:
        """Above each row, and at the bottom."""
        leading = [{token}]
        for row in reversed(range(self.rows)):
            leading.append({above for line in leading[-1] for above in self.exits(row, line)})
        return leading[::-1]

    def cycle_bound(self) -> int:
        tokens = list(range(self.lines))
        for _, line in sorted(self.given):
            tokens[line], tokens[line + 1] = tokens[line + 1], tokens[line]
        swaps = 0
        for line in range(self.lines):
            while (token := tokens[line]) != line:
                tokens[line], tokens[token] = tokens[token], token
                swaps += 1
        return swaps


def add_token(
    model: cp_model.CpModel,
    ladder: Ladder,
    token: int,
    moves: dict[tuple[int, int, int], list[Any]],
) -> None:
    """Adds the token's flow, and lists its literals in `moves` by row, line and next line."""
    leading_home = ladder.lines_leading_home(token)
    if token not in leading_home[0]:
        model.AddBoolOr([])
        return
    present = {token: model.NewConstant(1)}
    for row in range(ladder.rows):
        arriving = defaultdict(list)
        for line, here in present.items():
            exits = [after for after in ladder.exits(row, line) if after in leading_home[row + 1]]
            taken = [here] if len(exits) == 1 else [model.NewBoolVar("") for _ in exits]
            if len(exits) > 1:
                model.AddExactlyOne([here.Not(), *taken])
            for after, move in zip(exits, taken):
                arriving[after].append(move)
                moves[row, line, after].append(move)
        present = {}
        for line, ways in arriving.items():
            present[line] = ways[0] if len(ways) == 1 else model.NewBoolVar("")
            if len(ways) > 1:
                model.AddExactlyOne([present[line].Not(), *ways])


def build(numbers: list[int]) -> cp_model.CpModel:
    """`numbers` are the input's integers. The objective is the answer; infeasible means -1."""
    ladder = Ladder(numbers)
    model = cp_model.CpModel()
    moves: dict[tuple[int, int, int], list[Any]] = defaultdict(list)
    for token in range(ladder.lines):
        add_token(model, ladder, token, moves)

    rungs = {place: model.NewBoolVar("") for place in sorted(ladder.free)}
    for (row, line), rung in rungs.items():
        model.AddExactlyOne([rung.Not(), *moves[row, line, line + 1]])
        model.AddExactlyOne([rung.Not(), *moves[row, line + 1, line]])
    for row, line in sorted({(row, left + side) for row, left in rungs for side in (0, 1)}):
        beside = [rungs[row, left] for left in (line - 1, line) if (row, left) in rungs]
        model.AddExactlyOne([*beside, *moves[row, line, line]])

    added = ladder.cycle_bound() + 2 * model.NewIntVar(0, len(rungs), "joins")
    model.Add(added == cp_model.LinearExpr.Sum(list(rungs.values())))
    model.Minimize(added)
    return model

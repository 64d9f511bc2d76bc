"""A CP-SAT model of the eggs puzzle, for comparison with `unstuck solve eggs`.

One Boolean says that an egg hits a given target, and one that it is whole in a given turn.
Both kinds of rule are linear in the hits, so the solver's LP sees all of them.
"""

from ortools.sat.python import cp_model


def build(numbers: list[int]) -> cp_model.CpModel:
    """Takes all the integers of an input. The best objective value is the answer."""
    count = numbers[0]
    durability, weight = numbers[1::2], numbers[2::2]
    eggs = range(count)
    model = cp_model.CpModel()
    hits = {
        (held, target): model.NewBoolVar(f"{held} hits {target}")
        for held in eggs
        for target in eggs
        if held != target
    }
    broken = [model.NewBoolVar(f"{egg} breaks") for egg in eggs]

    def damage(egg: int, turn: int) -> cp_model.LinearExpr:
        """What the egg has lost before this turn. No hit counts for more than the whole egg."""
        taken = [(hits[other, egg], other) for other in range(turn) if other != egg]
        if egg < turn:
            taken += [(hits[egg, other], other) for other in eggs if other != egg]
        return cp_model.LinearExpr.WeightedSum(
            [hit for hit, _ in taken], [min(weight[other], durability[egg]) for _, other in taken]
        )

    for egg in eggs:
        others = [other for other in eggs if other != egg]
        model.Add(damage(egg, count) >= durability[egg] * broken[egg])
        model.Add(damage(egg, count) < durability[egg]).OnlyEnforceIf(broken[egg].Not())

        # An egg hits once, unless it is broken or alone by its turn.
        too_late = model.NewBoolVar(f"{egg} is broken by its turn")
        alone = model.NewBoolVar(f"{egg} is alone in its turn")
        model.AddExactlyOne([hits[egg, other] for other in others] + [too_late, alone])
        model.Add(damage(egg, egg) >= durability[egg] * too_late)
        model.Add(damage(egg, egg) < durability[egg]).OnlyEnforceIf(too_late.Not())
        model.AddImplication(too_late, broken[egg])
        model.AddImplication(alone, broken[egg].Not())
        for other in others:
            model.Add(damage(other, egg) >= durability[other]).OnlyEnforceIf(alone)
            # Only a whole egg can be hit.
            model.Add(damage(egg, other) < durability[egg]).OnlyEnforceIf(hits[other, egg])

        # Implied, but it tightens the LP: breaking takes at least this many collisions.
        collisions = [hits[egg, other] for other in others] + [hits[other, egg] for other in others]
        heaviest = max((weight[other] for other in others), default=1)
        model.Add(sum(collisions) >= -(-durability[egg] // heaviest) * broken[egg])

    model.Maximize(sum(broken))
    return model

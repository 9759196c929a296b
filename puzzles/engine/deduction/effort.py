"""Effort: how long a person must look for steps, over a whole solve.

Take a random one of the steps on offer, again and again. Each costs the marks still to be made,
divided by the steps on offer, where a step counts for its technique's `ease`. Only Sudoku's figure
has been checked against people's times; for other games it merely orders boards.
"""

from random import Random
from statistics import fmean
from typing import Any

from puzzles.engine.deduction.rules import Options
from puzzles.engine.deduction.solver import Solver

WHAT_IF_EASE = 0.1
_SHARE_AT_ONCE = 0.25  # Of the steps on offer. With many, their order hardly matters.
_LOOKS = 60  # A solve that takes fewer is repeated in another order, to even out its luck.


def effort(solver: Solver[Any, Any], start: Any) -> float:
    """The same each time for a board. It spends from the solver's budget."""
    rng, live = Random(0), solver.left_by(start)
    solves: list[list[float]] = []
    while sum(len(looks) + 1 for looks in solves) < _LOOKS:
        solves.append(_solve(solver, live, rng))
    return round(fmean(map(sum, solves)), 1)


def _solve(solver: Solver[Any, Any], live: Options, rng: Random) -> list[float]:
    """What each look costs. A harder level is looked at only when the easier ones offer nothing."""
    rules, costs = solver.rules, []
    unseen = [rules.options] * len(rules.tiers)
    offers: list[list[tuple[Options, float]]] = [[] for _ in rules.tiers]
    while left := (solver.blanks(live) & ~solver.answer).bit_count():
        for index, tier in enumerate(rules.tiers):
            changed, unseen[index] = unseen[index], 0
            for technique in tier if changed else ():
                found = technique.find(rules, live, changed)
                offers[index] += [(one.lost, technique.ease) for one in found]
            # Several techniques may come to the same step, which counts for the easiest.
            eases: dict[Options, float] = {}
            for lost, ease in offers[index]:
                if (lost := lost & live) and ease > eases.get(lost, 0):
                    eases[lost] = ease
            offers[index] = list(eases.items())
            if eases:
                break
        else:
            # To search for a what-if would cost as much as explaining, so the answer stands in.
            right = next(iter(rules.worth_supposing(live & rules.options, solver.answer)))
            eases = {live & rules.rivals(right): WHAT_IF_EASE}
        rules.budget.spend(5 + len(eases))
        count = 1 + int(len(eases) * _SHARE_AT_ONCE)
        taken = set(rng.choices(list(eases), list(eases.values()), k=count))
        costs.append(len(taken) * left / sum(eases.values()))
        before = live
        for lost in taken:
            live &= ~lost
        unseen = [changed | before ^ live for changed in unseen]
    return costs

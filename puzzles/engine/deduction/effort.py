"""Effort: how long a person must look for steps, over a whole solve.

Take a random one of the steps on offer, again and again. Each costs the marks still to be made,
divided by the steps on offer, where a step counts for its technique's `ease`. Only Sudoku's figure
has been checked against people's times; for other games it merely orders boards.
"""

from itertools import chain
from random import Random
from statistics import fmean
from typing import Any

from puzzles.engine.bits import members
from puzzles.engine.deduction.rules import Options, Rules
from puzzles.engine.deduction.solver import Solver

WHAT_IF_EASE = 0.1
_SHARE_AT_ONCE = 0.25  # Of the steps on offer, in a game that is solved only once.


def effort(solver: Solver[Any, Any], start: Any) -> float:
    """The same each time for a board. It spends from the solver's budget."""
    rng, live, solves = Random(0), solver.left_by(start), solver.effort_solves
    share = _SHARE_AT_ONCE if solves == 1 else 0
    return round(fmean(_solve(solver, live, share, rng) for _ in range(solves)), 1)


def _solve(solver: Solver[Any, Any], live: Options, share: float, rng: Random) -> float:
    """A harder level is looked at only when the easier ones offer nothing."""
    rules, total = solver.rules, 0.0
    unseen = [rules.options] * len(rules.tiers)
    # For each level, by rule and source: what a step strikes out, and its ease.
    offers: list[dict[object, tuple[Options, float]]] = [{} for _ in rules.tiers]
    while left := (solver.blanks(live) & ~solver.answer).bit_count():
        for index, tier in enumerate(rules.tiers):
            changed, unseen[index] = unseen[index], 0
            due = offers[index] = {key: one for key, one in offers[index].items() if one[0] & live}
            for technique in tier if changed else ():
                for kind, source, lost, _ in technique.find(rules, live, changed):
                    due[kind, source] = lost, technique.ease
            if due:
                losses, eases = zip(*due.values(), strict=True)
                break
        else:
            # To search for a what-if would cost as much as explaining, so the answer stands in.
            losses, eases = (_lost_to_a_right_guess(solver, live),), (WHAT_IF_EASE,)
        rules.budget.spend(5 + len(eases) // 2)
        before = live
        for lost in rng.choices(losses, eases, k=1 + int(len(eases) * share)):
            if live & lost:
                total += left / sum(eases)
                live &= ~lost
        unseen = [changed | before ^ live for changed in unseen]
    return total


def _lost_to_a_right_guess(solver: Solver[Any, Any], live: Options) -> Options:
    rules: Rules = solver.rules
    answer = solver.answer
    # It may be that only wrong options are worth supposing.
    right = chain(
        rules.worth_supposing(live & rules.options, answer), members(answer & rules.options)
    )
    return next(lost for option in right if (lost := live & rules.rivals(option)))

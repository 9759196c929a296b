"""Cuts a run of deductions down to those that its last one needs."""

from collections.abc import Callable, Sequence

from puzzles.engine.bits import union
from puzzles.engine.deduction.rules import EVERYTHING, WHAT_IF, Deduction, Options, Rules

Chain = tuple[Deduction, ...]


def replay(rules: Rules, live: Options, deductions: Sequence[Deduction]) -> tuple[Chain, Options]:
    """Takes them one after another. Gives those that did something, and what is left."""
    taken = []
    for deduction in deductions:
        if deduction.kind == WHAT_IF:
            option = 1 << deduction.source
            chain, left = replay(rules, live & ~rules.rivals(deduction.source), deduction.chain)
            lost = 0 if left else live & option
        else:
            chain, lost = (), rules.redo(deduction, live)
        if lost:
            taken.append(Deduction(deduction.kind, deduction.source, lost, chain))
            live &= ~lost
            if lost == EVERYTHING:
                break
    return tuple(taken), live


def trim(
    rules: Rules,
    live: Options,
    deductions: Sequence[Deduction],
    needed: Options,
    is_enough: Callable[[Options], bool],
) -> Chain:
    """A part of `deductions` that still `is_enough`, which rests on the `needed` options alone."""
    related: list[Deduction] = []
    for deduction in reversed(deductions):
        if deduction.lost & needed:
            related.append(deduction)
            needed |= _scope(rules, deduction)
    chain, _ = replay(rules, live, related[::-1])
    index = len(chain)
    while (index := min(index, len(chain)) - 1) >= 0:
        shorter, left = replay(rules, live, chain[:index] + chain[index + 1 :])
        if is_enough(left):
            chain = shorter
    return chain


def _scope(rules: Rules, deduction: Deduction) -> Options:
    return union(map(rules.scope, deduction.chain or [deduction]))

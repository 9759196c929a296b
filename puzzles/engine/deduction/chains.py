"""Cuts a run of deductions down to those that its last one needs."""

from collections.abc import Callable, Iterable, Sequence

from puzzles.engine.bits import union
from puzzles.engine.deduction.rules import EVERYTHING, WHAT_IF, Deduction, Options, Rules

Chain = tuple[Deduction, ...]


def redone(rules: Rules, live: Options, deduction: Deduction) -> Deduction:
    """The same deduction on other options. If it does not hold there, it loses nothing."""
    kind, source, _, chain = deduction
    if kind != WHAT_IF:
        return Deduction(kind, source, rules.redo(deduction, live))
    chain, left = replay(rules, live & rules.options & ~rules.rivals(source), chain)
    return Deduction(kind, source, 0 if left else live & deduction.lost, chain)


def replay(rules: Rules, live: Options, deductions: Iterable[Deduction]) -> tuple[Chain, Options]:
    """Takes them one after another. Gives those that did something, and what is left."""
    taken = []
    for deduction in deductions:
        if (again := redone(rules, live, deduction)).lost:
            taken.append(again)
            if again.lost == EVERYTHING:
                return tuple(taken), 0
            live &= ~again.lost
    return tuple(taken), live


def trim(
    rules: Rules,
    live: Options,
    deductions: Sequence[Deduction],
    is_enough: Callable[[Options], bool],
) -> Chain:
    """A part of `deductions` that still `is_enough`, as the last of them is, with none to spare."""
    related, needed = [deductions[-1]], _scope(rules, deductions[-1])
    for deduction in reversed(deductions[:-1]):
        if deduction.lost & needed:
            related.append(deduction)
            needed |= _scope(rules, deduction)
    chain, _ = replay(rules, live, related[::-1])
    before = [live]
    for deduction in chain:
        before.append(before[-1] & ~deduction.lost)
    index = len(chain)
    while (index := index - 1) >= 0:
        rest, left = replay(rules, before[index], chain[index + 1 :])
        if is_enough(left):
            chain = chain[:index] + rest
    return chain


def _scope(rules: Rules, deduction: Deduction) -> Options:
    return union(map(rules.scope, deduction.chain or [deduction]))

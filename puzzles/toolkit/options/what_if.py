"""The `what-if` rule: suppose an option, reach a contradiction, and rule the option out.

The search for short chains is exact, so a level does not depend on which way up the board lies.
"""

from collections.abc import Iterator
from itertools import islice

from puzzles.toolkit.options.chains import Chain, replay, trim
from puzzles.toolkit.options.rules import WHAT_IF, Deduction, Options, Rules, lost_by

SHORT_CHAIN = 4


def short_what_ifs(rules: Rules, stall: Options, answer: Options = 0) -> Iterator[Deduction]:
    """Those with the shortest chain. Nothing in the `answer`, if it is known, is supposed."""
    running = {
        option: _rounds(rules, stall, rules.rivals(option))
        for option in rules.worth_supposing(stall)
        if not answer >> option & 1
    }
    doomed: list[int] = []

    def doomed_by_next_round() -> Iterator[int]:
        yield from doomed
        for option, rounds in list(running.items()):
            due = next(rounds, [])
            if not due or _contradiction(due):
                del running[option]
                if due:
                    doomed.append(option)
                    yield option

    for length in range(SHORT_CHAIN + 1):
        found = filter(None, (_refute(rules, stall, o, length) for o in doomed_by_next_round()))
        if first := next(found, None):
            yield first
            yield from found
            return


def long_what_if(rules: Rules, stall: Options, answer: Options = 0) -> Deduction | None:
    """One of those whose contradiction comes in the fewest rounds."""
    running: dict[int, tuple[Iterator[list[Deduction]], list[Deduction]]] = {
        option: (_rounds(rules, stall, rules.rivals(option)), [])
        for option in rules.worth_supposing(stall)
        if not answer >> option & 1
    }
    while running:
        for option, (rounds, taken) in list(running.items()):
            due = next(rounds, [])
            taken += due
            if not due:
                del running[option]
            elif _contradiction(due):
                supposed = stall & ~rules.rivals(option)
                (*steps, end), _ = replay(rules, supposed, taken)
                chain = trim(
                    rules, supposed, [*steps, end], rules.scope(end), lambda left: not left
                )
                return Deduction(WHAT_IF, option, 1 << option, chain)
    return None


def _rounds(rules: Rules, live: Options, lost: Options) -> Iterator[list[Deduction]]:
    """All steps at once, round after round. No chain gets to a contradiction in fewer."""
    while changed := live & lost:
        live ^= changed
        due = rules.simple(live, changed)
        if not _contradiction(due):
            due += rules.deeper(live, changed)
        yield due
        lost = lost_by(due)


def _contradiction(due: list[Deduction]) -> Deduction | None:
    for deduction in due:
        if deduction.is_contradiction:
            return deduction
    return None


def _refute(rules: Rules, stall: Options, option: int, length: int) -> Deduction | None:
    chain = _extend(rules, stall, rules.rivals(option), length, set())
    return Deduction(WHAT_IF, option, 1 << option, chain) if chain else None


def _extend(
    rules: Rules, stall: Options, lost: Options, steps: int, tried: set[tuple[Options, int]]
) -> Chain:
    """Tries every way to go on for at most `steps`, once the options `lost` so far are gone."""
    if (stall & lost, steps) in tried:
        return ()
    tried.add((stall & lost, steps))
    rounds = _rounds(rules, stall, lost)
    due = next(rounds, [])
    if end := _contradiction(due):
        return (end,)
    if any(map(_contradiction, islice(rounds, steps))):
        for step in due:
            if rest := _extend(rules, stall, lost | step.lost, steps - 1, tried):
                return (step, *rest)
    return ()

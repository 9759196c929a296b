"""The `what-if` rule: suppose an option, reach a contradiction, and rule the option out.

The search for short chains is exact, so a level does not depend on which way up the board lies.
"""

from collections.abc import Iterator
from itertools import islice

from puzzles.engine.deduction.chains import Chain, replay, trim
from puzzles.engine.deduction.rules import WHAT_IF, Deduction, Options, Rules, lost_by

SHORT_CHAIN = 4

Round = list[Deduction]


class WhatIfs:
    """Those at one stall. Nothing in the `answer`, if it is known, is supposed."""

    def __init__(self, rules: Rules, stall: Options, answer: Options = 0) -> None:
        self.rules, self.stall = rules, stall
        self._options = [o for o in rules.worth_supposing(stall) if not answer >> o & 1]
        self._due: dict[Options, Round] = {}

    def short(self) -> Iterator[Deduction]:
        """Those with the shortest chain, if that is short."""
        running = {option: self._rounds(self.rules.rivals(option)) for option in self._options}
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
            found = filter(None, (self._refute(o, length) for o in doomed_by_next_round()))
            if first := next(found, None):
                yield first
                yield from found
                return

    def long(self) -> Deduction | None:
        """One of those whose contradiction comes in the fewest rounds."""
        rules = self.rules
        running = {o: (self._rounds(rules.rivals(o)), Round()) for o in self._options}
        while running:
            for option, (rounds, taken) in list(running.items()):
                due = next(rounds, [])
                taken += due
                if not due:
                    del running[option]
                elif _contradiction(due):
                    supposed = self.stall & ~rules.rivals(option)
                    steps, _ = replay(rules, supposed, taken)
                    needed = rules.scope(steps[-1])
                    chain = trim(rules, supposed, steps, needed, lambda left: not left)
                    return Deduction(WHAT_IF, option, 1 << option, chain)
        return None

    def _rounds(self, lost: Options) -> Iterator[Round]:
        """All steps at once, round after round. No chain gets to a contradiction in fewer."""
        rules, live = self.rules, self.stall
        while changed := live & lost:
            live ^= changed
            rules.budget.spend(2)
            if (due := self._due.get(live)) is None:
                due = self._due[live] = rules.simple(live, changed)
                if not _contradiction(due):
                    due += rules.deeper(live, changed)
            yield due
            lost = lost_by(due)

    def _refute(self, option: int, length: int) -> Deduction | None:
        chain = self._extend(self.rules.rivals(option), length, set())
        return Deduction(WHAT_IF, option, 1 << option, chain) if chain else None

    def _extend(self, lost: Options, steps: int, tried: set[tuple[Options, int]]) -> Chain:
        """Tries every way to go on for at most `steps`, once the options `lost` are gone."""
        if (self.stall & lost, steps) in tried:
            return ()
        tried.add((self.stall & lost, steps))
        rounds = self._rounds(lost)
        due = next(rounds, [])
        if end := _contradiction(due):
            return (end,)
        if any(map(_contradiction, islice(rounds, steps))):
            for step in due:
                if rest := self._extend(lost | step.lost, steps - 1, tried):
                    return (step, *rest)
        return ()


def _contradiction(due: Round) -> Deduction | None:
    for deduction in due:
        if deduction.is_contradiction:
            return deduction
    return None

"""The `what-if` rule: which mark to suppose.

More marks never make the shortest chain longer. Two things follow:

- The search for short chains is exact, so whether they finish a board depends neither on the order
  of steps nor on which way up the board lies.
- It need only suppose lamps. If "no lamp here" fails, so does a lamp on any open square in sight,
  and as quickly.
"""

from collections.abc import Iterator

from puzzles.games.lamps.engine.board import Position, Square, Squares, squares_in
from puzzles.games.lamps.engine.chains import Refutation, Trial
from puzzles.games.lamps.engine.rules import Rules, State

SHORT_CHAIN = 4


class WhatIfs:
    """Finds what-ifs at successive stalls of one solve, trying again only what has changed."""

    def __init__(self, rules: Rules, answer: Squares = 0) -> None:
        """Knowing the `answer` saves supposing its lamps, which can never be refuted."""
        self.rules = rules
        self.answer = answer
        self.stall = rules.empty
        self.trials: dict[Square, Trial] = {}
        self.probes: dict[Square, Iterator[bool]] = {}

    def any_short(self, stall: State) -> Refutation | None:
        self._move_to(stall)
        return self._within(SHORT_CHAIN)

    def shortest(self, stall: State) -> Refutation | None:
        self._move_to(stall)
        for length in range(1, SHORT_CHAIN + 1):
            if found := self._within(length):
                return self._placing_a_lamp(found) or found
        return self._long()

    def _move_to(self, stall: State) -> None:
        if self.trials:
            self.rules.budget.spend(len(self.trials) * self.rules.cost // 8)
            stale = self.rules.influenced_by(stall, self.stall[0] ^ stall[0])
            self.trials = {at: t for at, t in self.trials.items() if not t.touched & stale}
        self.stall = stall
        self.probes = {}

    def _within(self, length: int) -> Refutation | None:
        for square in squares_in(self.stall[0] & ~self.answer):
            self.rules.budget.spend(self.rules.cost)
            trial = self.trials.get(square)
            if not trial:
                trial = self.trials[square] = Trial(self.rules, Position(1 << square, 0))
            if trial.at_least > length:
                continue
            probe = self.probes.get(square) or self.probes.setdefault(
                square, trial.probe(self.stall)
            )
            while trial.at_least <= length and next(probe, False):
                pass
            if trial.at_least <= length and (found := trial.search(self.stall, length)):
                return found
        return None

    def _placing_a_lamp(self, refutation: Refutation) -> Refutation | None:
        """A chain just as short that ends in a lamp, which gets a player further than a dot."""
        lamp = refutation.supposed.lamps
        for square in squares_in(self.rules.seen_from(lamp) & self.stall[0] ^ lamp):
            trial = Trial(self.rules, Position(0, 1 << square))
            if found := trial.search(self.stall, len(refutation.chain)):
                return found
        return None

    def _long(self) -> Refutation | None:
        self.rules.budget.spend(len(self.trials))
        refuted = [
            (len(found.chain), square, found)
            for square, trial in self.trials.items()
            if (found := trial.follow(self.stall))
        ]
        if not refuted:
            return None
        _, square, found = min(refuted)
        return self.trials[square].trim(self.stall, found)

"""The `what-if` rule: suppose a mark and follow the simple rules to a contradiction.

The search for short chains is exact. More marks never make the shortest chain longer, so whether
short chains finish a board does not depend on the order of steps or on which way up it lies.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from puzzles.engine.board import Position, Square, Squares, squares_in
from puzzles.engine.rules import Broken, Deduction, Rules, State

SHORT_CHAIN = 4
NEVER = 1 << 30

# A square, and whether a lamp is supposed there.
Supposition = tuple[Square, bool]
Chain = tuple[Deduction, ...]


class Refutation(NamedTuple):
    supposed: Position
    chain: Chain
    broken: Broken

    @property
    def conclusion(self) -> Position:
        return Position(lamps=self.supposed.dots, dots=self.supposed.lamps)


@dataclass(slots=True)
class Trial:
    """What is known of one supposition. It holds until the board changes near `touched`."""

    at_least: int
    touched: Squares
    long: Refutation | None = None


class WhatIfs:
    """Finds what-ifs at successive stalls of one solve, trying again only what has changed."""

    def __init__(self, rules: Rules, answer: Squares | None = None) -> None:
        """Knowing an `answer` saves supposing its marks, which can never be refuted."""
        self.rules = rules
        self.answer = answer
        self.state: State = (0, 0, 0)
        self.trials: dict[Supposition, Trial] = {}

    def any_short(self, state: State) -> Refutation | None:
        self._move_to(state)
        return self._within(SHORT_CHAIN)

    def shortest(self, state: State) -> Refutation | None:
        self._move_to(state)
        for length in range(1, SHORT_CHAIN + 1):
            if found := self._within(length):
                return found
        return self._long()

    def _move_to(self, state: State) -> None:
        if self.trials:
            self.rules.budget.spend(len(self.trials) * self.rules.cost // 8)
            stale = self.rules.influenced_by(state, self.state[0] ^ state[0])
            self.trials = {key: t for key, t in self.trials.items() if not t.touched & stale}
        self.state = state

    def _suppositions(self) -> Iterator[Supposition]:
        self.rules.budget.spend(self.state[0].bit_count() * self.rules.cost // 2)
        for square in squares_in(self.state[0]):
            if self.answer is None:
                yield square, True
                yield square, False
            else:
                yield square, not self.answer >> square & 1

    def _within(self, length: int) -> Refutation | None:
        for supposition in self._suppositions():
            trial = self.trials.get(supposition)
            if trial is None:
                trial = self.trials[supposition] = self._probe(_marks(supposition))
            if trial.at_least <= length:
                if found := self._search(_marks(supposition), trial, length):
                    return found
                trial.at_least = length + 1
        return None

    def _probe(self, supposed: Position) -> Trial:
        """Take all simple steps at once, round after round: no chain gets there in fewer."""
        rules = self.rules
        before, state = self.state, rules.mark(self.state, *supposed)
        for rounds in range(SHORT_CHAIN + 1):
            deductions = rules.simple(state, before[0] ^ state[0])
            touched = self.state[0] ^ state[0]
            if isinstance(deductions, Broken):
                return Trial(rounds, touched)
            if not deductions:
                return Trial(NEVER, touched)
            after = rules.take_all(state, deductions)
            if after is None:
                return Trial(rounds + 1, touched)
            before, state = state, after
        return Trial(SHORT_CHAIN + 1, touched)

    def _search(self, supposed: Position, trial: Trial, length: int) -> Refutation | None:
        """Try every order of up to `length` steps. The shortest chain has no needless step."""
        rules, stall = self.rules, self.state
        chains: dict[State, Chain] = {rules.mark(stall, *supposed): ()}
        for _ in range(length + 1):
            longer: dict[State, Chain] = {}
            for state, chain in chains.items():
                changed = stall[0] ^ state[0]
                trial.touched |= changed
                deductions = rules.simple(state, changed)
                if isinstance(deductions, Broken):
                    return Refutation(supposed, chain, deductions)
                if len(chain) < length:
                    rules.budget.spend(len(deductions) * rules.cost)
                    for deduction in deductions:
                        longer.setdefault(rules.mark(state, *deduction[1:]), (*chain, deduction))
            chains = longer
        return None

    def _long(self) -> Refutation | None:
        found = []
        for supposition, trial in self.trials.items():
            if trial.at_least < NEVER and not trial.long:
                trial.long = self._follow(_marks(supposition), trial)
            if trial.long:
                found.append(trial.long)
            else:
                trial.at_least = NEVER
        best = min(found, key=lambda refutation: len(refutation.chain), default=None)
        return best and self._without_needless_steps(best)

    def _follow(self, supposed: Position, trial: Trial) -> Refutation | None:
        """Take steps, oldest first, as far as they go; keep those that lead to a contradiction."""
        rules = self.rules
        state = rules.mark(self.state, *supposed)
        changed = self.state[0] ^ state[0]
        waiting: list[Deduction] = []
        taken: list[tuple[Deduction, Squares]] = []
        queue = iter(waiting)
        while not isinstance(deductions := rules.simple(state, changed), Broken):
            waiting += deductions
            for source, lamps, dots in queue:
                if (lamps | dots) & state[0]:
                    deduction = (source, lamps & state[0], dots & state[0])
                    break
            else:
                trial.touched |= self.state[0] ^ state[0]
                return None
            before, state = state, rules.mark(state, *deduction[1:])
            changed = before[0] ^ state[0]
            taken.append((deduction, changed))
        trial.touched |= self.state[0] ^ state[0]

        needed = rules.depends_on(deductions)
        chain = []
        for deduction, changed in reversed(taken):
            if changed & needed:
                chain.append(deduction)
                needed |= rules.depends_on(deduction[0])
        return Refutation(supposed, tuple(reversed(chain)), deductions)

    def _without_needless_steps(self, refutation: Refutation) -> Refutation:
        """Drop steps until the contradiction needs every one that is left."""
        while True:
            for dropped in reversed(refutation.chain):
                sources = [step[0] for step in refutation.chain if step is not dropped]
                if shorter := self._replay(refutation.supposed, sources):
                    refutation = shorter
                    break
            else:
                return refutation

    def _replay(self, supposed: Position, sources: list[Square]) -> Refutation | None:
        """Take whatever each of these numbers and dark squares forces, in turn."""
        rules = self.rules
        before, state = self.state, rules.mark(self.state, *supposed)
        due: dict[Square, Deduction] = {}
        chain: list[Deduction] = []
        queue = iter(sources)
        while not isinstance(deductions := rules.simple(state, before[0] ^ state[0]), Broken):
            due.update((deduction[0], deduction) for deduction in deductions)
            for source in queue:
                _, lamps, dots = due.get(source, (source, 0, 0))
                if (lamps | dots) & state[0]:
                    chain.append((source, lamps & state[0], dots & state[0]))
                    break
            else:
                return None
            before, state = state, rules.mark(state, *chain[-1][1:])
        return Refutation(supposed, tuple(chain), deductions)


def _marks(supposition: Supposition) -> Position:
    square, lamp = supposition
    return Position(1 << square, 0) if lamp else Position(0, 1 << square)

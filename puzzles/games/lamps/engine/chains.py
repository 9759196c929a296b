"""Chains of simple steps from one supposed mark to a contradiction."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from puzzles.games.lamps.engine.board import Position, Squares
from puzzles.games.lamps.engine.rules import Broken, Deduction, Rules, State

NEVER = 1 << 30

Chain = tuple[Deduction, ...]


class Refutation(NamedTuple):
    supposed: Position
    chain: Chain
    broken: Broken

    @property
    def conclusion(self) -> Position:
        return Position(lamps=self.supposed.dots, dots=self.supposed.lamps)


class Trial:
    """One supposed mark, and what has been learned of it.

    No chain is shorter than `at_least`. That stays true at later stalls, until the board changes
    near the `touched` squares.
    """

    __slots__ = ("at_least", "long", "rules", "supposed", "touched")

    def __init__(self, rules: Rules, supposed: Position) -> None:
        self.rules = rules
        self.supposed = supposed
        self.at_least = 0
        self.touched: Squares = 0
        self.long: Refutation | None = None

    def probe(self, stall: State) -> Iterator[bool]:
        """Take all simple steps at once, round after round, for no chain can do better.

        Pauses each time that a round without a contradiction has raised `at_least`.
        """
        rules, rounds = self.rules, 0
        before, state = stall, rules.mark(stall, *self.supposed)
        while not isinstance(due := self._look(before, state), Broken):
            rounds = rounds + 1 if due else NEVER
            if rounds > self.at_least:
                self.at_least = rounds
                yield True
            if not due or not (after := rules.take_all(state, due)):
                return
            before, state = state, after

    def search(self, stall: State, length: int) -> Refutation | None:
        """Try every choice of up to `length` steps, each choice in one order only."""
        found = self._extend(stall, self.rules.mark(stall, *self.supposed), length, [], 0)
        if not found:
            self.at_least = length + 1
        return found

    def follow(self, stall: State) -> Refutation | None:
        """A chain of any length."""
        if self.at_least < NEVER and not self.long:
            self.long = self._follow(stall)
            if not self.long:
                self.at_least = NEVER
        return self.long

    def trim(self, stall: State, refutation: Refutation) -> Refutation:
        """Drop steps until the contradiction needs every one that is left."""
        index = len(refutation.chain)
        while (index := index - 1) >= 0:
            chain = refutation.chain
            shorter = self._follow(stall, only=chain[:index] + chain[index + 1 :])
            if shorter and len(shorter.chain) < len(chain):
                refutation, index = shorter, len(shorter.chain)
        return refutation

    def _look(self, before: State, state: State) -> list[Deduction] | Broken:
        changed = before[0] ^ state[0]
        self.touched |= changed
        return self.rules.simple(state, changed)

    def _extend(
        self, before: State, state: State, steps: int, due: list[Deduction], first: int
    ) -> Refutation | None:
        """Go on for at most `steps`. Those due before `first` are taken or passed over."""
        deductions = self._look(before, state)
        if isinstance(deductions, Broken):
            return Refutation(self.supposed, (), deductions)
        if not steps:
            return None
        self.rules.budget.spend((4 + len(due) // 2) * self.rules.cost)
        due = _with_fresh(due, deductions)
        if first and len(due) > first + 1 and not self._could_fail(state, due[first:], steps):
            return None
        for index in range(first, len(due)):
            source, lamps, dots = due[index]
            lamps, dots = lamps & state[0], dots & state[0]
            if lamps or dots:
                after = self.rules.mark(state, lamps, dots)
                if found := self._extend(state, after, steps - 1, due, index + 1):
                    return found._replace(chain=((source, lamps, dots), *found.chain))
        return None

    def _could_fail(self, state: State, due: list[Deduction], rounds: int) -> bool:
        """If all the steps at once find no contradiction, neither will some of them."""
        for _ in range(rounds):
            after = self.rules.take_all(state, due)
            if not after or isinstance(deductions := self._look(state, after), Broken):
                return True
            state, due = after, deductions
        return False

    def _follow(self, stall: State, only: Chain | None = None) -> Refutation | None:
        """Take steps, oldest first: all, or those with the source or the marks of one in `only`."""
        sources, marks = {step[0] for step in only or ()}, {step[1:] for step in only or ()}
        before, state = stall, self.rules.mark(stall, *self.supposed)
        due: deque[Deduction] = deque()
        taken: list[tuple[Deduction, Squares]] = []
        while not isinstance(deductions := self._look(before, state), Broken):
            due.extend(
                step
                for step in deductions
                if only is None or step[0] in sources or step[1:] in marks
            )
            while due and not (due[0][1] | due[0][2]) & state[0]:
                due.popleft()
            if not due:
                return None
            source, lamps, dots = due.popleft()
            lamps, dots = lamps & state[0], dots & state[0]
            before, state = state, self.rules.mark(state, lamps, dots)
            taken.append(((source, lamps, dots), before[0] ^ state[0]))

        needed = self.rules.depends_on(deductions)
        chain = []
        for step, changed in reversed(taken):
            if changed & needed:
                chain.append(step)
                needed |= self.rules.depends_on(step[0])
        return Refutation(self.supposed, tuple(reversed(chain)), deductions)


def _with_fresh(due: list[Deduction], deductions: list[Deduction]) -> list[Deduction]:
    """Several sources often force the same marks, and one of them is enough."""
    if not deductions:
        return due
    by_marks = {step[1:]: step for step in due}
    for step in deductions:
        by_marks.setdefault(step[1:], step)
    return list(by_marks.values())

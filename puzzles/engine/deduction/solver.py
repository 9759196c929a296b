"""Solves as a person would: by the earliest rules, and only as far as the next mark needs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from puzzles.engine.budget import Budget
from puzzles.engine.deduction.chains import Chain, replay, trim
from puzzles.engine.deduction.grading import grade
from puzzles.engine.deduction.rules import WHAT_IF, Deduction, Options, Rules, lost_by
from puzzles.engine.deduction.what_if import SHORT_CHAIN, WhatIfs
from puzzles.engine.grids import NumberGrid
from puzzles.engine.levels import Level
from puzzles.engine.reasons import Reason

Mark = TypeVar("Mark")
Position = TypeVar("Position")

_GOALS_COMPARED = 6
_WHAT_IFS_AT_ONCE = 8
_WORK_PER_STEP = 30


@dataclass(frozen=True)
class Step(Generic[Mark]):
    """The marks that a step `draws` and `rules_out`, the squares that cause it, and the reason.

    A what-if also has what was `supposed`, the `chain` that follows, and the squares then `broken`.
    """

    rule: str
    reason: Reason
    causes: tuple[int, ...] = ()
    draws: tuple[Mark, ...] = ()
    rules_out: tuple[Mark, ...] = ()
    chain: tuple["Step[Mark]", ...] = ()
    supposed: "Step[Mark] | None" = None
    broken: tuple[int, ...] = ()
    # For a hint whose idea lies in its chain: that step's reason, and what follows from it.
    summary: tuple[Reason, ...] = ()

    @property
    def parts(self) -> list["Step[Mark]"]:
        """In the order of the argument."""
        return [*([self.supposed] if self.supposed else []), *self.chain, self]


class Goal(NamedTuple):
    """Something new to draw. It depends on the options in `scope`, and `holds` says if it does."""

    source: int
    scope: Options
    holds: Callable[[Options], bool]


class Solver(ABC, Generic[Position, Mark]):
    rules: Rules
    rule_order: Sequence[str]

    @abstractmethod
    def __init__(self, board: NumberGrid, budget: Budget) -> None: ...

    @abstractmethod
    def options_of(self, position: Position) -> Options: ...

    @abstractmethod
    def plain_to_see(self, position: Position) -> Options:
        """The options that a position's marks leave, with no reasoning."""

    @abstractmethod
    def goals(self, position: Position, start: Options, live: Options) -> Iterable[Goal]:
        """What can be drawn, once reasoning has gone from `start` to `live`."""

    @abstractmethod
    def tell(self, position: Position, live: Options, chain: Chain, goal: Goal) -> list[Step[Mark]]:
        """The way to a goal, for people. The last step draws."""

    @abstractmethod
    def summarise(self, key: Step[Mark], last: Step[Mark]) -> tuple[Reason, Reason]:
        """A chain's `key` step, and what follows from it."""

    @staticmethod
    @abstractmethod
    def after(position: Position, step: Step[Mark]) -> Position: ...

    @abstractmethod
    def is_solved(self, position: Position) -> bool: ...

    def hint(self, position: Position, answer: Position | None = None) -> Step[Mark] | None:
        """The next mark. If it takes several steps, the hardest gives its rule and reason."""
        right = 0 if answer is None else self.options_of(answer)
        steps, _ = self._next_steps(position, self.plain_to_see(position), right)
        if len(steps) < 2:
            return steps[0] if steps else None
        key = max(reversed(steps), key=lambda step: self.rule_order.index(step.rule))
        *chain, last = [part for step in steps for part in _spelt_out(step)]
        summary = () if key is steps[-1] else self.summarise(key, last)
        return replace(last, rule=key.rule, chain=tuple(chain), summary=summary)

    def explain(self, position: Position, answer: Position) -> tuple[Level, list[Step[Mark]], bool]:
        """The level, the steps from the start, and whether they finish the board."""
        told: list[Step[Mark]] = []
        live, right = self.rules.options, self.options_of(answer)
        while not (solved := self.is_solved(position)):
            steps, live = self._next_steps(position, live & self.plain_to_see(position), right)
            if not steps:
                break
            told += steps
            position = self.after(position, steps[-1])
        chains = [len(step.chain) for step in told if step.rule == WHAT_IF]
        if not solved or max(chains, default=0) > SHORT_CHAIN:
            return Level.BEYOND, told, solved
        return Level.SUNDAY if chains else grade(self.rules), told, solved

    def _next_steps(
        self, position: Position, start: Options, answer: Options
    ) -> tuple[list[Step[Mark]], Options]:
        rules = self.rules
        for taken, live in self._rounds(start, answer):
            if goals := list(islice(self.goals(position, start, live), _GOALS_COMPARED)):
                ways = ((trim(rules, start, taken, g.scope, g.holds), g) for g in goals)
                chain, goal = min(ways, key=lambda way: sum(1 + len(d.chain) for d in way[0]))
                rules.budget.spend(_WORK_PER_STEP * (1 + len(chain)))
                return self.tell(position, start, chain, goal), replay(rules, start, chain)[1]
        return [], start

    def _rounds(self, live: Options, answer: Options) -> Iterator[tuple[list[Deduction], Options]]:
        rules, taken = self.rules, list[Deduction]()
        changed = since_stall = rules.options
        while live:
            yield taken, live
            due = rules.simple(live, changed)
            if not due:
                due, since_stall = rules.deeper(live, since_stall), 0
            if not (due := due or self._what_ifs(live, answer)):
                return
            taken += due
            changed = live & lost_by(due)
            live, since_stall = live ^ changed, since_stall | changed

    def _what_ifs(self, live: Options, answer: Options) -> list[Deduction]:
        what_ifs = WhatIfs(self.rules, live, answer)
        found = what_ifs.short()
        if shortest := next(found, None):
            # Those that need no chain are cheap to find, and the choice makes for a shorter hint.
            return [shortest, *islice(found, _WHAT_IFS_AT_ONCE if len(shortest.chain) == 1 else 0)]
        long = what_ifs.long()
        return [long] if long else []


def _spelt_out(step: Step[Mark]) -> list[Step[Mark]]:
    if step.supposed and step.chain:
        return [step.supposed, *step.chain, replace(step, chain=(), supposed=None)]
    return [step]

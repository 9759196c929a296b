"""The one solver. It walks a game's table of techniques, always from the easiest."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count, islice
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from puzzles.engine.budget import Budget
from puzzles.engine.deduction import grading
from puzzles.engine.deduction.chains import redone, trim
from puzzles.engine.deduction.rules import WHAT_IF, Deduction, Options, Rules, lost_by
from puzzles.engine.deduction.steps import AnyMark, Step
from puzzles.engine.deduction.what_if import WhatIfs
from puzzles.engine.grids import Grid, Square
from puzzles.engine.levels import Level

Position = TypeVar("Position")

_WAYS_COMPARED = 6
_WHAT_IFS_COMPARED = 4
_WORK_PER_STEP = 30


class Explanation(NamedTuple, Generic[AnyMark]):
    level: Level
    steps: Sequence[Step[AnyMark]]
    solved: bool


class Offer(NamedTuple, Generic[AnyMark]):
    step: Step[AnyMark]
    where: Sequence[Square]  # Where to look for it, without giving its marks away.


class Solver(ABC, Generic[Position, AnyMark]):
    """For a board with one answer. Knowing that answer saves work, and changes no step.

    A game fills in how its positions and its sentences match its options.
    """

    rules_type: ClassVar[type[Rules]]
    has_a_note_for_everything: ClassVar = False  # So every deduction shows on the board.
    effort_solves: ClassVar = 1  # More give a finer figure: the mean of so many, step by step.

    def __init__(self, board: Any, answer: Position, budget: Budget) -> None:
        self.board: Grid = board
        self.rules: Any = self.rules_type.of(board, budget)
        self.answer = self.left_by(answer)
        self._what_ifs = WhatIfs(self.rules, self.answer)

    @abstractmethod
    def left_by(self, position: Position) -> Options:
        """The options that right marks leave, with no reasoning."""

    @abstractmethod
    def blanks(self, live: Options) -> Options:
        """The options whose loss is a real mark, such as a lamp or a digit, and no mere note."""

    @abstractmethod
    def where(self, deduction: Deduction) -> Sequence[Square]:
        """Where a player should look for it."""

    @abstractmethod
    def tell(self, live: Options, deduction: Deduction) -> Step[AnyMark]: ...

    @abstractmethod
    def tell_what_if(self, live: Options, what_if: Deduction, end: Options) -> Step[AnyMark]:
        """Without its chain, which leads from `live` to `end` and then breaks."""

    def as_seen(self, live: Options) -> Options:
        """Without the options that go without saying, once the marks so far are drawn."""
        return live

    def grade(self, path: Sequence[Deduction]) -> Level:
        """The level of a board that `path` finishes. By default, it goes by stalls."""
        if chains := [len(one.chain) - 1 for one in path if one.kind == WHAT_IF]:
            return Level.SUNDAY if max(chains) <= self.rules.short_chain else Level.BEYOND
        return grading.grade(self.rules)

    def explain(self, start: Position) -> Explanation[AnyMark]:
        """The level, and the steps from the start. One that never shows must lead to a mark."""
        steps: list[Step[AnyMark]] = []
        told, path, untold = self.left_by(start), list[Deduction](), list[Deduction]()
        deductions = self._easiest_first(told)
        while self._wanted(told) and (deduction := next(deductions, None)):
            path.append(deduction)
            if self.has_a_note_for_everything:
                steps += self._tell_all(told, [deduction])
                told ^= deduction.lost
                continue
            untold.append(deduction)
            while goal := deduction.lost & self._wanted(told):
                way = trim(self.rules, told, untold, lambda left, goal=goal: not left & goal)  # type: ignore[misc]
                steps += self._tell_all(told, way)
                told = self.as_seen(told & ~lost_by(way))
            untold = [one for one in untold if one.lost & told]
        solved = not self._wanted(told)
        return Explanation(self.grade(path) if solved else Level.BEYOND, steps, solved)

    def way_on(self, position: Position, near: Square = 0) -> list[Offer[AnyMark]]:
        """The most direct way to a real mark, of the easiest that there are; and then the nearest.

        An idea that is harder to spot must be that much nearer. It is empty at a dead end.
        """
        rules, start = self.rules, self.left_by(position)
        goals, taken, live = self._wanted(start), list[Deduction](), start
        unseen = [rules.options] * len(rules.tiers)
        while goals and (due := self._easiest_tier(live, unseen)):
            if ends := [one for one in due if one.lost & goals]:
                ends.sort(key=lambda end: (1 + self._distance(end, near)) / due[end])
                ways = (
                    trim(rules, start, [*taken, end], lambda left: left & goals != goals)
                    for end in ends[: _WAYS_COMPARED if taken else 1]
                )
                return self._offers(start, min(ways, key=_length))
            before = live
            for deduction in due:
                # One that has grown into a mark meanwhile is found again, and is then compared.
                if (again := redone(rules, live, deduction)).lost and not again.lost & goals:
                    taken.append(again)
                    live ^= again.lost
            unseen = [changed | before ^ live for changed in unseen]
        return []

    def offers(self, position: Position) -> list[Offer[AnyMark]]:
        """Every step that could come next, from the easiest. What-ifs are a last resort."""
        rules, live = self.rules, self.left_by(position)
        due = rules.due(rules.techniques, live, rules.options)
        due = due or self._what_ifs.shortest(live & rules.options)
        return [offer for one in due for offer in self._offers(live, [one])]

    def _wanted(self, live: Options) -> Options:
        return self.blanks(live) & ~self.answer

    def _easiest_first(self, live: Options) -> Iterator[Deduction]:
        """Deductions wait in a queue for each technique, and the one that strikes most leads."""
        rules, arrivals = self.rules, count()
        queues: list[list[tuple[int, int, Deduction]]] = [[] for _ in rules.techniques]
        unseen = [rules.options] * len(queues)

        def easiest() -> Deduction | None:
            for index, (technique, queue) in enumerate(zip(rules.techniques, queues, strict=True)):
                for found in technique.find(rules, live, unseen[index]) if unseen[index] else ():
                    heappush(queue, (-found.lost.bit_count(), -next(arrivals), found))
                unseen[index] = 0
                while queue:
                    if (deduction := redone(rules, live, heappop(queue)[-1])).lost:
                        return deduction
            return next(self._what_ifs.shortest(live & rules.options), None)

        while deduction := easiest():
            yield deduction
            live ^= deduction.lost
            unseen = [changed | deduction.lost for changed in unseen]

    def _easiest_tier(self, live: Options, unseen: list[Options]) -> dict[Deduction, float]:
        """Each with its ease."""
        for index, tier in enumerate(self.rules.tiers):
            changed, unseen[index] = unseen[index], 0
            rows = tier if changed else ()
            if due := {
                one: row.ease for row in rows for one in row.find(self.rules, live, changed)
            }:
                return due
        what_ifs = self._what_ifs.shortest(live & self.rules.options)
        return dict.fromkeys(islice(what_ifs, _WHAT_IFS_COMPARED), 1)

    def _distance(self, deduction: Deduction, square: Square) -> int:
        row, column = self.board.place(square)
        places = map(self.board.place, self.where(deduction))
        return min(abs(row - other[0]) + abs(column - other[1]) for other in places)

    def _offers(self, live: Options, way: Sequence[Deduction]) -> list[Offer[AnyMark]]:
        return list(map(Offer, self._tell_all(live, way), map(self.where, way)))

    def _tell_all(self, live: Options, chain: Iterable[Deduction]) -> Iterator[Step[AnyMark]]:
        for deduction in chain:
            self.rules.budget.spend(_WORK_PER_STEP)
            if deduction.kind == WHAT_IF:
                supposed = live & self.rules.options & ~self.rules.rivals(deduction.source)
                links = deduction.chain[:-1]
                step = self.tell_what_if(live, deduction, supposed & ~lost_by(links))
                yield replace(step, chain=tuple(self._tell_all(supposed, links)))
            else:
                yield self.tell(live, deduction)
            live &= ~deduction.lost


def _length(way: Sequence[Deduction]) -> int:
    return sum(1 + len(deduction.chain) for deduction in way)

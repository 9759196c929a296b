"""Suppose one mark, and settle line after line until a clue cannot fit."""

from itertools import islice
from typing import NamedTuple

from puzzles.engine.budget import Budget
from puzzles.games.picture.engine.board import Board, Squares, members
from puzzles.games.picture.engine.ideas import ideas_for
from puzzles.games.picture.engine.placing import Marks, Placing, place, work_to_place
from puzzles.games.picture.engine.reasons import line_step, on_board, what_if_step
from puzzles.games.picture.engine.sheet import Sheet
from puzzles.games.picture.engine.steps import Step

# Short trials come first: they are cheaper, and their chains are easier to follow.
_MOST_LINES_SETTLED = (4, 16, 10_000)
_CHAINS_COMPARED = 4
_WORK_PER_LOOK_UP = 4
_WORK_PER_LINK = 100


class Refuted(NamedTuple):
    row: int
    marks: Marks  # The opposite of what was supposed, in that row.
    step: Step


class _Event(NamedTuple):
    """A line as a trial met it, and what it gave."""

    line: int
    before: Marks
    gained: Marks


class WhatIfs:
    def __init__(self, board: Board, budget: Budget, answer: Squares | None) -> None:
        self.board, self.budget, self.answer = board, budget, answer
        self.placings: dict[tuple[int, Marks], Placing | None] = {}

    def shortest(self, sheet: Sheet) -> Refuted | None:
        """The shortest of the first few what-ifs that end in a contradiction."""
        for most in _MOST_LINES_SETTLED:
            refuted = (
                self._explain(sheet, row, supposed, events)
                for row, column in sheet.open_places()
                for supposed in self._worth_supposing(row, column)
                if (events := self._follow(sheet, row, supposed, most))
            )
            if found := list(islice(refuted, _CHAINS_COMPARED)):
                return min(found, key=lambda one: len(one.step.chain))
        return None

    def _worth_supposing(self, row: int, column: int) -> list[Marks]:
        both = [Marks(filled=1 << column), Marks(crossed=1 << column)]
        if self.answer is None:
            return both
        return [both[self.answer >> row * self.board.width + column & 1]]

    def _follow(self, sheet: Sheet, row: int, supposed: Marks, most: int) -> list[_Event]:
        """What happens up to a broken line, which comes last; nothing if no line breaks."""
        self.budget.spend(_WORK_PER_LOOK_UP)
        trial = sheet.copy()
        queue = [row, *trial.mark(row, supposed)]
        queued, events = set(queue), list[_Event]()
        for index in queue:
            queued.remove(index)
            before = Marks(trial.filled[index], trial.crossed[index])
            if (placing := self._place(index, before)) is None:
                return [*events, _Event(index, before, Marks())]
            if placing.settled != before and len(events) < most:
                events.append(_Event(index, before, trial.news(index, placing.settled)))
                fresh = [line for line in trial.mark(index, placing.settled) if line not in queued]
                self.budget.spend(len(fresh))
                queue += fresh
                queued.update(fresh)
        return []

    def _explain(self, sheet: Sheet, row: int, supposed: Marks, events: list[_Event]) -> Refuted:
        """Works back from the contradiction, keeping only the steps and marks that it needs."""
        lines, (*settled, broken) = self.board.lines, events
        needed = lines[broken.line].spread(
            _supposed_places(self._causes(sheet, broken, None), sheet, broken)
        )
        chain: list[Step] = []
        for event in reversed(settled):
            line = lines[event.line]
            self.budget.spend(len(line.squares))
            wanted = _only(event.gained, line.pick(needed))
            if any(wanted):
                causes = self._causes(sheet, event, wanted)
                needed |= line.spread(_supposed_places(causes, sheet, event))
                chain.append(self._link(event.line, causes, wanted))
        step = what_if_step(
            self.board, on_board(lines[row], supposed), chain[::-1], lines[broken.line]
        )
        return Refuted(row, Marks(supposed.crossed, supposed.filled), step)

    def _causes(self, sheet: Sheet, event: _Event, wanted: Marks | None) -> Marks:
        """The event's line without the supposed marks that `wanted`, or its breaking, can spare."""
        marks = event.before
        for spare in members(_supposed_places(marks, sheet, event)):
            fewer = _only(marks, ~(1 << spare))
            placing = self._place(event.line, fewer)
            if placing is None or (wanted and _includes(placing.settled, wanted)):
                marks = fewer
        return marks

    def _link(self, index: int, marks: Marks, wanted: Marks) -> Step:
        """Named by the easiest idea that gives all the wanted marks."""
        self.budget.spend(_WORK_PER_LINK)
        line, placing = self.board.lines[index], self._place(index, marks)
        assert placing
        ideas = ideas_for(line.clue, len(line.squares), marks, placing)
        idea = next(idea for idea in ideas if _includes(idea.marks, wanted))
        return line_step(line, idea._replace(marks=wanted))

    def _place(self, index: int, marks: Marks) -> Placing | None:
        self.budget.spend(_WORK_PER_LOOK_UP)
        if (index, marks) not in self.placings:
            *_, clue, squares = self.board.lines[index]
            self.budget.spend(2 * work_to_place(clue))
            self.placings[index, marks] = place(clue, len(squares), *marks)
        return self.placings[index, marks]


def _supposed_places(marks: Marks, sheet: Sheet, event: _Event) -> int:
    """The places of those marks on the event's line that are only supposed."""
    filled, crossed = sheet.news(event.line, marks)
    return filled | crossed


def _only(marks: Marks, places: int) -> Marks:
    return Marks(marks.filled & places, marks.crossed & places)


def _includes(marks: Marks, wanted: Marks) -> bool:
    return not (wanted.filled & ~marks.filled or wanted.crossed & ~marks.crossed)

"""The solver that explains itself: the easiest line first, and a what-if when no line helps."""

from collections.abc import Iterable
from typing import NamedTuple

from puzzles.engine.budget import Budget
from puzzles.games.picture.engine.board import Board, Position, Squares
from puzzles.games.picture.engine.ideas import Idea, ideas_for
from puzzles.games.picture.engine.placing import Marks, place, work_to_place
from puzzles.games.picture.engine.reasons import line_step
from puzzles.games.picture.engine.sheet import Sheet
from puzzles.games.picture.engine.steps import Step
from puzzles.games.picture.engine.what_if import WhatIfs

_WORK_PER_IDEA = 25
_WORK_PER_STEP = 30


class Explanation(NamedTuple):
    steps: list[Step]
    position: Position
    solved: bool


def next_step(board: Board, position: Position, budget: Budget | None = None) -> Step | None:
    """From marks that are all right. None if the board is solved, or the rules go no further."""
    return _Solver(board, position, budget or Budget.for_request()).take_step()


def explain(
    board: Board, budget: Budget | None = None, answer: Squares | None = None
) -> Explanation:
    """Knowing the `answer` only spares the what-ifs that could never fail."""
    position, steps = Position(), []
    solver = _Solver(board, position, budget or Budget.for_command(), answer)
    while step := solver.take_step():
        steps.append(step)
        position = after(position, step)
    return Explanation(steps, position, solver.sheet.has_every_run())


def after(position: Position, step: Step) -> Position:
    return Position(position.filled | step.marks.filled, position.crossed | step.marks.crossed)


class _Solver:
    def __init__(
        self, board: Board, position: Position, budget: Budget, answer: Squares | None = None
    ) -> None:
        self.board, self.budget = board, budget
        self.sheet = Sheet.of(board, position)
        self.what_ifs = WhatIfs(board, budget, answer)
        self.ideas: dict[int, Idea] = {}
        self.changed: Iterable[int] = range(len(board.lines))

    def take_step(self) -> Step | None:
        if self.sheet.has_every_run():
            return None
        self.budget.spend(_WORK_PER_STEP)
        for index in self.changed:
            self._look_at(index)
        if self.ideas:
            index = min(self.ideas, key=self._effort)
            marks = self.ideas[index].marks
            step = line_step(self.board.lines[index], self.ideas[index])
        elif refuted := self.what_ifs.shortest(self.sheet):
            index, marks, step = refuted
        else:
            return None
        self.changed = [index, *self.sheet.mark(index, marks)]
        return step

    def _look_at(self, index: int) -> None:
        *_, clue, squares = self.board.lines[index]
        marks = Marks(self.sheet.filled[index], self.sheet.crossed[index])
        self.budget.spend(work_to_place(clue) + _WORK_PER_IDEA)
        self.ideas.pop(index, None)
        placing = place(clue, len(squares), *marks)
        if placing and (idea := next(ideas_for(clue, len(squares), marks, placing), None)):
            self.ideas[index] = idea

    def _effort(self, index: int) -> tuple[int, int, int]:
        """Of equally easy ideas, the one that marks the most."""
        idea = self.ideas[index]
        return idea.rank, -(idea.marks.filled | idea.marks.crossed).bit_count(), index

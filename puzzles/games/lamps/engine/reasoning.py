"""Solves a board as a person would: one step at a time, always by the earliest rule."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush

from puzzles.engine.budget import Budget
from puzzles.games.lamps.engine.board import Board, Position, Square, Squares, squares_in
from puzzles.games.lamps.engine.reasons import diagonal_step, simple_step, what_if_step
from puzzles.games.lamps.engine.rules import Broken, Rules, State
from puzzles.games.lamps.engine.steps import Step
from puzzles.games.lamps.engine.what_if import WhatIfs

WORK_PER_STEP = 8


@dataclass(frozen=True)
class Explanation:
    """The steps from an empty board, and the position at which they finish it or run out."""

    steps: tuple[Step, ...]
    position: Position
    solved: bool


def next_step(board: Board, position: Position, budget: Budget | None = None) -> Step | None:
    """The step to take from marks that are all right; None if solved or beyond the rules."""
    return next(_Solver(board, position, budget).steps(), None)


def explain(board: Board, budget: Budget | None = None, *, answer: Squares = 0) -> Explanation:
    """Knowing the `answer` saves work and changes no step."""
    solver = _Solver(board, Position(), budget, answer)
    steps = tuple(solver.steps())
    dots = 0
    for step in steps:
        dots |= step.dots
    _, dark, lamps = solver.state
    return Explanation(steps, Position(lamps, dots), solved=not dark and not solver.broken)


class _Solver:
    """Deductions wait in queues. More right marks can only finish one, never make it false."""

    def __init__(
        self, board: Board, position: Position, budget: Budget | None, answer: Squares = 0
    ) -> None:
        self.board = board
        self.rules = Rules(board, budget)
        self.state: State = self.rules.mark(self.rules.empty, *position)
        self.broken = False
        self.what_ifs = WhatIfs(self.rules, answer)
        self.simple_queue: list[tuple[bool, Square, Squares, Squares]] = []
        self.diagonal_queue: list[tuple[bool, Square, Square]] = []
        self.changed_since_stall = self.rules.everything

    def steps(self) -> Iterator[Step]:
        changed = self.rules.everything
        while self._queue_simple(changed) and (
            step := self._simple() or self._diagonal() or self._what_if()
        ):
            self.rules.budget.spend(WORK_PER_STEP * self.rules.cost * (1 + len(step.chain)))
            yield step
            before, self.state = self.state, self.rules.mark(self.state, step.lamps, step.dots)
            changed = before[0] ^ self.state[0]
            self.changed_since_stall |= changed

    def _queue_simple(self, changed: Squares) -> bool:
        deductions = self.rules.simple(self.state, changed)
        if isinstance(deductions, Broken):
            self.broken = True
            return False
        for deduction in deductions:
            heappush(self.simple_queue, (deduction[0] not in self.board.numbers, *deduction))
        return True

    def _simple(self) -> Step | None:
        open_ = self.state[0]
        while self.simple_queue:
            _, source, lamps, dots = heappop(self.simple_queue)
            if (lamps | dots) & open_:
                return simple_step(self.board, self.state, (source, lamps & open_, dots & open_))
        return None

    def _diagonal(self) -> Step | None:
        for source, _, dots in self.rules.diagonal(self.state, self.changed_since_stall):
            # Those caused by a number are easier to see, so they come first.
            for dot in squares_in(dots):
                heappush(self.diagonal_queue, (source not in self.board.numbers, source, dot))
        self.changed_since_stall = 0
        while self.diagonal_queue:
            _, source, dot = heappop(self.diagonal_queue)
            if self.state[0] >> dot & 1:
                return diagonal_step(self.board, self.state, source, dot)
        return None

    def _what_if(self) -> Step | None:
        refutation = self.what_ifs.shortest(self.state)
        return refutation and what_if_step(self.board, self.rules, self.state, refutation)

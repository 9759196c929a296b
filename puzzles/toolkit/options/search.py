"""Makes a board of a given level by changing a near miss, a little at a time."""

import random
from collections.abc import Callable, Sized
from typing import Protocol, Self

from puzzles.toolkit.budget import Budget, OutOfBudget
from puzzles.toolkit.errors import GenerationError
from puzzles.toolkit.levels import PLAYABLE_LEVELS, Level, level_by_stalls
from puzzles.toolkit.number_grid import NumberGrid
from puzzles.toolkit.options.grading import advance, suppose
from puzzles.toolkit.options.rules import Options, Rules

SIZES = range(6, 15)
DAILY_SIZES = {Level.EASY: 7, Level.MIDDLE: 8, Level.HARD: 9, Level.SUNDAY: 10}

_CHANGES_TO_A_DRAFT = 60


class Draft(Protocol):
    """A board that is built around an answer, and so has at least that one."""

    @property
    def board(self) -> NumberGrid: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def answer(self) -> Options: ...

    def changed(self, undecided: Options) -> Self:
        """A draft that differs a little: near these options, if there are any."""


def search(
    level: Level,
    size: int,
    rng: random.Random,
    budget: Budget,
    new_draft: Callable[[int, random.Random, Budget], Draft],
    find_answers: Callable[[NumberGrid, Budget], Sized],
) -> NumberGrid:
    """A graded and proved board. The same state of `rng` gives the same board."""
    if level not in PLAYABLE_LEVELS:
        raise GenerationError(f"The level must be one of {', '.join(PLAYABLE_LEVELS)}.")
    if size not in SIZES:
        raise GenerationError(f"The size must be from {SIZES[0]} to {SIZES[-1]}, not {size}.")
    try:
        while True:
            board = _improve(new_draft(size, rng, budget), Level(level))
            if board and len(find_answers(board, budget)) == 1:
                return board
    except OutOfBudget:
        raise GenerationError(
            f"No {level} {size}×{size} board was found within the work budget."
        ) from None


def _improve(draft: Draft, level: Level) -> NumberGrid | None:
    best, least_miss, undecided = draft, float("inf"), 0
    for _ in range(_CHANGES_TO_A_DRAFT):
        miss, left = _miss(draft, level)
        if not miss:
            return draft.board
        if miss <= least_miss:
            best, least_miss, undecided = draft, miss, left
        draft = best.changed(undecided)
    return None


def _miss(draft: Draft, level: Level) -> tuple[float, Options]:
    """How far a draft is from a level, and the wrong options that the rules leave."""
    rules = draft.rules
    live, stalls = advance(rules, rules.options, rules.options)
    finished = rules.is_finished(live)
    if level is not Level.SUNDAY:
        apart = abs(PLAYABLE_LEVELS.index(level_by_stalls(stalls)) - PLAYABLE_LEVELS.index(level))
        return apart + (0 if finished else 0.5), live & ~draft.answer
    if finished:
        return 2 + 1 / (1 + stalls), 0
    left, what_ifs = suppose(rules, live, draft.answer)
    return 0 if rules.is_finished(left) else 1 if what_ifs else 2, left & ~draft.answer

"""Makes a board of a given level by changing a near miss, a little at a time."""

import math
import random
from collections.abc import Callable, Sized
from itertools import islice
from typing import NamedTuple, Protocol, Self

from puzzles.engine.budget import Budget
from puzzles.engine.deduction.grading import advance, settle, suppose
from puzzles.engine.deduction.rules import Options, Rules
from puzzles.engine.grids import NumberGrid
from puzzles.engine.levels import PLAYABLE_LEVELS, Level, level_by_stalls

_CHANGES_WITHOUT_GAIN = 12
# A Sunday with many what-ifs, or with one that is hard to find, is a slog and has slow hints.
_MOST_WHAT_IFS = 2
_WHAT_IF_WORK_A_SQUARE = 50

FindAnswers = Callable[[NumberGrid, Budget], Sized]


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


NewDraft = Callable[[Level, int, random.Random, Budget], Draft]


class _Miss(NamedTuple):
    """How far a draft is from its level, and the wrong options that reasoning leaves."""

    distance: float
    undecided: Options = 0

    @property
    def rank(self) -> tuple[float, int]:
        return self.distance, self.undecided.bit_count()


def search(
    level: Level,
    size: int,
    rng: random.Random,
    budget: Budget,
    new_draft: NewDraft,
    find_answers: FindAnswers,
) -> NumberGrid:
    """A graded and proved board. The same state of `rng` gives the same board."""
    while True:
        draft = new_draft(level, size, rng, budget)
        best, least_miss, idle = draft, _Miss(math.inf), 0
        while idle < _CHANGES_WITHOUT_GAIN:
            miss = _measure(draft, level, find_answers)
            if not miss.distance and len(find_answers(draft.board, budget)) == 1:
                return draft.board
            idle = 0 if miss.rank < least_miss.rank else idle + 1
            if miss.rank <= least_miss.rank:
                best, least_miss = draft, miss
            draft = best.changed(least_miss.undecided)


def _measure(draft: Draft, level: Level, find_answers: FindAnswers) -> _Miss:
    rules = draft.rules
    if level is Level.EASY:
        undecided = settle(rules, rules.options, rules.options) & ~draft.answer
        return _Miss(bool(undecided), undecided)
    live, stalls = advance(rules, rules.options, rules.options)
    undecided = live & ~draft.answer
    if level is not Level.SUNDAY:
        apart = abs(PLAYABLE_LEVELS.index(level_by_stalls(stalls)) - PLAYABLE_LEVELS.index(level))
        return _Miss(apart + bool(undecided), undecided)
    if not undecided:
        return _Miss(2 + 1 / (2 + stalls))
    # Most boards that stall have several answers, and counting shows that sooner than what-ifs.
    if len(find_answers(draft.board, rules.budget)) > 1:
        return _Miss(3, undecided)
    floor = rules.budget.left - _WHAT_IF_WORK_A_SQUARE * len(draft.board.squares)
    for left in islice(suppose(rules, live, draft.answer), _MOST_WHAT_IFS):
        if rules.budget.left < floor:
            break
        undecided = left & ~draft.answer
    return _Miss(bool(undecided), undecided)

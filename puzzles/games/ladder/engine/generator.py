"""Pairs of everyday words that have a par ladder of common ones."""

import random
from collections.abc import Set
from itertools import islice

from puzzles.engine.board import GenerationError
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.levels import Level
from puzzles.engine.words.lists import labelled
from puzzles.engine.words.vocabulary import Vocabulary
from puzzles.games.ladder.engine.board import Board, changed_places
from puzzles.games.ladder.engine.graph import neighbours, rings
from puzzles.games.ladder.engine.levels import LETTERS, PAR

_WORK_PER_START = 4_000


def generate(
    level: Level,
    rng: random.Random,
    budget: Budget,
    vocabulary: Vocabulary,
    resting: frozenset[str] = frozenset(),
) -> Board:
    """A puzzle of this level, with no `resting` word for an end."""
    letters, par = LETTERS[level], PAR[level]
    ends = vocabulary.headwords(letters, without=resting)
    uncommon = neighbours(letters).keys() - vocabulary.common
    for start in rng.sample(ends, len(ends)):
        try:
            budget.spend(_WORK_PER_START)
        except OutOfBudget:
            break
        by_common_words = _ring(start, par, closed=uncommon).intersection(ends)
        goals = {goal for goal in by_common_words if len(changed_places(start, goal)) == letters}
        # A rare word must not give a shorter way.
        if goals and (goals := goals & _ring(start, par, closed=labelled("modern"))):
            # Drawn without the modern words, so that a seed keeps its board unless they shorten it.
            drawn = rng.choice(sorted(goals))
            if goals := goals & _ring(start, par):
                return Board(start, min(goals, key=lambda goal: (goal < drawn, goal)))
    raise GenerationError(f"No {level} Ladder was found in the words and the work allowed.")


def _ring(start: str, steps: int, closed: Set[str] = frozenset()) -> set[str]:
    return next(islice(rings(start, closed), steps, None), set())

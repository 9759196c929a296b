"""Pairs of everyday words that have a par ladder of common ones."""

import random
from itertools import islice

from puzzles.engine.board import GenerationError
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.levels import Level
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
        by_common_words = next(islice(rings(start, uncommon), par, None), set()).intersection(ends)
        goals = {goal for goal in by_common_words if len(changed_places(start, goal)) == letters}
        # A rare word must not give a shorter way.
        if goals and (goals := goals & next(islice(rings(start), par, None), set())):
            return Board(start, rng.choice(sorted(goals)))
    raise GenerationError(f"No {level} Ladder was found in the words and the work allowed.")

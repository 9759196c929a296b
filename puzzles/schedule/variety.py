"""Themes rest so that boards differ, but never at the price of having no board."""

import random
from collections.abc import Sequence
from typing import Any

from puzzles.engine.board import GenerationError, Labelled
from puzzles.engine.budget import COMMAND_WORK, Budget
from puzzles.engine.levels import Level
from puzzles.game.interface import AnyGame


def generate(
    game: AnyGame,
    level: Level,
    size: int,
    rng: random.Random,
    resting: Sequence[frozenset[str]],
    *,
    never: frozenset[str] = frozenset(),
) -> Labelled[Any]:
    """`resting` has the themes of other boards, the oldest first. They give way in that order."""
    while True:
        budget = Budget(COMMAND_WORK)
        try:
            return game.maker.generate(level, size, rng, budget, never.union(*resting))
        except GenerationError:
            if not resting:
                raise
        # A search that fails is slow, so it is not repeated for each board.
        has_searched = budget.left < COMMAND_WORK
        resting = resting[(len(resting) + 1) // 2 if has_searched else 1 :]

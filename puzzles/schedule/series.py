"""Boards of one kind, one after another, no two alike."""

import random
from collections import deque
from collections.abc import Iterator
from typing import Any

from puzzles.engine.board import GenerationError, Labelled
from puzzles.engine.levels import Level
from puzzles.game.interface import AnyGame
from puzzles.schedule import variety

_MOST_TWINS_IN_A_ROW = 500


def distinct_boards(
    game: AnyGame, level: Level, size: int, rng: random.Random
) -> Iterator[Labelled[Any]]:
    """Themes rest as they would in the schedule, where a level has at most two days a week."""
    maker, seen, twins = game.maker, set[str](), 0
    recent: deque[frozenset[str]] = deque(maxlen=maker.rest_days * 2 // 7)
    while twins < _MOST_TWINS_IN_A_ROW:
        made = variety.generate(game, level, size, rng, list(recent))
        twins += 1
        if (line := game.notation.canonical(made.board)) not in seen:
            seen.add(line)
            recent.append(maker.themes(made.board))
            twins = 0
            yield made
    kind = f"{level} {maker.name_size(size)}"
    raise GenerationError(f"Only {len(seen):,} different {kind} boards were found.")

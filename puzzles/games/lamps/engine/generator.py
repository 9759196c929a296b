"""Makes boards that have one answer and need exactly the reasoning of their level."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from puzzles.engine.board import GenerationError
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.levels import PLAYABLE_LEVELS, Level
from puzzles.engine.twins import without_twins
from puzzles.games.lamps.engine.board import Board, Squares
from puzzles.games.lamps.engine.counting import find_answers
from puzzles.games.lamps.engine.draft import Draft
from puzzles.games.lamps.engine.levels import grade

SIZES = range(5, 15)


@dataclass(frozen=True)
class Puzzle:
    board: Board
    answer: Squares
    level: Level


def generate(level: Level, size: int, rng: random.Random, budget: Budget | None = None) -> Puzzle:
    """A graded and proved board. The same state of `rng` gives the same board."""
    if level not in PLAYABLE_LEVELS:
        raise GenerationError(f"The level must be one of {', '.join(PLAYABLE_LEVELS)}.")
    if size not in SIZES:
        raise GenerationError(f"The size must be from {SIZES[0]} to {SIZES[-1]}, not {size}.")
    level, budget = Level(level), budget or Budget.for_command()
    try:
        while True:
            draft = Draft(level, size, rng, budget)
            if draft.place_lamps() and draft.remove_numbers() is level:
                board, answer = draft.board(), draft.answer
                if grade(board, budget) is level and find_answers(board, budget) == [answer]:
                    return Puzzle(board, answer, level)
    except OutOfBudget:
        raise GenerationError(
            f"No {level} {size}×{size} board was found within the work budget."
        ) from None


def distinct_puzzles(level: Level, size: int, rng: random.Random) -> Iterator[Puzzle]:
    """Puzzles of which no two are alike under turns and reflections, each with its own budget."""
    return without_twins(
        lambda: generate(level, size, rng),
        lambda puzzle: puzzle.board.canonical(),
        f"{level} {size}×{size}",
    )

"""Makes boards that have one answer and need exactly the reasoning of their level."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from puzzles.engine.board import WALL, WHITE, Board, Square, Squares, squares_in
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.counting import find_answers
from puzzles.engine.levels import PLAYABLE_LEVELS, Level, grade, grade_up_to
from puzzles.engine.rules import Rules

SIZES = range(5, 15)
WALLS = {5: 7, 6: 10, 7: 13, 8: 16, 9: 18, 10: 22, 11: 27, 12: 32, 13: 38, 14: 44}
MOST_TWINS_IN_A_ROW = 500


class GenerationError(ValueError):
    """No board was made. The message says why."""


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
            rules, answer = _solvable(level, size, rng, budget)
            walls = list(rules.numbers)
            rng.shuffle(walls)
            for wall in walls:
                rules.numbered ^= 1 << wall
                if grade_up_to(level, rules, answer)[1]:
                    rules.numbered ^= 1 << wall
            shown = {
                w: str(n) if rules.numbered >> w & 1 else WALL for w, n in rules.numbers.items()
            }
            board = _board(size, shown)
            if grade(board, budget) is level and find_answers(board, budget) == [answer]:
                return Puzzle(board, answer, level)
    except OutOfBudget:
        raise GenerationError(
            f"No {level} {size}×{size} board was found within the work budget."
        ) from None


def distinct_puzzles(level: Level, size: int, rng: random.Random) -> Iterator[Puzzle]:
    """Puzzles of which no two are alike under turns and reflections, each with its own budget."""
    seen: set[str] = set()
    twins = 0
    while twins < MOST_TWINS_IN_A_ROW:
        puzzle = generate(level, size, rng)
        if (canonical := puzzle.board.canonical()) in seen:
            twins += 1
        else:
            seen.add(canonical)
            twins = 0
            yield puzzle
    raise GenerationError(f"Only {len(seen):,} different {level} {size}×{size} boards were found.")


def _solvable(level: Level, size: int, rng: random.Random, budget: Budget) -> tuple[Rules, Squares]:
    while True:
        half = rng.sample(range(size * size // 2), WALLS[size] // 2)
        rules = Rules(
            _board(size, {w: "0" for s in half for w in (s, size * size - 1 - s)}), budget
        )
        answer, dark = 0, rules.white
        for _ in range(10):
            answer &= ~dark
            squares = list(squares_in(dark))
            rng.shuffle(squares)
            for square in squares:
                if not rules.sight[square] & answer:
                    answer |= 1 << square
            rules.numbers = {w: (s & answer).bit_count() for w, s in rules.sides.items()}
            dark = grade_up_to(level, rules, answer)[1]
            if not dark:
                return rules, answer


def _board(size: int, walls: dict[Square, str]) -> Board:
    symbols = "".join([walls.get(square, WHITE) for square in range(size * size)])
    return Board(tuple(symbols[start : start + size] for start in range(0, size * size, size)))

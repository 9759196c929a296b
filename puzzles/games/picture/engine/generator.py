"""Makes boards that show something, have one answer, and take the sweeps of their level."""

import random
from collections.abc import Sequence

from puzzles.engine.board import GenerationError
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.games.picture.engine.board import Board
from puzzles.games.picture.engine.counting import find_answers
from puzzles.games.picture.engine.rules import DAILY_SIZES, FEWEST_SWEEPS, LineRules
from puzzles.games.picture.engine.tracing import trace

# Enough that a subject which seldom reaches a level is chosen nearly as often as any other.
_TRIES_PER_SUBJECT = 12
_WORK_PER_TRACING = 1000


def generate(level: Level, subjects: Sequence[int], rng: random.Random, budget: Budget) -> Board:
    """A picture of one of the subjects, which are code points of the icon font."""
    if not subjects:
        raise GenerationError(f"Every subject for {level} pictures is in use on a day nearby.")
    while True:
        subject = rng.choice(subjects)
        for _ in range(_TRIES_PER_SUBJECT):
            if board := attempt(level, subject, rng, budget):
                return board


def attempt(level: Level, subject: int, rng: random.Random, budget: Budget) -> Board | None:
    """One tracing of the subject, if it is of this level."""
    budget.spend(_WORK_PER_TRACING)
    if not (picture := trace(chr(subject), DAILY_SIZES[level], rng)):
        return None
    board = Board.of_picture(picture, subject)
    rules = LineRules(board, budget)
    sweeps = rules.sweep().sweeps
    if sweeps is None or sweeps < FEWEST_SWEEPS[level] or rules.level_by(sweeps) != level:
        return None
    return board if len(find_answers(board, budget)) == 1 else None

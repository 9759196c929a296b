"""Makes boards that show something, have one answer, and take the sweeps of their level."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from PIL import Image

from puzzles.engine.board import GenerationError
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.games.picture.engine.artwork import Artwork, unpacked
from puzzles.games.picture.engine.board import Board
from puzzles.games.picture.engine.counting import find_answers
from puzzles.games.picture.engine.rules import DAILY_SIZES, FEWEST_SWEEPS, LineRules
from puzzles.games.picture.engine.tracing import Tracer

ARTWORK = Path(__file__).parent / "data" / "twemoji.zip"

# Enough that a subject which seldom reaches a level is chosen nearly as often as any other.
_TRIES_PER_SUBJECT = 12
_WORK_PER_TRACING = 1000
_LEAST_FILLED, _MOST_FILLED = 0.35, 0.65


def generate(level: Level, subjects: Sequence[int], rng: random.Random, budget: Budget) -> Board:
    """A picture of one of the subjects, which are the code points of emoji."""
    if not subjects:
        raise GenerationError(f"Every subject for {level} pictures is in use on a day nearby.")
    while True:
        subject = rng.choice(subjects)
        tracer = Tracer(artwork_of(subject), DAILY_SIZES[level])
        for _ in range(_TRIES_PER_SUBJECT):
            for board in _dailies(tracer, level, rng, budget):
                return replace(board, subject=subject)


def artwork_of(subject: int) -> Artwork:
    return unpacked(Image.open(BytesIO(_images()[f"{subject:x}.png"])))


@cache
def _images() -> dict[str, bytes]:
    with ZipFile(ARTWORK) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def is_worth_solving(board: Board) -> bool:
    """Neither a scatter nor a slab, and a third of its lines or more have several runs."""
    filled = sum(map(sum, board.rows)) / board.area
    broken = sum(len(clue) > 1 for clue in (*board.rows, *board.columns))
    return _LEAST_FILLED <= filled <= _MOST_FILLED and 3 * broken >= board.height + board.width


def _dailies(tracer: Tracer, level: Level, rng: random.Random, budget: Budget) -> Iterator[Board]:
    """The ways to fill one tracing that are of this level."""
    budget.spend(_WORK_PER_TRACING)
    squares = tracer.trace(rng)
    for board in filter(is_worth_solving, map(Board.of_picture, tracer.in_black(squares))):
        rules = LineRules(board, budget)
        sweeps = rules.sweep().sweeps or 0
        is_of_level = sweeps >= FEWEST_SWEEPS[level] and rules.level_by(sweeps) == level
        if is_of_level and len(find_answers(board, budget)) == 1:
            yield replace(board, colours=tracer.in_colour(squares))

"""Boards for the engine's tests and benchmarks."""

from puzzles.engine.bits import set_of
from puzzles.games.picture.engine.board import Board
from tests.games.published import rows_named_by

NO_PUBLISHED_BOARDS = "Set PUBLISHED_PICTURE to a file of published boards to run these tests."


def published():
    """Rows with an `id` and its `answer`; none unless PUBLISHED_PICTURE names their file."""
    return rows_named_by("PUBLISHED_PICTURE")


def filled_in(picture):
    return set_of(square for square, symbol in enumerate("".join(picture)) if symbol == "#")


def random_picture(rng, height, width, density=0.5):
    return [
        "".join("#" if rng.random() < density else "." for _ in range(width)) for _ in range(height)
    ]


def random_board(rng, height, width):
    """Half of them have two columns' clues swapped, which often leaves no answer."""
    board = Board.of_picture(random_picture(rng, height, width, rng.uniform(0.3, 0.7)))
    columns = list(board.columns)
    if rng.random() < 0.5:
        one, other = rng.randrange(width), rng.randrange(width)
        columns[one], columns[other] = columns[other], columns[one]
    return Board(board.rows, tuple(columns))

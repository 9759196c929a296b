"""Boards for the engine's tests and benchmarks."""

from io import BytesIO

from PIL import Image, ImageDraw

from puzzles.engine.bits import members, set_of
from puzzles.engine.budget import Budget
from puzzles.games.picture.engine.board import Board
from puzzles.games.picture.engine.placing import Marks
from puzzles.games.picture.engine.reasoning import LineSolver
from puzzles.games.picture.engine.rules import LineRules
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


def sweep(board):
    return LineRules(board, Budget.for_command()).sweep()


def solver_for(board, answer):
    return LineSolver(board, answer, Budget.for_command())


def on_line(line, position):
    """The position's marks, by their places in the line."""
    return Marks(
        *(
            set_of(place for place, at in enumerate(line.squares) if one >> at & 1)
            for one in position
        )
    )


def on_board(line, places):
    return set_of(line.squares[place] for place in members(places))


def crest(format="PNG", mode="RGB", **options):
    """A red shield with a yellow cross, on white."""
    image, file = Image.new("RGB", (300, 340), "white"), BytesIO()
    pen = ImageDraw.Draw(image)
    pen.polygon([(30, 20), (270, 20), (270, 200), (150, 320), (30, 200)], "#c00000")
    pen.rectangle((125, 60, 175, 250), "#ffd000")
    pen.rectangle((70, 110, 230, 160), "#ffd000")
    if mode == "I;16":
        image = image.convert("L").convert("I").point(lambda grey: grey * 256)
    image.convert(mode).save(file, format, **options)
    return file.getvalue()

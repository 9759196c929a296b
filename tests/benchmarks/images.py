"""The first drawing of the fullest boards that a day can hold, against saving an empty PNG."""

import time
import timeit
from datetime import date
from functools import partial
from io import BytesIO

from PIL import Image

from puzzles.engine.grids import NumberGrid
from puzzles.engine.levels import Level
from puzzles.game.interface import LONGEST_SIDE as SIDE
from puzzles.game.registry import game_named
from puzzles.games.picture.engine.board import Board as PictureBoard
from puzzles.play.puzzle import Puzzle, Setting
from puzzles.printing.previews import board_png, board_svg
from tests.benchmarks.report import Row


def run():
    numbers = NumberGrid(SIDE, SIDE, (2,) * SIDE**2)
    fullest = {
        "lamps": game_named("lamps").notation.read("/".join(["0" * SIDE] * SIDE)),
        "boxes": numbers,
        "bridges": numbers,
        "picture": PictureBoard.of_picture(
            [("#." * SIDE)[row % 2 :][:SIDE] for row in range(SIDE)]
        ),
    }
    empty = cpu_seconds(lambda: Image.new("RGB", (1200, 630)).save(BytesIO(), "PNG"))
    for slug, board in fullest.items():
        game = game_named(slug)
        puzzle = Puzzle(game, board, None, Level.EASY, Setting.DAILY, "", date(2026, 10, 24), 1)
        png, svg = (cpu_seconds(partial(draw, puzzle)) for draw in (board_png, board_svg))
        yield Row(
            f"{game.name}: the images of a {SIDE}×{SIDE} board with over 600 numbers",
            f"PNG {1000 * png:.0f} ms of CPU, {png / empty:.0f} times an empty one; "
            f"SVG {1000 * svg:.0f} ms",
            "",
            None,
        )


def cpu_seconds(work):
    return min(timeit.repeat(work, timer=time.process_time, number=1, repeat=3))

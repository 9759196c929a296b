"""The body of a puzz.link address for a nonogram. Each clue is written from the grid outwards."""

from itertools import accumulate, pairwise

from puzzles.games.picture.engine.board import Board
from puzzles.games.picture.engine.formats.clues import board_of
from puzzles.toolkit.errors import gettext_noop as _
from puzzles.toolkit.formats import Code, Puzzlink
from puzzles.toolkit.formats.puzzlink import read_numbers, write_numbers


def _places(height: int, width: int) -> list[int]:
    """How many each clue has, the columns' first."""
    return [(height + 1) // 2] * width + [(width + 1) // 2] * height


def _read(code: Code) -> Board:
    numbers, ends = read_numbers(code), [0, *accumulate(_places(*code.size))]
    if len(numbers) != ends[-1]:
        cause = (
            _("the link is cut short: found %(found)s places for clues, expected %(expected)s.")
            if len(numbers) < ends[-1]
            else _("the link is too long: found %(found)s places for clues, expected %(expected)s.")
        )
        raise code.line.error(cause, found=len(numbers), expected=ends[-1])
    clues = (reversed(numbers[start:end]) for start, end in pairwise(ends))
    return board_of(code, [[run for run in clue if run is not None] for clue in clues])


PUZZLINK = Puzzlink("Nonogram", ("nonogram",), _read)


def write(board: Board) -> str:
    numbers: list[int | None] = []
    clues = (*board.columns, *board.rows)
    for clue, places in zip(clues, _places(board.height, board.width), strict=True):
        numbers += [*reversed(clue), *[None] * (places - len(clue))]
    return PUZZLINK.write(width=board.width, height=board.height, body=write_numbers(numbers))

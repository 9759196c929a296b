"""A board with all that it needs on paper, and its answer apart. Lengths are millimetres."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from puzzles.game.diagram import Diagram, moved
from puzzles.play.puzzle import Puzzle
from puzzles.printing.captions import (
    Captioned,
    captioned_answer,
    captioned_puzzle,
    joined,
    long_date,
)
from puzzles.printing.column import Column
from puzzles.printing.palettes import BLACK_AND_WHITE
from puzzles.printing.svg import as_svg

_MARGIN, _GAP = 1, 2.5
_PROLOG = '<?xml version="1.0" encoding="UTF-8"?>\n'


class _Format(NamedTuple):
    width: float
    board_height: float
    smallest_square: float  # A board that would have smaller ones gets twice the room.
    largest_square: float
    heading: float
    small_print: float

    def square_for(self, board: Diagram) -> float:
        across = (self.width - 2 * _MARGIN) / board.width
        return min(across, self.board_height / board.height, self.largest_square)


# Two puzzles or four answers fit across A4 and Letter, and two puzzles down.
_PUZZLE = _Format(
    width=88, board_height=78, smallest_square=3.5, largest_square=14, heading=4.6, small_print=2.8
)
_ANSWER = _Format(
    width=42, board_height=40, smallest_square=2, largest_square=7, heading=3.2, small_print=2.4
)


def puzzle_clipping(puzzle: Puzzle, origin: str) -> SafeString:
    invitation = _("Play it at %(site)s") % {"site": settings.LAMPSITE_NAME}
    return _clipping(_PUZZLE, captioned_puzzle(puzzle), invitation, origin + puzzle.url)


def answer_clipping(puzzle: Puzzle) -> SafeString:
    return _clipping(_ANSWER, captioned_answer(puzzle))


def note_clipping(day: date, note: str) -> SafeString:
    column = Column(2 * _PUZZLE.width - 2 * _MARGIN)
    column.write([long_date(day)], _ANSWER.heading, is_bold=True)
    column.write(note.splitlines(), _ANSWER.heading)
    return _as_svg(column, long_date(day))


def write_zip(
    file: IO[bytes], puzzles: Iterable[Puzzle], notes: Mapping[date, str], origin: str
) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for puzzle in puzzles:
            name = f"{puzzle.day or format(puzzle.number, '03')}-{puzzle.game}"
            archive.writestr(f"puzzles/{name}.svg", _PROLOG + puzzle_clipping(puzzle, origin))
            archive.writestr(f"answers/{name}-answer.svg", _PROLOG + answer_clipping(puzzle))
        for day, note in notes.items():
            archive.writestr(f"notes/{day}-note.svg", _PROLOG + note_clipping(day, note))


def _clipping(format: _Format, item: Captioned, *last_lines: str) -> SafeString:
    if format.square_for(item.board) < format.smallest_square:
        format = format._replace(width=2 * format.width, board_height=2 * format.board_height)
    column = Column(format.width - 2 * _MARGIN)
    column.write([item.heading], format.heading, is_bold=True)
    column.write(item.about, format.small_print)
    column.draw(item.board, format.square_for(item.board), _GAP)
    column.write([item.how_to_read, item.licence, *last_lines], format.small_print)
    return _as_svg(column, joined(item.heading, *item.about))


def _as_svg(column: Column, title: str) -> SafeString:
    shapes = list(moved(column.shapes, _MARGIN, _MARGIN))
    clipping = Diagram(column.width + 2 * _MARGIN, column.bottom + 2 * _MARGIN, shapes)
    return as_svg(clipping, BLACK_AND_WHITE, title=title, unit="mm")

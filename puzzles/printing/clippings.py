"""A daily with all that it needs on paper, and its answer apart. Lengths are millimetres."""

from collections.abc import Sequence
from typing import NamedTuple

from django.conf import settings
from django.template.defaultfilters import date
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from puzzles.engine.levels import Level
from puzzles.game.diagram import Diagram, Shape, Text, moved
from puzzles.play.puzzle import Puzzle
from puzzles.printing.palettes import BLACK_AND_WHITE
from puzzles.printing.svg import as_svg
from puzzles.printing.wrapping import wrap

_MARGIN, _GAP, _LEADING = 1, 2.5, 1.3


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


def puzzle_clipping(puzzle: Puzzle, address: str) -> SafeString:
    game = puzzle.game
    title = "" if game.hides_title else puzzle.title
    byline = puzzle.author and _("by %(author)s") % {"author": puzzle.author}
    invitation = _("Play it at %(site)s") % {"site": settings.LAMPSITE_NAME}
    return _clipping(
        _PUZZLE,
        puzzle.diagram,
        puzzle.heading,
        [_joined(date(puzzle.day, _("l j F Y")), _level(puzzle)), _joined(title, byline)],
        [str(game.display.rules_in_a_line), puzzle.full_licence, invitation, address],
    )


def answer_clipping(puzzle: Puzzle) -> SafeString:
    game = puzzle.game
    return _clipping(
        _ANSWER,
        game.display.diagram(puzzle.board, puzzle.answer),
        puzzle.heading,
        [_("Answer for %(day)s") % {"day": date(puzzle.day, _("j F Y"))}],
        [
            puzzle.title if game.hides_title else "",
            str(game.display.answer_note),
            puzzle.full_licence,
        ],
    )


def _clipping(
    format: _Format, board: Diagram, heading: str, above: Sequence[str], below: Sequence[str]
) -> SafeString:
    if format.square_for(board) < format.smallest_square:
        format = format._replace(width=2 * format.width, board_height=2 * format.board_height)
    column = _Column(format.width - 2 * _MARGIN)
    column.write([heading], format.heading, is_bold=True)
    column.write(above, format.small_print)
    column.draw(board, format.square_for(board))
    column.write(below, format.small_print)
    clipping = Diagram(format.width, column.bottom + _MARGIN, column.shapes)
    return as_svg(clipping, BLACK_AND_WHITE, title=_joined(heading, *above), unit="mm")


class _Column:
    """Text and boards, each under the last."""

    def __init__(self, width: float) -> None:
        self.width = width
        self.bottom: float = _MARGIN
        self.shapes: list[Shape] = []

    def write(self, paragraphs: Sequence[str], size: float, *, is_bold: bool = False) -> None:
        for line in (line for text in paragraphs for line in wrap(text, self.width / size)):
            middle = self.bottom + size * _LEADING / 2
            self.shapes.append(Text(_MARGIN, middle, line, size, is_bold=is_bold, is_centred=False))
            self.bottom += size * _LEADING

    def draw(self, board: Diagram, square: float) -> None:
        self.shapes += moved(board.shapes, _MARGIN, self.bottom + _GAP, square)
        self.bottom += board.height * square + 2 * _GAP


def _level(puzzle: Puzzle) -> str:
    if puzzle.par:
        return _("Par %(par)s") % {"par": puzzle.par}
    return _("Sunday level") if puzzle.level is Level.SUNDAY else puzzle.level_name


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))

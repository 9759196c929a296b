"""A tray on the page and on paper. game.js paints the same attributes and labels."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.game.diagram import (
    THIN,
    Diagram,
    Line,
    Rectangle,
    Shape,
    Text,
    Tone,
    in_square,
    moved,
    tile,
)
from puzzles.game.display import Display
from puzzles.game.squares import Cell, Scene, draw_grid
from puzzles.games.slide.engine.board import GAP, WIDTH, Board, Position

_RIM = 0.07
_UNDERLINE = Line(-0.22, 0.3, 0.22, 0.3, stroke=0.045)


class SlideDisplay(Display[Board, Position]):
    rules_in_a_line = gettext_lazy(
        "Slide tiles into the gap until each row spells its hidden word, with the gap last. "
        "An underlined tile starts in its place."
    )
    prints = False

    def draw(self, board: Board, position: Position, scene: Scene) -> SafeString:
        squares = [
            _square(letter, wanted)
            for letter, wanted in zip(position.tray, board.goal, strict=True)
        ]
        label = _(
            "Slide tray, %(rows)s rows by %(columns)s columns. "
            "Arrows slide a tile into the gap; with Shift they move between tiles."
        ) % {"rows": board.rows, "columns": WIDTH}
        return draw_grid(squares, WIDTH, scene, css_class="slide", label=label)

    def diagram(self, board: Board, position: Position) -> Diagram:
        tiles: list[Shape] = []
        for square, (letter, wanted) in enumerate(zip(position.tray, board.goal, strict=True)):
            if letter == GAP:
                continue
            face = tile(Tone.LIGHT if letter == wanted else Tone.PAPER, 0.88, THIN)
            tiles += in_square(square, WIDTH, face, Text(0, 0, letter.upper(), 0.5))
            if letter == wanted and position.tray != board.goal:
                tiles += in_square(square, WIDTH, _UNDERLINE)
        width, height = WIDTH + 2 * _RIM, board.rows + 2 * _RIM
        frame = Rectangle(0, 0, width, height, stroke=0.05)
        return Diagram(width, height, [frame, *moved(tiles, _RIM, _RIM)])


def _square(letter: str, wanted: str) -> Cell:
    """The square stays still under a finger, and the face inside it glides."""
    face = format_html('<span translate="no">{}</span>', letter.strip(GAP).upper())
    if letter == GAP:
        return Cell({"gap": ""}, [_("gap")], face)
    if letter == wanted:
        return Cell({"letter": letter, "home": ""}, [letter.upper(), _("in its place")], face)
    return Cell({"letter": letter}, [letter.upper()], face)

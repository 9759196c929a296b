"""A tray on the page and on paper. game.js paints the same attributes and labels."""

import re
import textwrap

from django.template.loader import render_to_string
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
from puzzles.games.slide.engine.clues import clues_of

_RIM = 0.07
_CLUE_LINE = 38  # characters that fit on one line, on a phone or on paper
_UNDERLINE = Line(-0.22, 0.3, 0.22, 0.3, stroke=0.045)


class SlideDisplay(Display[Board, Position]):
    rules_in_a_line = gettext_lazy(
        "Write the answer to each row’s clue, using every letter of the tray once. "
        "An underlined letter is already in its place."
    )

    def draw(self, board: Board, position: Position, scene: Scene) -> SafeString:
        squares = [
            _square(letter, wanted)
            for letter, wanted in zip(position.tray, board.goal, strict=True)
        ]
        label = _(
            "Slide tray, %(rows)s rows by %(columns)s columns. "
            "Arrows slide a tile into the gap; with Shift they move between tiles."
        ) % {"rows": board.rows, "columns": WIDTH}
        tray = draw_grid(squares, WIDTH, scene, css_class="slide", label=label)
        if scene.label:
            return tray
        kind = "long" if max(map(len, clues_of(board))) > _CLUE_LINE else "short"
        return format_html('<div data-clues="{}">{}{}</div>', kind, tray, self.draw_clues(board))

    def draw_clues(self, board: Board) -> str:
        context = {
            # Split at their blanks, which a screen reader must name.
            "clues": [re.split("_{2,}", clue) for clue in clues_of(board)],
            "has_own_clues": bool(board.own_clues),  # They may be in the site's language.
        }
        return render_to_string("slide/clues.html", context)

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

    def on_paper(self, board: Board, start: Position) -> Diagram:
        """The tray, a grid to write the words in, and the clues below both."""
        tray = self.diagram(board, start)
        grid: list[Shape] = [Text(-0.25, row + 0.5, str(row + 1), 0.4) for row in range(board.rows)]
        for square in range(len(board.goal) - 1):
            grid += in_square(square, WIDTH, tile(Tone.PAPER, stroke=THIN))
        shapes, y = [*tray.shapes, *moved(grid, WIDTH + 1, _RIM)], tray.height + 0.1
        for number, clue in enumerate(clues_of(board), 1):
            shapes.append(Text(0.15, y + 0.5, str(number), 0.36))
            for line in textwrap.wrap(clue, _CLUE_LINE):
                y += 0.5
                shapes.append(Text(0.5, y, line, 0.36, is_bold=False, is_centred=False))
        return Diagram(2 * WIDTH + 1 + _RIM, y + 0.25, shapes)


def _square(letter: str, wanted: str) -> Cell:
    """The square stays still under a finger, and the face inside it glides."""
    face = format_html('<span translate="no">{}</span>', letter.strip(GAP).upper())
    if letter == GAP:
        return Cell({"gap": ""}, [_("gap")], face)
    if letter == wanted:
        return Cell({"letter": letter, "home": ""}, [letter.upper(), _("in its place")], face)
    return Cell({"letter": letter}, [letter.upper()], face)

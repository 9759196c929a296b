"""A tray as HTML. game.js paints the same attributes and labels."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from puzzles.game.squares import Scene, Square, draw_grid
from puzzles.games.slide.engine.board import GAP, WIDTH, Board, Tray


def draw(board: Board, tray: Tray, scene: Scene) -> SafeString:
    squares = [_square(letter, wanted) for letter, wanted in zip(tray, board.goal, strict=True)]
    label = _(
        "Slide tray, %(rows)s rows by %(columns)s columns. "
        "Arrows slide a tile into the gap; with Shift they move between tiles."
    ) % {"rows": board.rows, "columns": WIDTH}
    return draw_grid(squares, WIDTH, scene, css_class="slide", label=label)


def _square(letter: str, wanted: str) -> Square:
    """The square stays still under a finger, and the face inside it glides."""
    face = format_html('<span translate="no">{}</span>', letter.strip(GAP).upper())
    if letter == GAP:
        return Square({"gap": ""}, [_("gap")], face)
    if letter == wanted:
        return Square({"letter": letter, "home": ""}, [letter.upper(), _("in its place")], face)
    return Square({"letter": letter}, [letter.upper()], face)

"""Lights as HTML, and in words."""

from dataclasses import dataclass
from typing import Literal

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lightsout.engine.pattern import Pattern
from puzzles.game.squares import Scene, Square, draw_grid

Outline = Literal["press", "quiet"]


@dataclass(frozen=True)
class Drawing:
    """Lights, with some cells outlined as presses to make or as a quiet pattern."""

    lights: Pattern
    outlined: Pattern | None = None
    outline: Outline = "press"

    def draw(self, scene: Scene, label: str = "", cells: slice = slice(None)) -> SafeString:
        squares = self._squares()[cells]
        return draw_grid(squares, self.lights.size, scene, css_class="switch", label=label)

    def picture(self) -> SafeString:
        return self.draw(Scene(label=self.description))

    def top_row(self) -> SafeString:
        return self.draw(Scene(label=self.description), cells=slice(self.lights.size))

    def bottom_row(self) -> SafeString:
        return self.draw(Scene(label=self.description), cells=slice(-self.lights.size, None))

    @property
    def description(self) -> str:
        parts = {"size": self.lights.size, "lit": in_words(self.lights)}
        if not self.outlined:
            return _("A %(size)s by %(size)s board. Lit: %(lit)s.") % parts
        sentence = _("A %(size)s by %(size)s board. Lit: %(lit)s. Outlined: %(outlined)s.")
        return sentence % {**parts, "outlined": in_words(self.outlined)}

    def _squares(self) -> list[Square]:
        on, off = Square({"on": "true"}, [_("on")]), Square({"on": "false"}, [_("off")])
        squares = [on if cell in self.lights else off for cell in range(self.lights.size**2)]
        for cell in self.outlined or ():
            data, words = squares[cell].data, squares[cell].words
            said = _("press here") if self.outline == "press" else _("in the quiet pattern")
            squares[cell] = Square({**data, "outline": self.outline}, [*words, said])
        return squares


def in_words(cells: Pattern) -> str:
    """Such as "row 1, column 2; row 3, columns 1, 4"."""
    if cells == Pattern.full(cells.size):
        return _("every cell")
    columns: dict[int, list[str]] = {}
    for row, column in map(cells.place, cells):
        columns.setdefault(row, []).append(str(column))
    rows = [
        ngettext("row %(row)s, column %(columns)s", "row %(row)s, columns %(columns)s", len(found))
        % {"row": row, "columns": ", ".join(found)}
        for row, found in columns.items()
    ]
    return "; ".join(rows) or _("none")

"""Lights on the page, on paper and in words."""

from dataclasses import dataclass, replace
from math import cos, sin, tau
from typing import Literal

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from lightsout.engine.pattern import Pattern
from lightsout.play import Round
from puzzles.game.diagram import (
    THIN,
    Circle,
    Diagram,
    Line,
    Shape,
    Tone,
    in_square,
    tile,
)
from puzzles.game.display import Display
from puzzles.game.replies import add_look
from puzzles.game.squares import Cell, Scene, draw_grid

Outline = Literal["press", "quiet"]

_RAYS = [(cos(eighth * tau / 8), sin(eighth * tau / 8)) for eighth in range(8)]
_ON: tuple[Shape, ...] = (
    tile(Tone.LIGHT, 0.9, THIN),
    Circle(0, 0, 0.14, Tone.PAPER, THIN),
    *(Line(0.22 * x, 0.22 * y, 0.32 * x, 0.32 * y) for x, y in _RAYS),
)
_OFF: tuple[Shape, ...] = (tile(Tone.INK, 0.9, THIN),)
_PRESS = Circle(0, 0, 0.2, Tone.PAPER, THIN)


@dataclass(frozen=True)
class OutlinedLights:
    """Lights, with some cells outlined as presses to make or as a quiet pattern."""

    lights: Pattern
    outlined: Pattern | None = None
    outline: Outline = "press"

    def draw(self, scene: Scene, label: str = "", cells: slice = slice(None)) -> SafeString:
        squares = self._squares()[cells]
        return draw_grid(squares, self.lights.size, scene, css_class="switch", label=label)

    def still(self) -> SafeString:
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

    def _squares(self) -> list[Cell]:
        on, off = Cell({"on": "true"}, [_("on")]), Cell({"on": "false"}, [_("off")])
        squares = [on if cell in self.lights else off for cell in range(self.lights.size**2)]
        for cell in self.outlined or ():
            data, words = squares[cell].data, squares[cell].spoken
            said = _("press here") if self.outline == "press" else _("in the quiet pattern")
            squares[cell] = Cell({**data, "outline": self.outline}, [*words, said])
        return squares


class SwitchDisplay(Display[Pattern, Round]):
    rules_in_a_line = gettext_lazy(
        "Turn every light off, in as few presses as you can. A press flips a cell and its "
        "neighbours above, below, left and right."
    )
    answer_note = gettext_lazy("Press each dot, in any order.")

    def draw(self, board: Pattern, position: Round, scene: Scene) -> SafeString:
        label = _("Light Switch board, %(size)s by %(size)s. Arrows move; Space presses.")
        if scene.label and not position.lights:  # A dark board alone says nothing of its answer.
            scene = replace(scene, looks=add_look({}, position.pressed, outline="press"))
        return OutlinedLights(position.lights).draw(scene, label % {"size": board.size})

    def diagram(self, board: Pattern, position: Round) -> Diagram:
        size = position.start.size
        shapes: list[Shape] = []
        for cell in range(size * size):
            shapes += in_square(cell, size, *(_ON if cell in position.lights else _OFF))
            if cell in position.pressed:
                shapes += in_square(cell, size, _PRESS)
        return Diagram(size, size, shapes)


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

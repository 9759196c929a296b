"""A board as the templates draw it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from lightsout.engine.pattern import Cell, Pattern, flipped_by

Outline = Literal["press", "quiet"]


class DrawnCell(NamedTuple):
    cell: Cell
    row: int
    column: int
    on: bool
    outline: Outline | None


@dataclass(frozen=True)
class Drawing:
    """Lights, with some cells outlined as presses to make or as a quiet pattern."""

    lights: Pattern
    outlined: Pattern | None = None
    outline: Outline = "press"

    @property
    def rows(self) -> list[list[DrawnCell]]:
        size = self.lights.size
        return [[self._draw(row * size + column) for column in range(size)] for row in range(size)]

    @property
    def flips(self) -> list[list[Cell]]:
        """What each press flips, so that the page can show it without knowing the rules."""
        return [list(flipped) for flipped in flipped_by(self.lights.size)]

    @property
    def description(self) -> str:
        """The picture in words."""
        size = self.lights.size
        text = f"A {size} by {size} board. Lit: {in_words(self.lights)}."
        return f"{text} Outlined: {in_words(self.outlined)}." if self.outlined else text

    def _draw(self, cell: Cell) -> DrawnCell:
        outline = self.outline if self.outlined and cell in self.outlined else None
        return DrawnCell(cell, *self.lights.place(cell), cell in self.lights, outline)


def in_words(cells: Pattern) -> str:
    """Such as "row 1, column 2; row 3, columns 1, 4"."""
    if cells == Pattern.full(cells.size):
        return "every cell"
    columns: dict[int, list[str]] = {}
    for row, column in map(cells.place, cells):
        columns.setdefault(row, []).append(str(column))
    rows = [
        f"row {row}, column{'s' if len(found) > 1 else ''} {', '.join(found)}"
        for row, found in columns.items()
    ]
    return "; ".join(rows) or "none"

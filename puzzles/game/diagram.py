"""A position as plain shapes and text, for images and for paper. puzzles.printing renders it.

A board's unit is one square, counted from the top left. Later shapes cover earlier ones.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

THIN, THICK = 0.03, 0.09  # Strokes.


class Tone(Enum):
    """In black and white, FAINT is INK and LIGHT is PAPER, so neither may be the only signal."""

    INK = auto()
    FAINT = auto()
    PAPER = auto()
    LIGHT = auto()


class Rectangle(NamedTuple):
    x: float
    y: float
    width: float = 1
    height: float = 1
    fill: Tone | None = None
    stroke: float = 0  # The width of an outline in ink.


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    fill: Tone | None = None
    stroke: float = 0


class Line(NamedTuple):
    x: float
    y: float
    to_x: float
    to_y: float
    stroke: float = THIN
    tone: Tone = Tone.INK


class Text(NamedTuple):
    """`y` is halfway up a capital. A board keeps to ASCII, which is all that a PNG's font has."""

    x: float
    y: float
    text: str
    size: float = 0.6
    tone: Tone = Tone.INK
    is_bold: bool = True
    is_centred: bool = True  # Otherwise it begins at `x`.

    @property
    def baseline(self) -> float:
        return self.y + 0.36 * self.size


Shape = Rectangle | Circle | Line | Text


class Diagram(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]


def moved(shapes: Iterable[Shape], x: float, y: float, scale: float = 1) -> Iterator[Shape]:
    """Scaled, and then with their origin at `x` and `y`."""
    for shape in shapes:
        at = x + shape.x * scale, y + shape.y * scale
        match shape:
            case Rectangle(_, _, width, height, fill, stroke):
                yield Rectangle(*at, width * scale, height * scale, fill, stroke * scale)
            case Circle(_, _, radius, fill, stroke):
                yield Circle(*at, radius * scale, fill, stroke * scale)
            case Line(_, _, to_x, to_y, stroke, tone):
                yield Line(*at, x + to_x * scale, y + to_y * scale, stroke * scale, tone)
            case Text():
                yield shape._replace(x=at[0], y=at[1], size=shape.size * scale)


def in_square(square: int, columns: int, *shapes: Shape) -> Iterator[Shape]:
    """Shapes around the middle of a square, which is counted in reading order from 0."""
    row, column = divmod(square, columns)
    return moved(shapes, column + 0.5, row + 0.5)


def tile(fill: Tone, side: float = 1, stroke: float = 0) -> Rectangle:
    """A square around the origin, for `in_square`."""
    return Rectangle(-side / 2, -side / 2, side, side, fill, stroke)


def ruled_grid(rows: int, columns: int, shapes: Sequence[Shape]) -> Diagram:
    """Shapes on squared paper, in a frame."""
    return Diagram(
        columns,
        rows,
        [
            Rectangle(0, 0, columns, rows, Tone.PAPER),
            *(Line(0, y, columns, y, tone=Tone.FAINT) for y in range(1, rows)),
            *(Line(x, 0, x, rows, tone=Tone.FAINT) for x in range(1, columns)),
            *shapes,
            Rectangle(0, 0, columns, rows, stroke=THICK),
        ],
    )

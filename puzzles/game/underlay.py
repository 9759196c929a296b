"""Rectangles and lines under a board's squares. play/underlay.js draws them the same way."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from puzzles.game.replies import Looks

SIDE = 100  # A square, in the drawing's units.


class Shape(NamedTuple):
    """From the middle of the `first` square to that of the `last`, with a `margin` all round.

    With no margin it is a line.
    """

    first: int
    last: int
    margin: int
    look: str  # Its class.


def add_shapes(looks: Looks, shapes: Iterable[Shape]) -> Looks:
    """A hint's shapes travel in the looks of their first squares."""
    for first, *rest in shapes:
        look = looks.setdefault(first, {})
        look["shapes"] = f"{look.get('shapes', '')} {','.join(map(str, rest))}".strip()
    return looks


def shapes_in(looks: Looks) -> list[Shape]:
    return [
        Shape(first, int(last), int(margin), name)
        for first in sorted(looks)
        for last, margin, name in (one.split(",") for one in looks[first].get("shapes", "").split())
    ]


def draw_shapes(shapes: Iterable[Shape], rows: int, columns: int) -> SafeString:
    return format_html(
        '<svg class="shapes" viewBox="0 0 {} {}" aria-hidden="true">'
        '<path d="{}"></path><g>{}</g></svg>',
        SIDE * columns,
        SIDE * rows,
        "".join(f"M0 {SIDE * row}H{SIDE * columns}" for row in range(1, rows))
        + "".join(f"M{SIDE * column} 0V{SIDE * rows}" for column in range(1, columns)),
        format_html_join("", "{}", ((_element(shape, columns),) for shape in shapes)),
    )


def _element(shape: Shape, columns: int) -> SafeString:
    y1, x1, y2, x2 = (SIDE * n + SIDE // 2 for end in shape[:2] for n in divmod(end, columns))
    if not (margin := shape.margin):
        line = '<line class="{}" x1="{}" y1="{}" x2="{}" y2="{}"></line>'
        return format_html(line, shape.look, x1, y1, x2, y2)
    rectangle = '<rect class="{}" x="{}" y="{}" width="{}" height="{}" rx="10"></rect>'
    width, height = x2 - x1 + 2 * margin, y2 - y1 + 2 * margin
    return format_html(rectangle, shape.look, x1 - margin, y1 - margin, width, height)

"""Boards of squares as HTML. play/grid.js keeps attributes and labels in the same form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from django.forms.utils import flatatt
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from puzzles.game.replies import Looks, PositionError

_HINT_WORDS = {
    "target": gettext_noop("hint target"),
    "cause": gettext_noop("hint cause"),
    "conflict": gettext_noop("hint conflict"),
    "mistake": gettext_noop("hint mistake"),
    "nudge": gettext_noop("look here"),
}


@dataclass(frozen=True)
class Scene:
    """How a board is to be drawn. With a `label` it is a picture; without one it is played."""

    looks: Looks = field(default_factory=dict)
    label: str = ""
    form: Mapping[str, Any] = field(default_factory=dict)  # The plain form that led here.


class Cell(NamedTuple):
    """A square, as it is drawn."""

    data: Mapping[str, str]  # Its `data-` attributes.
    spoken: Sequence[str]  # What a screen reader says of it, after its place.
    text: str = ""
    is_button: bool = True


def draw_grid(
    squares: Sequence[Cell],
    columns: int,
    scene: Scene,
    *,
    css_class: str,
    label: str,
    beneath: str = "",
) -> SafeString:
    """Each square that is a button submits its place, so the same markup plays without scripts."""
    drawn = [
        _draw_square(square, divmod(index, columns), scene.looks.get(index, {}), scene)
        for index, square in enumerate(squares)
    ]
    opening = "<div>" if scene.label else '<div role="row">'
    rows = ("".join(drawn[start : start + columns]) for start in range(0, len(drawn), columns))
    return format_html(
        '<div class="board {}" role="{}" aria-label="{}" data-rows="{}" data-columns="{}">{}</div>',
        css_class,
        "img" if scene.label else "grid",
        scene.label or label,
        len(drawn) // columns,
        columns,
        conditional_escape(beneath) + mark_safe("".join(f"{opening}{row}</div>" for row in rows)),
    )


def square_in(form: Mapping[str, Any], rows: int, columns: int) -> int:
    """The square of `draw_grid` that was pressed, counted in reading order from 0."""
    for square in range(rows * columns):
        if form.get("square") == f"{square // columns + 1},{square % columns + 1}":
            return square
    raise PositionError(_("The form names no square of this board, and no known action."))


def _draw_square(square: Cell, at: tuple[int, int], look: dict[str, str], scene: Scene) -> str:
    attributes: dict[str, str | int] = {
        f"data-{name}": value for name, value in {**square.data, **look}.items()
    }
    if scene.label:
        return _element("span", tuple(attributes.items()), square.text)
    row, column = at[0] + 1, at[1] + 1
    words = [*square.spoken, _(_HINT_WORDS[look["hint"]])] if "hint" in look else square.spoken
    label = _("Row %(row)s, column %(column)s: %(state)s") % {
        "row": row,
        "column": column,
        "state": ", ".join(words),
    }
    attributes |= {"role": "gridcell", "data-row": row, "data-col": column, "aria-label": label}
    if square.is_button:
        place = f"{row},{column}"
        attributes |= {"name": "square", "value": place}
        attributes["autofocus"] = scene.form.get("square") == place
    tag = "button" if square.is_button else "span"
    return _element(tag, tuple(attributes.items()), square.text)


@lru_cache(maxsize=2048)
def _element(tag: str, attributes: tuple[tuple[str, str | int], ...], text: str) -> str:
    return format_html("<{}{}>{}</{}>", tag, flatatt(dict(attributes)), text, tag)

"""Boxes as text, puzz.link's Shikaku and Tatham's Rectangles."""

from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats.number_grids import LONGEST_SIDE, NumberGridFormats

FORMATS = NumberGridFormats(
    largest=LONGEST_SIDE**2,
    advice=_("Write a number from 1, or . for none, with spaces between the squares."),
    link_title="Shikaku",
    link_names=("shikaku",),
    id_title="Rectangles",
    id_page="rect",
    id_parameters=r"(e[0-9.]+)?a?",
)

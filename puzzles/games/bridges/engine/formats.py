"""Bridges as text, puzz.link's Hashi and Tatham's Bridges."""

from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats.number_grids import NumberGridFormats
from puzzles.games.bridges.engine.board import LARGEST_NUMBER

FORMATS = NumberGridFormats(
    largest=LARGEST_NUMBER,
    advice=_("Write 1 to 8 for an island, or . for water."),
    link_title="Hashi",
    link_names=("hashi", "hashikake", "bridges"),
    id_title="Bridges",
    id_page="bridges",
    # Any other `m` is another limit on the bridges between two islands.
    id_parameters=r"(i[0-9]+)?(e[0-9]+)?m2(d[0-9])?",
    id_suffix="m2",
)

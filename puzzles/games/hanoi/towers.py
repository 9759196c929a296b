"""The classic tower: as free play, and in the guide."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from puzzles.engine.board import BoardError
from puzzles.game.free_play import SizeField
from puzzles.game.interface import Guide, Lesson
from puzzles.games.hanoi.engine.board import MOST_DISCS, Board
from puzzles.games.hanoi.engine.search import fewest_moves
from puzzles.games.hanoi.notation import HanoiNotation

SIZES = range(3, MOST_DISCS[3] + 1)
_FIRST = Board.tower(4, 3)


def deal(query: Mapping[str, Any]) -> Board:
    """What the query leaves open is as on the board before, as far as the two go together."""
    before = HanoiNotation().decode(query["unlike"]) if query.get("unlike") else _FIRST
    asked = query.get("pegs")
    if asked not in (None, "", "3", "4"):
        raise BoardError(_("Choose 3 or 4 pegs."))
    pegs = int(asked or before.pegs)
    sizes = range(SIZES[0], MOST_DISCS[pegs] + 1)
    try:
        size = SizeField(sizes if asked else SIZES).clean(query.get("size"))
    except ValidationError as error:
        raise BoardError(error.messages[0]) from error
    size = size or min(max(before.size, sizes[0]), sizes[-1])
    return Board.tower(size, pegs if size in sizes else 3)


@cache
def _figures() -> dict[str, object]:
    rows = [
        (discs, *(fewest_moves(Board.tower(discs, pegs)) for pegs in MOST_DISCS))
        for discs in range(1, min(MOST_DISCS.values()) + 1)
    ]
    return {"towers": rows}


# None is of a daily's kind, so the guide spoils none.
GUIDE = Guide(
    {
        "two": Lesson("21/-/- -/-/21"),
        "three": Lesson("321/-/- -/-/321"),
        "four": Lesson("4321/-/- -/-/4321", "4/321/-:7"),
        "scattered": Lesson("31/-/2 2/1/3"),
        "example": Lesson("3/21/- 21/3/-"),
        "spare_peg": Lesson("4321/-/-/- -/-/-/4321"),
    },
    context=_figures,
)

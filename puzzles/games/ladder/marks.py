"""A ladder's marks are its words, from the start: `cold,cord,card`."""

from django.utils.translation import gettext as _

from puzzles.game.replies import PositionError
from puzzles.games.ladder.engine.board import Board, Ladder, refusal


def write_marks(ladder: Ladder) -> str:
    return ",".join(ladder)


def read_marks(board: Board, marks: str) -> Ladder:
    first, *words = marks.split(",")
    if first != board.start:
        raise PositionError(_("The ladder does not begin with this puzzle’s start."))
    ladder: Ladder = (first,)
    for word in words:
        if ladder[-1] == board.goal or refusal(ladder, word):
            problem = _("Step %(number)s of the ladder breaks the rules.")
            raise PositionError(problem % {"number": len(ladder)})
        ladder += (word,)
    return ladder

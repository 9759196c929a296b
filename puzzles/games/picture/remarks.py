"""What Picture says about a player's own marks."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.game.logic_game import Nudge
from puzzles.game.replies import Reply
from puzzles.games.picture.engine.board import Board, Position, members
from puzzles.games.picture.engine.play import Standing, assess, wrong_marks
from puzzles.logic.remarks import with_more_clashes


def describe(board: Board, position: Position) -> Reply:
    standing = assess(board, position)
    if standing.solved:
        return Reply(_("Solved! Every row and column has its runs."), solved=True)
    return Reply(clashes(standing))


def clashes(standing: Standing) -> str:
    """Names the first line that clashes, and counts the rest."""
    if not standing.clashing:
        return ""
    first = standing.clashing[0]
    sentence = (
        _("The clue “%(clue)s” no longer fits in row %(line)s.")
        if first.kind == "row"
        else _("The clue “%(clue)s” no longer fits in column %(line)s.")
    ) % {"line": first.number, "clue": first.spelt}
    return with_more_clashes([sentence], len(standing.clashing))


def count_wrong(position: Position, answer: Position) -> str:
    count = sum(squares.bit_count() for squares in wrong_marks(position, answer.filled))
    if not count:
        return _("No wrong squares so far.")
    sentence = ngettext(
        "%(count)s square is wrongly filled or crossed out.",
        "%(count)s squares are wrongly filled or crossed out.",
        count,
    )
    return sentence % {"count": count}


def mistake(board: Board, position: Position, answer: Position) -> Nudge[Position] | None:
    wrong = wrong_marks(position, answer.filled)
    square = next(members(wrong.filled | wrong.crossed), None)
    if square is None:
        return None
    sentence = (
        _("Row %(row)s, column %(column)s should not be filled, so clear it before you go on.")
        if wrong.filled >> square & 1
        else _(
            "The cross in row %(row)s, column %(column)s is wrong, so clear it before you go on."
        )
    )
    without = Position(*(squares & ~(1 << square) for squares in position))
    return Nudge(sentence % _place(board, square), {square: {"hint": "mistake"}}, without)


def reveal(board: Board, position: Position, answer: Position) -> Nudge[Position]:
    square = next(members(answer.filled & ~position.filled))
    sentence = _(
        "The solver finds no step here, but the answer fills row %(row)s, column %(column)s."
    )
    looks = {square: {"hint": "target", "ghost": "filled"}}
    filled = position._replace(filled=position.filled | 1 << square)
    return Nudge(sentence % _place(board, square), looks, filled)


def _place(board: Board, square: int) -> dict[str, int]:
    return dict(zip(("row", "column"), board.place(square), strict=True))

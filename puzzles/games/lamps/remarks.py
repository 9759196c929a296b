"""What Lamps says about a player's own marks."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.game.logic_game import Nudge
from puzzles.game.replies import Reply
from puzzles.games.lamps.engine.board import Board, Position, squares_in
from puzzles.games.lamps.engine.play import Standing, assess, wrong_marks
from puzzles.games.lamps.marks import place_of
from puzzles.logic.remarks import with_more_clashes


def describe(board: Board, position: Position) -> Reply:
    standing = assess(board, position.lamps)
    if standing.solved:
        return Reply(_("Solved! Every square is lit."), solved=True)
    if standing.has_clash:
        return Reply(clashes(board, standing))
    if standing.lit == board.white:
        wall = next(wall for wall in board.numbers if wall not in standing.satisfied_walls)
        sentence = _(
            "Every square is lit, but the %(number)s in row %(row)s, column %(column)s "
            "is short of lamps."
        )
        return Reply(sentence % place_of(board, wall))
    return Reply()


def clashes(board: Board, standing: Standing) -> str:
    """Names the first clash of each kind, and counts the rest."""
    named = []
    for first, second in standing.facing_lamps[:1]:
        place = place_of(board, first)
        if place["row"] == place_of(board, second)["row"]:
            named.append(_("Two lamps light each other in row %(row)s.") % place)
        else:
            named.append(_("Two lamps light each other in column %(column)s.") % place)
    for wall in standing.overfull_walls[:1]:
        sentence = _("Too many lamps touch the %(number)s in row %(row)s, column %(column)s.")
        named.append(sentence % place_of(board, wall))
    return with_more_clashes(named, len(standing.facing_lamps) + len(standing.overfull_walls))


def count_wrong(position: Position, answer: Position) -> str:
    wrong = wrong_marks(position, answer.lamps)
    if not wrong:
        return _("No wrong lamps or dots so far.")
    lamps, dots = (wrong & position.lamps).bit_count(), (wrong & position.dots).bit_count()
    return _("You have %(lamps)s and %(dots)s.") % {
        "lamps": ngettext("%(count)s wrong lamp", "%(count)s wrong lamps", lamps)
        % {"count": lamps},
        "dots": ngettext("%(count)s wrong dot", "%(count)s wrong dots", dots) % {"count": dots},
    }


def mistake(board: Board, position: Position, answer: Position) -> Nudge[Position] | None:
    square = next(squares_in(wrong_marks(position, answer.lamps)), None)
    if square is None:
        return None
    wrong = 1 << square
    sentence = (
        _("The lamp in row %(row)s, column %(column)s is wrong, so take it away before you go on.")
        if position.lamps & wrong
        else _(
            "The dot in row %(row)s, column %(column)s is wrong, so take it away before you go on."
        )
    )
    without = Position(position.lamps & ~wrong, position.dots & ~wrong)
    return Nudge(sentence % place_of(board, square), {square: {"hint": "mistake"}}, without)


def reveal(board: Board, position: Position, answer: Position) -> Nudge[Position]:
    square = next(squares_in(answer.lamps & ~position.lamps))
    sentence = _(
        "The solver finds no step here, but the answer has a lamp in row %(row)s, "
        "column %(column)s."
    )
    with_lamp = Position(position.lamps | 1 << square, position.dots)
    return Nudge(sentence % place_of(board, square), {square: {"hint": "target"}}, with_lamp)

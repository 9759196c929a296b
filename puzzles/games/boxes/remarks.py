"""What Boxes says about a player's own boxes."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.game.logic_game import Nudge
from puzzles.game.replies import Reply
from puzzles.games.boxes.drawing import outline
from puzzles.games.boxes.engine.board import Board, Box, Position
from puzzles.games.boxes.engine.play import clashes, is_solved, numbers_in
from puzzles.logic.remarks import with_more_clashes


def describe(board: Board, position: Position) -> Reply:
    if is_solved(board, position):
        return Reply(_("Solved! Every number has its box."), solved=True)
    return Reply(name_clashes(board, position))


def name_clashes(board: Board, position: Position) -> str:
    """Names the first clash, and counts the rest."""
    clashing = [box for box in position if clashes(board, box)]
    named = [_name_clash(board, box) for box in sorted(clashing)[:1]]
    return with_more_clashes(named, len(clashing))


def count_wrong(position: Position, answer: Position) -> str:
    wrong = len(position - answer)
    if not wrong:
        return _("No wrong boxes so far.")
    sentence = ngettext("You have %(count)s wrong box.", "You have %(count)s wrong boxes.", wrong)
    return sentence % {"count": wrong}


def mistake(board: Board, position: Position, answer: Position) -> Nudge[Position] | None:
    box = min(position - answer, default=None)
    if box is None:
        return None
    sentence = _(
        "The box that starts in row %(top)s, column %(left)s is wrong, "
        "so take it away before you go on."
    )
    return Nudge(sentence % box.parts(), outline(board, box, "mistake"), position - {box})


def reveal(board: Board, position: Position, answer: Position) -> Nudge[Position]:
    box = min(answer - position)
    sentence = _(
        "The solver finds no step here, but the answer has a box from row %(top)s, "
        "column %(left)s to row %(bottom)s, column %(right)s."
    )
    return Nudge(sentence % box.parts(), outline(board, box, "target"), position | {box})


def _name_clash(board: Board, box: Box) -> str:
    numbers = numbers_in(board, box)
    if len(numbers) == 1:
        sentence = ngettext(
            "The %(number)s in row %(row)s, column %(column)s is in a box of %(area)s square.",
            "The %(number)s in row %(row)s, column %(column)s is in a box of %(area)s squares.",
            box.area,
        )
        return sentence % (board.parts(numbers[0]) | {"area": box.area})
    sentence = (
        _("The box that starts in row %(top)s, column %(left)s holds more than one number.")
        if numbers
        else _("The box that starts in row %(top)s, column %(left)s holds no number.")
    )
    return sentence % box.parts()

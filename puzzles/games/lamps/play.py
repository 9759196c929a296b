"""Lamps as a player meets it."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.engine.bits import members
from puzzles.engine.deduction.steps import Mark
from puzzles.engine.grids import Square
from puzzles.game.play import Constraints, Form, about_clashes
from puzzles.game.replies import PositionError, Reply
from puzzles.game.squares import square_in
from puzzles.game.two_marks import TwoMarkPlay
from puzzles.games.lamps.engine.board import LAMP, WHITE, Board, Position, Standing, assess


class LampsPlay(TwoMarkPlay[Board, Position]):
    new_position = Position
    mark_names = ("dot", "lamp")

    def read(self, board: Board, marks: str) -> Position:
        position = super().read(board, marks)
        for square in members((position.lamps | position.dots) & ~board.white):
            raise _on_a_wall(board, square)
        return position

    def move(self, board: Board, position: Position, form: Form) -> Position:
        """An empty square takes a lamp, a lamp becomes a dot, and a dot goes."""
        square = square_in(form, board.height, board.width)
        if board.symbols[square] != WHITE:
            raise _on_a_wall(board, square)
        lamps, dots, here = *position, 1 << square
        return Position(lamps ^ here & ~dots, dots & ~here | lamps & here)

    def constraints(self, board: Board) -> Constraints:
        runs = [run for run in board.runs if len(run) > 1]
        white = list(members(board.white))
        return {
            "runs": [{"kind": "sum", "of": run, "least": 0, "most": 1} for run in runs],
            "numbers": [
                {"kind": "sum", "of": list(members(board.sides[wall]))}
                | {"least": number, "most": number, "at": wall}
                for wall, number in board.numbers.items()
            ],
            "light": [{"kind": "covered", "of": white, "groups": runs}],
        }

    def describe(self, board: Board, position: Position) -> Reply:
        standing = assess(board, position.lamps)
        if standing.solved:
            return Reply(_("Solved! Every square is lit."), solved=True)
        if standing.facing_lamps or standing.overfull_walls:
            return _clashes(board, standing)
        if standing.lit == board.white:
            wall = next(wall for wall in board.numbers if wall not in standing.satisfied_walls)
            sentence = _(
                "Every square is lit, but the %(number)s in row %(row)s, column %(column)s "
                "is short of lamps."
            )
            return Reply(sentence % board.parts(wall))
        return Reply()

    def count_wrong(self, wrong: Sequence[Mark]) -> str:
        if not wrong:
            return _("No wrong lamps or dots so far.")
        lamps = sum(mark.value == LAMP for mark in wrong)
        dots = len(wrong) - lamps
        return _("You have %(lamps)s and %(dots)s.") % {
            "lamps": ngettext("%(count)s wrong lamp", "%(count)s wrong lamps", lamps)
            % {"count": lamps},
            "dots": ngettext("%(count)s wrong dot", "%(count)s wrong dots", dots) % {"count": dots},
        }


def _clashes(board: Board, standing: Standing) -> Reply:
    """Names the first clash of each kind, and counts the rest."""
    named = []
    for first, second in standing.facing_lamps[:1]:
        place = board.parts(first)
        if place["row"] == board.parts(second)["row"]:
            named.append(_("Two lamps light each other in row %(row)s.") % place)
        else:
            named.append(_("Two lamps light each other in column %(column)s.") % place)
    for wall in standing.overfull_walls[:1]:
        sentence = _("Too many lamps touch the %(number)s in row %(row)s, column %(column)s.")
        named.append(sentence % board.parts(wall))
    return about_clashes(named, len(standing.facing_lamps) + len(standing.overfull_walls))


def _on_a_wall(board: Board, square: Square) -> PositionError:
    sentence = _("Row %(row)s, column %(column)s is a wall, so it cannot take a mark.")
    return PositionError(sentence % board.parts(square))

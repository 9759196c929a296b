"""Hanoi as a player meets it. Its marks are the layout and the count of moves: `2/1/-:1`."""

import re
from contextlib import suppress

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.engine.board import BoardError
from puzzles.game.play import Constraints, Form, Play
from puzzles.game.replies import MoveRefusedError, PositionError, Reply
from puzzles.games.hanoi.engine.board import Board, Move, Position, top_of
from puzzles.games.hanoi.engine.formats import layout_of
from puzzles.games.hanoi.wording import describe_pegs


class HanoiPlay(Play[Board, Position]):
    def start(self, board: Board) -> Position:
        return Position(board.start)

    def write(self, board: Board, position: Position) -> str:
        return f"{board.spell(position.layout)}:{position.moves}"

    def read(self, board: Board, marks: str) -> Position:
        text, _colon, moves = marks.partition(":")
        with suppress(BoardError):
            layout = layout_of(text)
            fits = (len(layout), text.count("/") + 1) == (board.size, board.pegs)
            if fits and re.fullmatch("[0-9]{1,6}", moves):
                return Position(layout, int(moves))
        raise PositionError(_("The position is not this board’s discs and a count of moves."))

    def move(self, board: Board, position: Position, form: Form) -> Position:
        if not (pegs := pegs_in(form, board)):
            raise PositionError(_("The form names no peg of this board, and no known action."))
        if not (disc := top_of(position.layout, pegs[0])):
            raise MoveRefusedError(_("That peg has no disc to lift."))
        if len(pegs) == 1:
            raise MoveRefusedError(_("Now choose a peg for the %(disc)s.") % {"disc": disc})
        source, target = pegs
        if source == target:
            return position
        if (below := top_of(position.layout, target)) and below < disc:
            refusal = _("The %(disc)s cannot go on the smaller %(below)s.")
            raise MoveRefusedError(refusal % {"disc": disc, "below": below})
        return Position(Move(disc, source, target).made_on(position.layout), position.moves + 1)

    def count_moves(self, position: Position) -> int:
        return position.moves

    def constraints(self, board: Board) -> Constraints:
        return {
            "homes": [{"kind": "equal", "at": at, "to": to} for at, to in enumerate(board.goal)]
        }

    def describe(self, board: Board, position: Position) -> Reply:
        if position.layout != board.goal:
            return Reply(" ".join(describe_pegs(board, position.layout)), spoken=True)
        sentence = ngettext(
            "Every disc is in its place, in %(count)s move.",
            "Every disc is in its place, in %(count)s moves.",
            position.moves,
        )
        return Reply(sentence % {"count": position.moves}, solved=True)


def pegs_in(form: Form, board: Board) -> list[int]:
    """A plain form takes two presses for a move: it sends `1` to lift, and then `13` to drop."""
    value = str(form.get("peg", ""))
    return (
        [int(peg) - 1 for peg in value] if re.fullmatch(f"[1-{board.pegs}]{{1,2}}", value) else []
    )

"""Slide as a player meets it.

Its marks are the tray, the count of moves and any trail of tiles: `calmtub.doge:1:m`.
"""

import re

from django.utils.translation import gettext as _

from puzzles.engine.words.vocabulary import accepted
from puzzles.game.play import Constraints, Form, Play
from puzzles.game.replies import MoveRefusedError, PositionError, Reply
from puzzles.game.squares import square_in
from puzzles.games.slide.engine.board import (
    GAP,
    LONGEST_TRAIL,
    WIDTH,
    Board,
    Position,
    push,
    rows_of,
    solvable,
)

_MARKS = re.compile(rf"([a-z.]+):([0-9]{{1,6}})(?::([a-z]{{1,{LONGEST_TRAIL}}}))?")


class SlidePlay(Play[Board, Position]):
    def start(self, board: Board) -> Position:
        return Position(board.start)

    def write(self, board: Board, position: Position) -> str:
        return f"{position.tray}:{position.slides}:{position.trail}".rstrip(":")

    def read(self, board: Board, marks: str) -> Position:
        found = _MARKS.fullmatch(marks)
        tray, slides, trail = found.groups("") if found else ("", "", "")
        if sorted(tray) != sorted(board.goal) or len(trail) > int(slides):
            raise PositionError(_("The position is not this tray’s tiles and a count of slides."))
        if not solvable(tray, board.start):
            raise PositionError(_("No slides lead from the start to this position."))
        return Position(tray, int(slides), trail)

    def move(self, board: Board, position: Position, form: Form) -> Position:
        if pushed := push(position, square_in(form, board.rows, WIDTH), board.goal):
            return pushed
        raise MoveRefusedError(_("Only a tile in the gap’s row or column can slide."))

    def count_moves(self, position: Position) -> int:
        return position.slides

    def most_moves(self, par: int) -> int:
        """Nobody finds a shortest way of 25 slides by eye."""
        return par + par // 2

    def constraints(self, board: Board) -> Constraints:
        homes = enumerate(board.goal)
        return {"homes": [{"kind": "equal", "at": at, "to": letter} for at, letter in homes]}

    def describe(self, board: Board, position: Position) -> Reply:
        if position.tray == board.goal:
            return Reply(_("Solved: the words are %(words)s.") % words_of(board), solved=True)
        if all(accepted(row.strip(GAP)) for row in rows_of(position.tray)):
            return Reply(
                _("These rows are words, but not the hidden answer. Unlit tiles are out of place.")
            )
        return Reply()


def words_of(board: Board) -> dict[str, str]:
    return {"words": ", ".join(board.words).upper()}

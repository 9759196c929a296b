"""Picture as a player meets it."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.engine.deduction.steps import Mark
from puzzles.game.play import Constraints, Form, about_clashes
from puzzles.game.replies import Reply
from puzzles.game.squares import square_in
from puzzles.game.two_marks import TwoMarkPlay
from puzzles.games.picture.engine.board import Board, Clue, Line, Position
from puzzles.games.picture.engine.placing import fits, place


class Standing(NamedTuple):
    finished: list[Line]  # Their filled squares are exactly their clue.
    clashing: list[Line]  # No more marks can make them so.
    solved: bool


def assess(board: Board, position: Position) -> Standing:
    finished, clashing = [], []
    marks = board.by_line(position.filled), board.by_line(position.crossed)
    for line, filled, crossed in zip(board.lines, *marks, strict=True):
        if _runs(filled) == line.clue:
            finished.append(line)
        elif not fits(line.clue, len(line.squares), filled, crossed):
            clashing.append(line)
    return Standing(finished, clashing, len(finished) == len(board.lines))


def certain_runs(board: Board, position: Position) -> dict[Line, set[int]]:
    """Which runs of each clue are filled in whole, and could be no other run. game.js agrees."""
    certain = {}
    marks = board.by_line(position.filled), board.by_line(position.crossed)
    for line, filled, crossed in zip(board.lines, *marks, strict=True):
        placing = place(line.clue, len(line.squares), filled, crossed) if filled else None
        certain[line] = {
            index
            for index, start in enumerate(placing.starts if placing else ())
            if start.bit_count() == 1 and not ((start << line.clue[index]) - start) & ~filled
        }
    return certain


class PicturePlay(TwoMarkPlay[Board, Position]):
    new_position = Position
    mark_names = ("cross", "fill")

    def move(self, board: Board, position: Position, form: Form) -> Position:
        """Gives the square the chosen mark, or clears it if it has that already."""
        filled, crossed, here = *position, 1 << square_in(form, board.height, board.width)
        if form.get("tool") == "cross":
            return Position(filled & ~here, crossed ^ here)
        return Position(filled ^ here, crossed & ~here)

    def constraints(self, board: Board) -> Constraints:
        lines = [
            {"kind": "runs", "first": at.start, "step": at.step, "length": len(at), "runs": clue}
            for *_, clue, at in board.lines
        ]
        return {"rows": lines[: board.height], "columns": lines[board.height :]}

    def describe(self, board: Board, position: Position) -> Reply:
        standing = assess(board, position)
        if standing.solved:
            return Reply(_("Solved! Every row and column has its runs."), solved=True)
        return about_clashes(list(map(_name_clash, standing.clashing[:1])), len(standing.clashing))

    def count_wrong(self, wrong: Sequence[Mark]) -> str:
        if not wrong:
            return _("No wrong squares so far.")
        return ngettext(
            "%(count)s square is wrongly filled or crossed out.",
            "%(count)s squares are wrongly filled or crossed out.",
            len(wrong),
        ) % {"count": len(wrong)}


def _name_clash(line: Line) -> str:
    return (
        _("The clue “%(clue)s” no longer fits in row %(line)s.")
        if line.kind == "row"
        else _("The clue “%(clue)s” no longer fits in column %(line)s.")
    ) % {"line": line.number, "clue": line.spelt}


def _runs(filled: int) -> Clue:
    return tuple(map(len, f"{filled:b}"[::-1].replace("0", " ").split()))

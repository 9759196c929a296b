"""The rules as a player meets them: finished clues, clashes and winning."""

from typing import NamedTuple

from puzzles.games.picture.engine.board import Board, Clue, Line, Position, Squares
from puzzles.games.picture.engine.placing import fits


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


def wrong_marks(position: Position, answer: Squares) -> Position:
    return Position(position.filled & ~answer, position.crossed & answer)


def toggle(position: Position, square: int, *, cross: bool) -> Position:
    """Gives the square this mark, or clears it if it has it already."""
    filled, crossed, here = *position, 1 << square
    if cross:
        return Position(filled & ~here, crossed ^ here)
    return Position(filled ^ here, crossed & ~here)


def _runs(filled: int) -> Clue:
    return tuple(map(len, f"{filled:b}"[::-1].replace("0", " ").split()))

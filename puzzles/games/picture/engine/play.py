"""The rules as a player meets them: finished clues, clashes and winning."""

from typing import NamedTuple

from puzzles.games.picture.engine.board import Board, Clue, Line, Position, Squares
from puzzles.games.picture.engine.placing import place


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
        elif place(line.clue, len(line.squares), filled, crossed) is None:
            clashing.append(line)
    return Standing(finished, clashing, len(finished) == len(board.lines))


def wrong_marks(position: Position, answer: Squares) -> Position:
    return Position(position.filled & ~answer, position.crossed & answer)


def cycle_mark(position: Position, square: int) -> Position:
    """An empty square is filled, a filled one is crossed out, and a cross goes."""
    filled, crossed, here = *position, 1 << square
    if filled & here:
        return Position(filled ^ here, crossed | here)
    if crossed & here:
        return Position(filled, crossed ^ here)
    return Position(filled | here, crossed)


def _runs(filled: int) -> Clue:
    return tuple(len(run) for run in reversed(f"{filled:b}".split("0")) if run)

"""Play in which a square takes a real mark, `o`, or a note that it has none, `x`."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from puzzles.engine.bits import members
from puzzles.engine.deduction.steps import Mark
from puzzles.engine.grids import Grid, Square, Squares
from puzzles.engine.reasons import Reason
from puzzles.game.play import LogicPlay, check_squares

Board = TypeVar("Board", bound=Grid)
Position = TypeVar("Position", bound=tuple[Squares, Squares])  # The marked, then the noted.

_TO_BITS = [str.maketrans("-ox", bits) for bits in ("010", "001")]
_FROM_DIGITS = str.maketrans("012", "-ox")


class TwoMarkPlay(LogicPlay[Board, Position, Mark]):
    """A real mark has the value 1, and a note 0."""

    new_position: Callable[[Squares, Squares], Position]
    mark_names: tuple[str, str]  # By value.

    def start(self, board: Board) -> Position:
        return self.new_position(0, 0)

    def write(self, board: Board, position: Position) -> str:
        # Read as hexadecimal, each square's bit is a digit of its own, so the two sets add up.
        marked, noted = (int(f"{squares:b}", 16) for squares in position)
        return f"{marked + 2 * noted:0{board.height * board.width}x}"[::-1].translate(_FROM_DIGITS)

    def read(self, board: Board, marks: str) -> Position:
        check_squares(marks, board, "-ox")
        return self.new_position(*(int(marks[::-1].translate(table), 2) for table in _TO_BITS))

    def with_marks(self, board: Board, position: Position, marks: Iterable[Mark]) -> Position:
        marked, noted = position
        for square, value in marks:
            marked, noted = marked | value << square, noted | (1 - value) << square
        return self.new_position(marked, noted)

    def without(self, position: Position, mark: Mark) -> Position:
        return self.new_position(*(squares & ~(1 << mark.place) for squares in position))

    def wrong_marks(self, position: Position, answer: Position) -> Sequence[Mark]:
        marked, noted = position
        wrong = marked & ~answer[0] | noted & answer[0]
        return [Mark(square, marked >> square & 1) for square in members(wrong)]

    def missing_marks(self, position: Position, answer: Position) -> Sequence[Mark]:
        return [Mark(square, 1) for square in members(answer[0] & ~position[0])]

    def name(self, board: Board, mark: Mark) -> Reason:
        return Reason(self.mark_names[mark.value], board.parts(mark.place))

    def squares_of(self, board: Board, mark: Mark) -> Sequence[Square]:
        return [mark.place]

"""Sudoku as a player meets it. Its marks are two characters for each square.

`x7` is the digit 7. Anything else is the square's notes, as a number in base 32 whose lowest bit is
a 1: `00` is none, and `05` is 1 and 3.
"""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.engine.bits import set_of
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.steps import Mark
from puzzles.engine.grids import Square
from puzzles.engine.reasons import Reason
from puzzles.game.play import Constraints, Form, LogicPlay, about_clashes
from puzzles.game.replies import MoveRefusedError, PositionError, Reply
from puzzles.game.squares import square_in
from puzzles.games.sudoku.engine.board import DIGITS, PEERS, UNITS, Board, Position, repeats
from puzzles.games.sudoku.engine.options import left_by
from puzzles.games.sudoku.engine.rules import SudokuRules

_BASE_32 = "0123456789abcdefghijklmnopqrstuv"
# By a square's digit and notes.
_SPELLINGS = {(0, notes): _BASE_32[notes >> 5] + _BASE_32[notes & 31] for notes in range(512)} | {
    (digit, 0): f"x{digit}" for digit in DIGITS
}
_MEANINGS = {spelling: meaning for meaning, spelling in _SPELLINGS.items()}
_KEYS = {str(digit): digit for digit in (0, *DIGITS)}  # 0 erases.


class SudokuPlay(LogicPlay[Board, Position, Mark]):
    def start(self, board: Board) -> Position:
        return Position(board.squares)

    def write(self, board: Board, position: Position) -> str:
        return "".join(_SPELLINGS[square] for square in zip(*position, strict=True))

    def read(self, board: Board, marks: str) -> Position:
        squares = [_MEANINGS.get(marks[at : at + 2]) for at in range(0, 162, 2)]
        if len(marks) != 162 or not all(squares):
            raise PositionError(_("The position does not give a digit or notes for each square."))
        position = Position(*zip(*squares, strict=True))
        if any(position.digits[square] != given for square, given in board.numbers.items()):
            raise PositionError(_("The position changes a digit that is given."))
        return position

    def move(self, board: Board, position: Position, form: Form) -> Position:
        if "fill" in form:
            return with_all_notes(position)
        square, digit = square_in(form, 9, 9), _KEYS.get(form.get("digit", ""))
        if digit is None or board.squares[square]:
            raise MoveRefusedError(_("Choose a digit, and then a square that has no given."))
        if digit and "noting" in form:
            if position.digits[square]:
                return position
            return _with_square(position, square, 0, position.notes[square] ^ 1 << digit - 1)
        if digit in (0, position.digits[square]):
            return _with_square(position, square, 0, 0)
        return self.with_marks(board, position, [Mark(square, digit)])

    def constraints(self, board: Board) -> Constraints:
        return {"units": [{"kind": "distinct", "of": unit.squares} for unit in UNITS]}

    def describe(self, board: Board, position: Position) -> Reply:
        clashes = sorted(set(repeats(position.digits)))
        if not clashes and all(position.digits):
            return Reply(_("Solved! Every row, column and box has all nine digits."), solved=True)
        named = [
            _(
                "The %(digit)s in row %(row)s, column %(column)s clashes with the one in row "
                "%(to_row)s, column %(to_column)s."
            )
            % {"digit": position.digits[one], **board.parts(one), **board.parts(other, "to_")}
            for one, other in clashes[:1]
        ]
        return about_clashes(named, len(clashes))

    def with_marks(self, board: Board, position: Position, marks: Iterable[Mark]) -> Position:
        """A digit takes itself off the notes that it sees."""
        digits, notes = map(list, position)
        for square, digit in marks:
            digits[square], notes[square] = digit, 0
            for peer in PEERS[square]:
                notes[peer] &= ~(1 << digit - 1)
        return Position(tuple(digits), tuple(notes))

    def with_notes(self, board: Board, position: Position) -> Position:
        """None while there is a single, which they would give away."""
        rules = SudokuRules(Budget.for_request())
        singles = rules.due(rules.tiers[0], left_by(position.digits), rules.options)
        return position if singles else with_all_notes(position)

    def without(self, position: Position, mark: Mark) -> Position:
        return _with_square(position, mark.place, 0, 0)

    def wrong_marks(self, position: Position, answer: Position) -> Sequence[Mark]:
        """Notes are never wrong."""
        placed = enumerate(position.digits)
        return [Mark(at, digit) for at, digit in placed if digit not in (0, answer.digits[at])]

    def missing_marks(self, position: Position, answer: Position) -> Sequence[Mark]:
        wanted = enumerate(answer.digits)
        return [Mark(at, digit) for at, digit in wanted if digit not in (0, position.digits[at])]

    def count_wrong(self, wrong: Sequence[Mark]) -> str:
        if not (count := len(wrong)):
            return _("No wrong digits so far.")
        sentence = ngettext(
            "You have %(count)s wrong digit.", "You have %(count)s wrong digits.", count
        )
        return sentence % {"count": count}

    def name(self, board: Board, mark: Mark) -> Reason:
        return Reason("digit", board.parts(mark.place) | {"digit": mark.value})

    def squares_of(self, board: Board, mark: Mark) -> Sequence[Square]:
        return [mark.place]


def with_all_notes(position: Position) -> Position:
    """An empty square with no notes gets every digit that it does not see. Others keep theirs."""
    digits = position.digits
    notes = (
        0 if digit else own or ~set_of(digits[peer] for peer in peers) >> 1 & 511
        for digit, own, peers in zip(*position, PEERS, strict=True)
    )
    return Position(digits, tuple(notes))


def _with_square(position: Position, square: Square, digit: int, noted: int) -> Position:
    digits, notes = map(list, position)
    digits[square], notes[square] = digit, noted
    return Position(tuple(digits), tuple(notes))

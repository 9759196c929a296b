"""The rules as a player meets them: positions, moves, clashes and the win."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.engine.board import Board
from puzzles.engine.deduction.steps import AnyMark
from puzzles.engine.grids import Grid, Square
from puzzles.engine.reasons import Reason
from puzzles.game.replies import PositionError, Reply
from puzzles.game.verdicts import Position

Form = Mapping[str, Any]
Constraints = Mapping[str, Sequence[Mapping[str, object]]]


class Play(ABC, Generic[Board, Position]):
    """A position that cannot be, or a move that is none, raises PositionError."""

    @abstractmethod
    def start(self, board: Board) -> Position: ...

    @abstractmethod
    def write(self, board: Board, position: Position) -> str:
        """The position's *marks*, with no white space. The browser spells them the same way."""

    @abstractmethod
    def read(self, board: Board, marks: str) -> Position: ...

    @abstractmethod
    def move(self, board: Board, position: Position, form: Form) -> Position:
        """The move in a plain form, for players without JavaScript. May raise MoveRefusedError."""

    @abstractmethod
    def constraints(self, board: Board) -> Constraints:
        """What the browser judges a position by, in named groups. All are met just at a win."""

    @abstractmethod
    def describe(self, board: Board, position: Position) -> Reply:
        """Whether the position is solved, and a sentence about it if one is needed."""

    def count_moves(self, position: Position) -> int | None:
        """For a game that is played against par, which is the count of its answer."""
        return None

    def most_moves(self, par: int) -> int:
        """That still earn the par star."""
        return par


class LogicPlay(Play[Board, Position], Generic[Board, Position, AnyMark]):
    """Here a position is a set of marks, each of which is right or wrong."""

    @abstractmethod
    def with_marks(
        self, board: Board, position: Position, marks: Iterable[AnyMark]
    ) -> Position: ...

    def with_notes(self, board: Board, position: Position) -> Position:
        """As a drill begins: with whatever notes a player would have kept so far."""
        return position

    @abstractmethod
    def without(self, position: Position, mark: AnyMark) -> Position: ...

    @abstractmethod
    def wrong_marks(self, position: Position, answer: Position) -> Sequence[AnyMark]: ...

    @abstractmethod
    def missing_marks(self, position: Position, answer: Position) -> Sequence[AnyMark]:
        """Those that the answer has and the position lacks. Notes do not count."""

    @abstractmethod
    def count_wrong(self, wrong: Sequence[AnyMark]) -> str:
        """Check's sentence: how many marks are wrong, never which."""

    @abstractmethod
    def name(self, board: Board, mark: AnyMark) -> Reason:
        """The wording has its code after `wrong-` and, unless it is a note, after `reveal-`."""

    @abstractmethod
    def squares_of(self, board: Board, mark: AnyMark) -> Sequence[Square]:
        """Those by which an editor is shown where it is."""


def about_clashes(named: Sequence[str], clashes: int) -> Reply:
    """The sentences about some of the clashes, and a count of the rest."""
    if rest := clashes - len(named):
        more = ngettext("There is %(count)s more clash.", "There are %(count)s more clashes.", rest)
        named = [*named, more % {"count": rest}]
    return Reply(" ".join(named), has_clash=clashes > 0)


def check_squares(marks: str, board: Grid, alphabet: str) -> None:
    """For marks that are a character for each square."""
    if len(marks) != (squares := board.height * board.width):
        raise PositionError(
            _("The position has %(found)s squares, but the board has %(expected)s.")
            % {"found": len(marks), "expected": squares}
        )
    if stray := marks.lstrip(alphabet):
        sentence = _("Row %(row)s, column %(column)s holds %(mark)s, which is no mark.")
        raise PositionError(
            sentence % {**board.parts(squares - len(stray)), "mark": ascii(stray[0])}
        )

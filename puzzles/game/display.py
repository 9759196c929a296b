"""How a game's boards look: on the page, on paper and in a terminal."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic

from django.utils.safestring import SafeString

from puzzles.engine.board import Board
from puzzles.engine.deduction.steps import AnyMark, Step
from puzzles.engine.grids import Grid, Square
from puzzles.game.diagram import Diagram
from puzzles.game.replies import Looks
from puzzles.game.squares import Scene
from puzzles.game.verdicts import Position

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Display(ABC, Generic[Board, Position]):
    rules_in_a_line: "StrOrPromise"  # For someone who has only the diagram and a pencil.
    answer_note: "StrOrPromise" = ""  # How to read the answer's diagram, if it needs saying.
    prints = True  # Players are offered paper. Editors always are.

    @abstractmethod
    def draw(self, board: Board, position: Position, scene: Scene) -> SafeString:
        """The board as HTML, clashes included."""

    @abstractmethod
    def diagram(self, board: Board, position: Position) -> Diagram:
        """The start or the answer as plain shapes, without a player's notes or clashes."""

    def draw_clues(self, board: Board) -> str:
        """As HTML, any that stand apart from the board, and so are not in its picture."""
        return ""

    def on_paper(self, board: Board, start: Position) -> Diagram:
        """The puzzle for a pencil, where that needs more than its diagram."""
        return self.diagram(board, start)


class LogicDisplay(Display[Board, Position], Generic[Board, Position, AnyMark]):
    terminal_key = ""  # How to read an answer in a terminal, if it needs saying.

    @abstractmethod
    def outline(self, looks: Looks, board: Board, marks: Iterable[AnyMark], hint: str) -> None:
        """Shows marks as the `target` of a hint, or as a `mistake`."""

    @abstractmethod
    def trace(self, looks: Looks, board: Board, step: Step[AnyMark], link: str = "") -> None:
        """Pencils in what a step has found, for the steps after it. A what-if's have a `link`."""

    def show_working(self, looks: Looks, board: Board, step: Step[AnyMark]) -> None:
        """Whatever the step on show needs, beside its outlined causes and marks."""

    @abstractmethod
    def as_text(self, board: Board, position: Position) -> str:
        """For a terminal."""

    @abstractmethod
    def as_json(self, board: Board, answer: Position | None) -> dict[str, Any]:
        """What `solve --json` says of a board and its answer."""

    @abstractmethod
    def step_as_json(self, board: Board, step: Step[AnyMark]) -> dict[str, Any]:
        """What it says of a step, beside its rule, reason and chain."""

    @abstractmethod
    def step_as_text(self, board: Board, step: Step[AnyMark]) -> str:
        """Its marks, where its reason does not name them."""


def as_table(board: Grid, squares: Sequence[str]) -> str:
    """For a terminal, with the rows and columns numbered."""
    margin, columns = len(str(board.height)) + 2, range(1, board.width + 1)
    cell = 1 + max(len(str(board.width)), *map(len, squares))
    return "\n".join(
        [
            " " * (margin + 2) + "".join(f"{column:>{cell}}" for column in columns),
            " " * (margin + 1) + "+" + "-" * cell * board.width,
            *(
                f"{number:>{margin}} |" + "".join(f"{square:>{cell}}" for square in row)
                for number, row in enumerate(board.in_rows(squares), 1)
            ),
        ]
    )


def list_squares(board: Grid, squares: Iterable[Square]) -> str:
    return " ".join("({},{})".format(*board.place(square)) for square in squares)

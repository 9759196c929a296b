"""The optional part of a game with which an editor draws its boards on the desk."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple

from puzzles.engine.board import Board
from puzzles.game.verdicts import Position, Verdict

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Sketch = Sequence[Sequence[str]]  # Rows, with a symbol for each square.


class Ink(NamedTuple):
    """One thing that a square of a sketch can hold."""

    symbol: str  # As in the game's `text` format. Typing it sets the square.
    name: "StrOrPromise"  # For a screen reader.
    look: Literal["plain", "solid", "lit", "ring"] = "plain"
    text: str = ""  # Written on the square.


class DrawingTool(ABC, Generic[Board, Position]):
    """Set an instance as the game's `drawing_tool`. It needs no script and no styles.

    The desk shows a grid of squares, and owns resizing, undo and the keys. A click takes a square
    to the next of the `inks`; where there are only two, a drag paints. After each change the desk
    writes the sketch as text, a row a line with `gap` between the symbols, reads that with the
    game's `formats`, and shows what `judge` says. So an unfinished sketch need not be a board:
    its BoardError is the verdict. Editors' words are not translated.
    """

    inks: Sequence[Ink]  # The first is an empty square.
    help: str  # A sentence that says what a click does.
    gap = ""
    largest_number = 0  # Numbers up to this can be typed, though they are not among the inks.
    is_square = False  # Its boards have as many rows as columns.
    pairing = ""  # The label of a switch that gives the opposite square the second ink, if any.
    side = 0  # Its boards have this one size.
    block = 0  # A heavy line comes after every so many rows and columns.
    has_pad = False  # A click only chooses a square. Keys fill it, and go on to the next.
    is_for_players = False  # "Play your own" has it too, so the names of its inks are translated.

    def as_json(self) -> dict[str, object]:
        """What desk/drawing.js needs."""
        return {
            "inks": [ink._asdict() for ink in self.inks],
            "gap": self.gap,
            "largestNumber": self.largest_number,
            "isSquare": self.is_square,
            "side": self.side,
            "block": self.block,
            "hasPad": self.has_pad,
        }

    @abstractmethod
    def sketch(self, board: Board, verdict: Verdict[Position]) -> Sketch | None:
        """The board, to go on drawing from. None if it has no drawing, as clues with no answer."""

    def undecided(self, board: Board, verdict: Verdict[Position]) -> Iterable[int]:
        """For a verdict with a problem, the squares to mark, in reading order from 0.

        By default, those that its last exhibit outlines. It must take little work.
        """
        exhibits = verdict.exhibits()
        return [at for at, look in exhibits[-1].looks.items() if "hint" in look] if exhibits else []

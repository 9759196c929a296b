"""The size that a format declares, checked before any work is done for it."""

from typing import NamedTuple, Self

from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.formats.lines import Line, quoted


class Size(NamedTuple):
    height: int
    width: int

    @classmethod
    def read(cls, line: Line, *, height: str, width: str, max_side: int) -> Self:
        return cls(
            read_side(line, "height", height, max_side), read_side(line, "width", width, max_side)
        )

    def __str__(self) -> str:
        return f"{self.height} high and {self.width} wide"

    @property
    def squares(self) -> int:
        return self.height * self.width

    def fold(self, line: Line, symbols: str, holder: str) -> Board:
        """The board that these squares fill exactly."""
        if len(symbols) != self.squares:
            fault = "is cut short" if len(symbols) < self.squares else "is too long"
            raise line.error(
                f"the {holder} {fault}: found {len(symbols)} squares, "
                f"expected {self.squares} for a board {self}."
            )
        starts = range(0, self.squares, self.width)
        return Board(tuple(symbols[start : start + self.width] for start in starts))


def read_side(line: Line, name: str, text: str, max_side: int) -> int:
    digits = text.strip().lstrip("0")
    if not (digits.isascii() and digits.isdigit()):
        raise line.error(f"expected the board's {name}, a number from 1, but found {quoted(text)}.")
    if len(digits) > len(str(max_side)) or int(digits) > max_side:
        raise line.error(
            f"a {name} of {digits[:12]} is too large: the size limit is {max_side}×{max_side}."
        )
    return int(digits)

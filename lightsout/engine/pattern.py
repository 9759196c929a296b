"""A square of cells, some of them chosen: the lights that are on, or the cells to press."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Self

# A cell is its place in reading order, from 0.
Cell = int


@cache
def flipped_by(size: int) -> tuple[tuple[Cell, ...], ...]:
    """For each cell, the cells that a press there flips: itself and those on its four sides."""
    return tuple(
        tuple(
            r * size + c
            for r, c in ((row - 1, col), (row, col - 1), (row, col), (row, col + 1), (row + 1, col))
            if 0 <= r < size and 0 <= c < size
        )
        for row in range(size)
        for col in range(size)
    )


@dataclass(frozen=True, slots=True)
class Pattern:
    size: int
    bits: int = 0

    @classmethod
    def of(cls, size: int, cells: Iterable[Cell]) -> Self:
        """Flip these cells of a dark board, so that a cell given twice cancels out."""
        bits = 0
        for cell in cells:
            bits ^= 1 << cell
        return cls(size, bits)

    @classmethod
    def full(cls, size: int) -> Self:
        return cls(size, (1 << size * size) - 1)

    def __iter__(self) -> Iterator[Cell]:
        return (cell for cell in range(self.bits.bit_length()) if self.bits >> cell & 1)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __contains__(self, cell: Cell) -> bool:
        return bool(self.bits >> cell & 1)

    def __and__(self, other: "Pattern") -> "Pattern":
        return Pattern(self.size, self.bits & other.bits)

    def __xor__(self, other: "Pattern") -> "Pattern":
        return Pattern(self.size, self.bits ^ other.bits)

    def __str__(self) -> str:
        """One line that is safe in an address, such as 010-111-010."""
        return "-".join(self.rows)

    @property
    def rows(self) -> list[str]:
        size = self.size
        digits = f"{self.bits:0{size * size}b}"[::-1]
        return [digits[start : start + size] for start in range(0, size * size, size)]

    def place(self, cell: Cell) -> tuple[int, int]:
        """Row and column, counted from 1."""
        row, column = divmod(cell, self.size)
        return row + 1, column + 1

    def resized(self, size: int) -> "Pattern":
        """The same top left corner, cut or padded to another size."""
        places = (divmod(cell, self.size) for cell in self)
        return Pattern.of(size, (r * size + c for r, c in places if r < size and c < size))

    def after(self, presses: Iterable[Cell]) -> "Pattern":
        """These lights, once each of the cells has been pressed."""
        flips = flipped_by(self.size)
        return self ^ Pattern.of(self.size, (cell for press in presses for cell in flips[press]))

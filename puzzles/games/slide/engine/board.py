"""The tray, and how its tiles move."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

WIDTH = 4
GAP = "."
ROWS = range(2, 5)

Tray = str  # Its letters and its gap, in reading order.


class Board(NamedTuple):
    start: Tray
    goal: Tray

    def __str__(self) -> str:
        return " ".join("/".join(rows_of(tray)) for tray in self)

    @property
    def rows(self) -> int:
        return len(self.goal) // WIDTH

    @property
    def words(self) -> list[str]:
        return rows_of(self.goal.rstrip(GAP))


class Position(NamedTuple):
    tray: Tray
    slides: int = 0


def rows_of(tray: Tray) -> list[str]:
    return [tray[start : start + WIDTH] for start in range(0, len(tray), WIDTH)]


@cache
def sides(square: int, squares: int) -> tuple[int, ...]:
    """The squares that share a side with this one."""
    return tuple(other for other in range(squares) if _apart(square, other) == 1)


def slide(tray: Tray, letter: str) -> Tray:
    """The tile must be beside the gap."""
    return tray.translate({ord(letter): GAP, ord(GAP): letter})


def trays_along(tray: Tray, letters: Iterable[str]) -> Iterator[Tray]:
    yield tray
    for letter in letters:
        yield (tray := slide(tray, letter))


def push(position: Position, square: int) -> Position | None:
    """Slides every tile from the gap to this square. None if the two are not in line."""
    tray, gap = position.tray, position.tray.index(GAP)
    if square == gap or (square // WIDTH != gap // WIDTH and square % WIDTH != gap % WIDTH):
        return None
    count = _apart(square, gap)
    stride = (square - gap) // count
    *_, pushed = trays_along(tray, [tray[gap + stride * step] for step in range(1, count + 1)])
    return Position(pushed, position.slides + count)


def out_of_place(tray: Tray, goal: Tray) -> int:
    return sum(GAP != letter != wanted for letter, wanted in zip(tray, goal, strict=True))


def solvable(tray: Tray, goal: Tray) -> bool:
    """A slide is one swap and moves the gap one square, so the two stay odd or even together."""
    swaps = sum(a > b for a, b in combinations(map(goal.index, tray), 2))
    return swaps % 2 == _apart(tray.index(GAP), goal.index(GAP)) % 2


def _apart(square: int, other: int) -> int:
    return abs(square // WIDTH - other // WIDTH) + abs(square % WIDTH - other % WIDTH)

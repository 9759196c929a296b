"""The tray, and how its tiles move."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

WIDTH = 4
GAP = "."
ROWS = range(2, 5)
LONGEST_TRAIL = 40

Tray = str  # Its letters and its gap, in reading order.


class Board(NamedTuple):
    start: Tray
    goal: Tray
    own_clues: tuple[tuple[str, str], ...] = ()  # Words, each with the clue that an editor gave it.

    def __str__(self) -> str:
        return " | ".join([self.without_clues, *map(": ".join, self.own_clues)])

    @property
    def without_clues(self) -> str:
        return " ".join("/".join(rows_of(tray)) for tray in (self.start, self.goal))

    @property
    def rows(self) -> int:
        return len(self.goal) // WIDTH

    @property
    def words(self) -> list[str]:
        return rows_of(self.goal.rstrip(GAP))


class Position(NamedTuple):
    tray: Tray
    slides: int = 0
    trail: str = ""  # The latest tiles that were counted, so that sliding back can be free.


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


def counted(position: Position, letter: str, goal: Tray) -> Position:
    """One slide. If it goes straight back, it takes the last one off the count."""
    tray, slides, trail = slide(position.tray, letter), position.slides, position.trail
    if trail.endswith(letter):
        return Position(tray, slides - 1, trail[:-1])
    return Position(tray, slides + 1, "" if tray == goal else (trail + letter)[-LONGEST_TRAIL:])


def push(position: Position, square: int, goal: Tray) -> Position | None:
    """Slides every tile from the gap to this square. None if the two are not in line."""
    tray, gap = position.tray, position.tray.index(GAP)
    if square == gap or (square // WIDTH != gap // WIDTH and square % WIDTH != gap % WIDTH):
        return None
    stride = (square - gap) // _apart(square, gap)
    for at in range(gap + stride, square + stride, stride):
        position = counted(position, tray[at], goal)
    return position


def out_of_place(tray: Tray, goal: Tray) -> int:
    return sum(GAP != letter != wanted for letter, wanted in zip(tray, goal, strict=True))


def solvable(tray: Tray, goal: Tray) -> bool:
    """A slide is one swap and moves the gap one square, so the two stay odd or even together."""
    swaps = sum(a > b for a, b in combinations(map(goal.index, tray), 2))
    return swaps % 2 == _apart(tray.index(GAP), goal.index(GAP)) % 2


def _apart(square: int, other: int) -> int:
    return abs(square // WIDTH - other // WIDTH) + abs(square % WIDTH - other % WIDTH)

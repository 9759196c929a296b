"""A Bridges board: its islands, and the links between them."""

from functools import lru_cache
from typing import NamedTuple

from puzzles.engine.grids import NumberGrid, Square

Board = NumberGrid
# For each link, the bridges drawn on it, or CLOSED where the player has noted that it has none.
Position = tuple[int, ...]

CLOSED = -1
MOST_BRIDGES = 2
LARGEST_NUMBER = 8


class Link(NamedTuple):
    """Islands are counted in reading order from 0, and the upper or left one comes first."""

    one: int
    other: int
    water: range
    is_across: bool


class Chart:
    """Where the islands lie, whatever their numbers. Links are in order of their first island."""

    def __init__(self, width: int, islands: tuple[Square, ...]) -> None:
        self.islands = islands
        self.links: list[Link] = []
        last_in_column: dict[int, int] = {}
        for island, square in enumerate(islands):
            row, column = divmod(square, width)
            if island and (before := islands[island - 1]) // width == row:
                self.links.append(Link(island - 1, island, range(before + 1, square), True))
            if (above := last_in_column.get(column)) is not None:
                water = range(islands[above] + width, square, width)
                self.links.append(Link(above, island, water, False))
            last_in_column[column] = island
        self.links.sort(key=lambda link: (link.one, link.other))

        # For each island, its links and the island at the far end of each.
        self.neighbours: list[list[tuple[int, int]]] = [[] for _ in islands]
        self.crossing: list[list[int]] = [[] for _ in self.links]
        self.links_over: dict[Square, list[int]] = {}
        for index, link in enumerate(self.links):
            self.neighbours[link.one].append((index, link.other))
            self.neighbours[link.other].append((index, link.one))
            for square in link.water:
                over = self.links_over.setdefault(square, [])
                for crossed in over:
                    self.crossing[crossed].append(index)
                    self.crossing[index].append(crossed)
                over.append(index)

    def ends(self, link: int) -> tuple[Square, Square]:
        return self.islands[self.links[link].one], self.islands[self.links[link].other]


@lru_cache(maxsize=64)
def chart_of(board: Board) -> Chart:
    return Chart(board.width, tuple(board.numbers))


def link_parts(board: Board, link: int) -> dict[str, int]:
    """The parts of a sentence about a link."""
    one, other = chart_of(board).ends(link)
    return board.parts(one) | board.parts(other, "to_")

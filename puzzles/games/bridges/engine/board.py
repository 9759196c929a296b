"""A Bridges board: its islands, the links between them, and what bridges do to it."""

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


class Standing(NamedTuple):
    """What a position does to a board. Islands are counted as in its chart."""

    bridges: list[int]  # At each island.
    overfull: list[int]
    crossings: list[tuple[int, int]]  # Pairs of links.
    closed_off: list[list[int]]  # Groups of full islands that are not the whole board.
    solved: bool


def assess(board: Board, position: Position) -> Standing:
    chart, numbers = chart_of(board), list(board.numbers.values())
    bridges = count_bridges(chart, position)
    crossings = [
        (link, other)
        for link, count in enumerate(position)
        if count > 0
        for other in chart.crossing[link]
        if other > link and position[other] > 0
    ]
    full = [g for g in groups(chart, position) if all(bridges[i] == numbers[i] for i in g)]
    return Standing(
        bridges,
        [island for island, number in enumerate(numbers) if bridges[island] > number],
        crossings,
        [group for group in full if len(group) < len(numbers)],
        solved=not crossings and any(len(group) == len(numbers) for group in full),
    )


def count_bridges(chart: Chart, position: Position) -> list[int]:
    bridges = [0] * len(chart.islands)
    for link, count in zip(chart.links, position, strict=True):
        if count > 0:
            bridges[link.one] += count
            bridges[link.other] += count
    return bridges


def groups(chart: Chart, position: Position) -> list[list[int]]:
    found, seen = [], set()
    for start in range(len(chart.islands)):
        if start not in seen:
            seen.add(start)
            group = [start]
            for island in group:
                for link, neighbour in chart.neighbours[island]:
                    if position[link] > 0 and neighbour not in seen:
                        seen.add(neighbour)
                        group.append(neighbour)
            found.append(group)
    return found


def with_mark(position: Position, link: int, count: int) -> Position:
    return (*position[:link], count, *position[link + 1 :])

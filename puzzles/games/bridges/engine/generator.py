"""A board in the making: islands, and bridges that join them all."""

import random
from functools import cached_property
from typing import Self

from puzzles.engine.bits import members
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.rules import Options
from puzzles.engine.grids import Square
from puzzles.engine.levels import Level
from puzzles.games.bridges.engine.board import (
    MOST_BRIDGES,
    Board,
    Chart,
    Position,
    count_bridges,
    groups,
    with_mark,
)
from puzzles.games.bridges.engine.rules import BridgeRules

LEAST_ISLAND_SHARE = 0.2
_MOST_ISLAND_SHARE = 0.28
_SHARE_OF_LOOPS = 0.1
# Double bridges make large numbers, which counting alone settles.
_SHARE_OF_DOUBLES = {Level.EASY: 0.45, Level.MIDDLE: 0.3, Level.HARD: 0.2, Level.SUNDAY: 0.2}
_LENGTHS = (2, 2, 2, 3, 3, 3, 4, 4, 5, 6)


class Draft:
    def __init__(
        self, size: int, chart: Chart, bridges: Position, rng: random.Random, budget: Budget
    ) -> None:
        self.size, self.chart, self.bridges = size, chart, bridges
        self.rng, self.budget = rng, budget
        self.rules = BridgeRules(chart, count_bridges(chart, bridges), budget)

    @classmethod
    def new(cls, level: Level, size: int, rng: random.Random, budget: Budget) -> Self:
        while not (grown := _grow(size, rng, budget)):
            pass
        islands, crossed_water = grown
        chart = Chart(size, tuple(sorted(islands)))
        bridges = [int((link.water[0], link.is_across) in crossed_water) for link in chart.links]
        for link, crossing in enumerate(chart.crossing):
            if rng.random() < _SHARE_OF_LOOPS and not any(bridges[other] for other in crossing):
                bridges[link] = 1
            if rng.random() < _SHARE_OF_DOUBLES[level]:
                bridges[link] *= MOST_BRIDGES
        return cls(size, chart, tuple(bridges), rng, budget)

    @property
    def board(self) -> Board:
        numbers = dict(zip(self.chart.islands, self.rules.numbers, strict=True))
        return Board(self.size, self.size, tuple(numbers.get(s, 0) for s in range(self.size**2)))

    @cached_property
    def answer(self) -> Options:
        return sum(1 << 3 * link + count for link, count in enumerate(self.bridges))

    def changed(self, undecided: Options) -> Self:
        """Gives one link another count. The islands stay where they are."""
        chart, rng = self.chart, self.rng
        in_doubt = [option // 3 for option in members(undecided)]
        while True:
            self.budget.spend(5 + len(chart.links) // 2)
            link = rng.choice(in_doubt) if in_doubt else rng.randrange(len(chart.links))
            count = (self.bridges[link] + rng.choice((1, 2))) % 3
            bridges = with_mark(self.bridges, link, count)
            crosses = count and any(bridges[other] for other in chart.crossing[link])
            if not crosses and (count or len(groups(chart, bridges)) == 1):
                return type(self)(self.size, chart, bridges, rng, self.budget)
            in_doubt = in_doubt[1:]


def _grow(
    size: int, rng: random.Random, budget: Budget
) -> tuple[list[Square], set[tuple[Square, bool]]] | None:
    """A tree of islands, and the water under its bridges, with whether each runs across."""
    wanted = size**2 * rng.uniform(LEAST_ISLAND_SHARE, _MOST_ISLAND_SHARE)
    islands = [rng.randrange(size**2)]
    taken, under = set(islands), set[tuple[Square, bool]]()
    for _ in range(8 * size**2):
        budget.spend(3)
        start, (down, across) = rng.choice(islands), rng.choice(((0, 1), (1, 0), (0, -1), (-1, 0)))
        length, step = rng.choice(_LENGTHS), down * size + across
        row, column = start // size + down * length, start % size + across * length
        if not (0 <= row < size and 0 <= column < size):
            continue
        *water, end = way = range(start + step, start + step * (length + 1), step)
        beside = (end - size, end + size, end - (column > 0), end + (column < size - 1))
        if taken.isdisjoint(way) and not any(square in islands for square in beside):
            islands.append(end)
            taken.update(way)
            under.update((square, bool(across)) for square in water)
            if len(islands) >= wanted:
                break
    rows, columns = zip(*(divmod(island, size) for island in islands), strict=True)
    reaches_edges = {0, size - 1} <= set(rows) & set(columns)
    return (
        (islands, under) if reaches_edges and len(islands) >= LEAST_ISLAND_SHARE * size**2 else None
    )

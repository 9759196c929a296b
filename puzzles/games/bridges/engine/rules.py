"""The techniques of Bridges. Option `3 * link + count` is that link with that many bridges.

Only a link's least or most is ever struck out, so what is left of it has no gap.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from puzzles.engine.budget import Budget
from puzzles.engine.deduction.rules import EVERYTHING, Deduction, Options, Rules, Technique
from puzzles.engine.levels import Level
from puzzles.games.bridges.engine.board import Board, Chart, chart_of

# The source of the first is an island. The last three make up `isolation`: a link that is the only
# way, a link that would close a group off, and an island that is cut off.
COUNT, CROSSING, ISOLATION = "count", "crossing", "isolation"
ONLY_WAY, CLOSES_GROUP, CUT_OFF = "only-way", "closes-group", "cut-off"

# By a link's three bits. With none, it holds more than any island can take.
LEAST = (9, 0, 1, 0, 2, 0, 1, 0)
MOST = (0, 0, 1, 1, 2, 2, 2, 2)


def between(link: int, least: int, most: int) -> Options:
    return ((2 << most) - (1 << least)) << 3 * link


def least(live: Options, link: int) -> int:
    return LEAST[live >> 3 * link & 7]


def most(live: Options, link: int) -> int:
    return MOST[live >> 3 * link & 7]


def links_of(options: Options) -> list[int]:
    """From the last to the first."""
    links = []
    while options:
        links.append(link := (options.bit_length() - 1) // 3)
        options &= (1 << 3 * link) - 1
    return links


class BridgeRules(Rules):
    def __init__(self, chart: Chart, numbers: Sequence[int], budget: Budget) -> None:
        self.chart = chart
        self.numbers = numbers
        self.budget = budget
        self.choices = len(chart.links)
        self.cost = 1 + self.choices // 400
        budget.spend(self.choices * self.cost)
        self.options = (1 << 3 * self.choices) - 1
        self.empty: Options = self.options // 7  # Each link's option of no bridge.
        self.around = [sum([7 << 3 * link for link, _ in own]) for own in chart.neighbours]
        # For each link, the options with a bridge of the links that cross it.
        self.crossed = [sum([6 << 3 * other for other in others]) for others in chart.crossing]
        self._may_cross = sum([1 << 3 * link for link, some in enumerate(self.crossed) if some])
        self._counted: list[dict[Options, Options]] = [{} for _ in numbers]
        self._surveyed: dict[Options, tuple[int | None, list[int]]] = {}

    @classmethod
    def of(cls, board: Board, budget: Budget) -> Self:
        return cls(chart_of(board), list(board.numbers.values()), budget)

    def count(self, live: Options, changed: Options) -> list[Deduction]:
        links = links_of(changed)
        self.budget.spend((3 + 2 * len(links)) * self.cost)
        return [
            Deduction(COUNT, island, lost)
            for island in self._ends_of(links)
            if (lost := self._count(island, live & self.around[island]))
        ]

    def crossing(self, live: Options, changed: Options) -> list[Deduction]:
        if not (built := changed & self._may_cross & ~live):
            return []
        return [
            Deduction(CROSSING, link, self._crossing(link, live))
            for link in links_of(built)
            if live & self.crossed[link]
        ]

    def isolation(self, live: Options, changed: Options) -> list[Deduction]:
        due = [
            Deduction(CLOSES_GROUP, link, lost)
            for link in self._last_links(self._ends_of(links_of(changed)), live)
            if (lost := self._closes_group(link, live))
        ]
        passable = self.empty & (live >> 1 | live >> 2)
        just_closed = self.empty & ~passable & (changed >> 1 | changed >> 2)
        if just_closed or changed == self.options:
            cut_off, only_ways = self._survey(passable)
            if cut_off is not None:
                return [Deduction(CUT_OFF, cut_off, EVERYTHING)]
            due += [Deduction(ONLY_WAY, n, 1 << 3 * n) for n in only_ways if live >> 3 * n & 1]
        return due

    techniques = followed = (
        Technique(COUNT, Level.EASY, 1, count),
        Technique(CROSSING, Level.EASY, 1, crossing),
        Technique(ISOLATION, Level.MIDDLE, 0.3, isolation),
    )

    def redo(self, deduction: Deduction, live: Options) -> Options:
        self.budget.spend(2 * self.cost)
        kind, source = deduction.kind, int(deduction.source)
        if kind == COUNT:
            return self._count(source, live & self.around[source])
        if kind == CROSSING:
            return self._crossing(source, live)
        if kind == CLOSES_GROUP:
            return self._closes_group(source, live) if most(live, source) else 0
        if kind == CUT_OFF:
            return EVERYTHING if len(self.within_reach(source, live)) < len(self.numbers) else 0
        one, other, *_ = self.chart.links[source]
        if least(live, source) or other in self.within_reach(one, live & ~(6 << 3 * source)):
            return 0
        return 1 << 3 * source if most(live, source) else EVERYTHING

    def scope(self, deduction: Deduction) -> Options:
        if deduction.kind == COUNT:
            return self.around[int(deduction.source)]
        if deduction.kind == CROSSING:
            crossed = self.chart.crossing[deduction.source]
            return sum(1 << 3 * link for link in (deduction.source, *crossed))
        return self.options

    def worth_supposing(self, live: Options, among: Options) -> Iterable[int]:
        for link in range(self.choices):
            if least(live, link) < most(live, link):
                ends = 3 * link + most(live, link), 3 * link + least(live, link)
                yield from (option for option in ends if among >> option & 1)

    def is_finished(self, live: Options) -> bool:
        return live.bit_count() <= self.choices

    def rivals(self, option: int) -> Options:
        return 7 << option - option % 3 ^ 1 << option

    def short_by(self, island: int, live: Options) -> int:
        """The bridges that an island needs beyond those that are known."""
        short = self.numbers[island]
        for link, _ in self.chart.neighbours[island]:
            short -= LEAST[live >> 3 * link & 7]
        return short

    def within_reach(self, island: int, live: Options) -> list[int]:
        """The islands that open links lead to."""
        self.budget.spend(self.choices * self.cost // 2)
        return list(self._walk(island, live >> 1 | live >> 2))

    def joined_to(self, island: int, live: Options) -> Iterator[int]:
        """The islands that known bridges lead to."""
        return self._walk(island, ~live)

    def _ends_of(self, links: list[int]) -> list[int]:
        if len(links) == self.choices:
            return list(range(len(self.numbers)))
        return sorted({end for link in links for end in self.chart.links[link][:2]})

    def _last_links(self, islands: list[int], live: Options) -> list[int]:
        """The undecided links of those islands' groups that are full but for one link's ends."""
        neighbours, found, seen = self.chart.neighbours, set[int](), set[int]()
        for start in islands:
            if start in seen:
                continue
            group, unfilled = [start], []
            for island in group:
                short = self.numbers[island]
                for link, neighbour in neighbours[island]:
                    if known := LEAST[live >> 3 * link & 7]:
                        short -= known
                        if neighbour not in group:
                            group.append(neighbour)
                if short:
                    unfilled.append(island)
                if short > 2 or len(unfilled) > 2:
                    break
            else:
                found.update(link for island in unfilled for link, _ in neighbours[island])
            seen.update(group)
        self.budget.spend((3 + len(seen) + len(found)) * self.cost)
        return sorted(link for link in found if (live >> 3 * link & 7).bit_count() > 1)

    def _walk(self, start: int, passable: Options) -> Iterator[int]:
        seen, queue = {start}, [start]
        for island in queue:
            yield island
            for link, neighbour in self.chart.neighbours[island]:
                if neighbour not in seen and passable >> 3 * link & 1:
                    seen.add(neighbour)
                    queue.append(neighbour)

    def _count(self, island: int, live: Options) -> Options:
        if (lost := self._counted[island].get(live)) is not None:
            return lost
        self.budget.spend(3 * self.cost)
        short = self.numbers[island]
        spare, lost = -short, 0
        links = self.chart.neighbours[island]
        for link, _ in links:
            left = live >> 3 * link & 7
            short -= LEAST[left]
            spare += MOST[left]
        if short < 0 or spare < 0:
            lost = EVERYTHING
        elif short < 2 or spare < 2:
            for link, _ in links:
                lost |= _TOO_FAR[min(short, 2)][min(spare, 2)][live >> 3 * link & 7] << 3 * link
        self._counted[island][live] = lost
        return lost

    def _crossing(self, link: int, live: Options) -> Options:
        if not least(live, link):
            return 0
        crossed = self.chart.crossing[link]
        if any(least(live, other) for other in crossed):
            return EVERYTHING
        return live & self.crossed[link]

    def _closes_group(self, link: int, live: Options) -> Options:
        left = live >> 3 * link & 7
        room = MOST[left] - LEAST[left]
        one, other, _, _ = self.chart.links[link]
        if self.short_by(one, live) != room or self.short_by(other, live) != room:
            return 0
        option = 3 * link + MOST[left]
        supposed, size = live & ~self.rivals(option), 0
        for island in self.joined_to(one, supposed):
            self.budget.spend(2 * self.cost)
            if self.short_by(island, supposed):
                return 0
            size += 1
        if size == len(self.numbers):
            return 0
        return 1 << option if room else EVERYTHING

    def _survey(self, passable: Options) -> tuple[int | None, list[int]]:
        """An island that is cut off, or else the links that are the only way."""
        self.budget.spend((5 + self.choices) * self.cost)
        if passable not in self._surveyed:  # Many what-ifs close the same links.
            self._surveyed[passable] = self._search_ways(passable)
        return self._surveyed[passable]

    def _search_ways(self, passable: Options) -> tuple[int | None, list[int]]:
        """Tarjan's search: a link is the only way if nothing beyond it leads back."""
        neighbours = self.chart.neighbours
        depth = [0] * len(neighbours)
        visits, waiting = [], [(0, 0, -1)]
        while waiting:
            island, parent, way_in = visit = waiting.pop()
            if not depth[island]:
                depth[island] = depth[parent] + 1
                visits.append(visit)
                for link, neighbour in neighbours[island]:
                    if not depth[neighbour] and passable >> 3 * link & 1:
                        waiting.append((neighbour, island, link))
        if len(visits) < len(neighbours):
            return 0 if 2 * len(visits) <= len(neighbours) else depth.index(0), []
        leads_back, only_ways = depth.copy(), []
        for island, parent, way_in in reversed(visits[1:]):
            highest = leads_back[island]
            for link, neighbour in neighbours[island]:
                if depth[neighbour] < highest and link != way_in and passable >> 3 * link & 1:
                    highest = depth[neighbour]
            if highest == depth[island]:
                only_ways.append(way_in)
            leads_back[parent] = min(leads_back[parent], highest)
        return None, only_ways


# What a link loses, by how many bridges its island is short, how much room it can spare, and the
# link's three bits.
_TOO_FAR = [
    [
        [
            sum(
                left & 1 << n
                for n in range(3)
                if not MOST[left] - spare <= n <= LEAST[left] + short
            )
            for left in range(8)
        ]
        for spare in range(3)
    ]
    for short in range(3)
]

"""The report's figures, from two queries however long the period is."""

import calendar
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.db.models import Q, Sum

from puzzles.game.interface import AnyGame
from puzzles.game.registry import games
from tallies.events import Event, events, name_of
from tallies.report.period import Period

TOP_PAGES = 15


class Day(NamedTuple):
    day: date
    visits: int
    starts: int
    solves: int


class Weekday(NamedTuple):
    name: str
    starts: int
    solves: int

    @property
    def solve_rate(self) -> int | None:
        return percentage(self.solves, self.starts)


class Page(NamedTuple):
    path: str
    views: int
    share: int | None


class GameTotals(NamedTuple):
    game: AnyGame
    starts: int
    solves: int
    archive_solves: int
    practice_solves: int

    @property
    def solve_rate(self) -> int | None:
        return percentage(self.solves, self.starts)


@dataclass(frozen=True)
class Figures:
    games: Sequence[AnyGame]  # Those whose events are added up. Visits are always the whole site's.
    days: list[Day]
    totals: dict[str, int]

    def total(self, event: str) -> int:
        return sum(self.totals.get(name_of(game, event), 0) for game in self.games)

    @property
    def by_game(self) -> list[GameTotals]:
        shown = ("start", "solve", "archive-solve", "quick-solve")
        return [
            GameTotals(game, *(self.totals.get(name_of(game, event), 0) for event in shown))
            for game in self.games
        ]

    @property
    def has_times(self) -> bool:
        return any("-time-" in name for name in self.totals)

    @property
    def visits(self) -> int:
        return sum(day.visits for day in self.days)

    @property
    def week(self) -> Weekday:
        return Weekday("All days", self.total("start"), self.total("solve"))

    @property
    def weekdays(self) -> list[Weekday]:
        starts, solves = [0] * 7, [0] * 7
        for day in self.days:
            starts[day.day.weekday()] += day.starts
            solves[day.day.weekday()] += day.solves
        return list(map(Weekday, calendar.day_name, starts, solves))

    @property
    def shares(self) -> int:
        return self.total("share")

    @property
    def arrivals(self) -> int:
        return self.total("arrive")

    @property
    def arrivals_per_share(self) -> float | None:
        return self.arrivals / self.shares if self.shares else None

    @property
    def events(self) -> list[tuple[Event, int]]:
        others = tuple(name_of(game, "") for game in games() if game not in self.games)
        shown = (event for event in events() if not event.name.startswith(others))
        return [(event, self.totals.get(event.name, 0)) for event in shown]

    @property
    def top_pages(self) -> list[Page]:
        views = {name: count for name, count in self.totals.items() if name.startswith("/")}
        top = sorted(views, key=lambda path: (-views[path], path))[:TOP_PAGES]
        visits = self.visits
        return [Page(path, views[path], percentage(views[path], visits)) for path in top]


def percentage(part: int, whole: int) -> int | None:
    return round(100 * part / whole) if whole else None


def gather(period: Period, chosen: Sequence[AnyGame]) -> Figures:
    tallies = period.tallies()
    sums = tallies.values_list("day").annotate(
        visits=_sum_where(name__startswith="/"),
        starts=_sum_where(name__in=[name_of(game, "start") for game in chosen]),
        solves=_sum_where(name__in=[name_of(game, "solve") for game in chosen]),
    )
    counted = {day.day: day for day in map(Day._make, sums)}
    return Figures(
        games=chosen,
        days=[counted.get(day) or Day(day, 0, 0, 0) for day in period.days()],
        totals=dict(tallies.values_list("name").annotate(Sum("count"))),
    )


def _sum_where(**condition: object) -> Sum:
    return Sum("count", filter=Q(**condition), default=0)

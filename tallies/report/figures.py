"""The report's figures, from two queries however long the period is."""

import calendar
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.db.models import Q, Sum

from tallies.events import Event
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


@dataclass(frozen=True)
class Figures:
    days: list[Day]
    totals: dict[str, int]

    def total(self, event: Event) -> int:
        return self.totals.get(event, 0)

    @property
    def visits(self) -> int:
        return sum(day.visits for day in self.days)

    @property
    def week(self) -> Weekday:
        return Weekday("All days", self.total(Event.LAMP_START), self.total(Event.LAMP_SOLVE))

    @property
    def weekdays(self) -> list[Weekday]:
        starts, solves = [0] * 7, [0] * 7
        for day in self.days:
            starts[day.day.weekday()] += day.starts
            solves[day.day.weekday()] += day.solves
        return list(map(Weekday, calendar.day_name, starts, solves))

    @property
    def shares(self) -> int:
        return self.total(Event.LAMP_SHARE)

    @property
    def arrivals(self) -> int:
        return self.total(Event.LAMP_ARRIVE)

    @property
    def arrivals_per_share(self) -> float | None:
        return self.arrivals / self.shares if self.shares else None

    @property
    def events(self) -> list[tuple[Event, int]]:
        return [(event, self.total(event)) for event in Event]

    @property
    def top_pages(self) -> list[Page]:
        views = {name: count for name, count in self.totals.items() if name.startswith("/")}
        top = sorted(views, key=lambda path: (-views[path], path))[:TOP_PAGES]
        visits = self.visits
        return [Page(path, views[path], percentage(views[path], visits)) for path in top]


def percentage(part: int, whole: int) -> int | None:
    return round(100 * part / whole) if whole else None


def gather(period: Period) -> Figures:
    tallies = period.tallies()
    sums = tallies.values_list("day").annotate(
        visits=_sum_where(name__startswith="/"),
        starts=_sum_where(name=Event.LAMP_START),
        solves=_sum_where(name=Event.LAMP_SOLVE),
    )
    counted = {day.day: day for day in map(Day._make, sums)}
    return Figures(
        days=[counted.get(day) or Day(day, 0, 0, 0) for day in period.days()],
        totals=dict(tallies.values_list("name").annotate(Sum("count"))),
    )


def _sum_where(**condition: str) -> Sum:
    return Sum("count", filter=Q(**condition), default=0)

"""The state of the schedule at a glance, in a fixed number of queries."""

import calendar
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from django.conf import settings

from lampsite.core import clock
from puzzles import schedule
from puzzles.desk.editing import EMPTY_DAY, UNTOUCHED, Seen
from puzzles.models import DailyBoard
from puzzles.toolkit.levels import Level, level_for

SOON = timedelta(days=14)


class Stock(NamedTuple):
    days: int
    gaps: list[tuple[date, date]]  # The first and last day of each.
    unreviewed_soon: list[date]
    flagged: int


def stock() -> Stock:
    future = DailyBoard.objects.future()
    soon = future.filter(review=DailyBoard.Review.UNREVIEWED, day__lte=clock.today() + SOON)
    return Stock(
        days=schedule.days_stocked(),
        gaps=_stretches(schedule.missing_days()),
        unreviewed_soon=list(soon.values_list("day", flat=True)),
        flagged=future.filter(review=DailyBoard.Review.FLAGGED).count(),
    )


def next_to_review(after: date) -> DailyBoard | None:
    unreviewed = DailyBoard.objects.future().filter(review=DailyBoard.Review.UNREVIEWED)
    return unreviewed.filter(day__gt=after).first()


def month_of(first: date) -> dict[date, DailyBoard | None]:
    days = [
        first.replace(day=n + 1) for n in range(calendar.monthrange(first.year, first.month)[1])
    ]
    stored = DailyBoard.objects.filter(day__range=(days[0], days[-1]))
    return dict.fromkeys(days) | {daily.day: daily for daily in stored}


def first_open_day() -> date:
    first_day: date = settings.LAMPSITE_FIRST_DAY
    return max(clock.today() + timedelta(1), first_day)


def as_it_stands(day: date) -> Seen:
    revision = DailyBoard.objects.filter(day=day).values_list("revision", flat=True).first()
    return Seen(day, revision or EMPTY_DAY)


def next_free_day(level: Level) -> date:
    """The first future day for this level on which no editor has done any work."""
    wanted = Level.SUNDAY if level is Level.BEYOND else level
    edited = DailyBoard.objects.future().filter(revision__gt=UNTOUCHED)
    taken = set(edited.values_list("day", flat=True))
    day = first_open_day()
    while day in taken or level_for(day) is not wanted:
        day += timedelta(1)
    return day


def _stretches(days: list[date]) -> list[tuple[date, date]]:
    groups = groupby(enumerate(days), lambda pair: pair[1].toordinal() - pair[0])
    stretches = ([day for _, day in group] for _, group in groups)
    return [(stretch[0], stretch[-1]) for stretch in stretches]

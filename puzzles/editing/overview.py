"""The state of the schedule at a glance, in a fixed number of queries."""

import calendar
from collections.abc import Container, Iterator
from datetime import date, timedelta
from itertools import count, groupby
from typing import NamedTuple

from django.conf import settings

from lampsite.core import clock
from puzzles.engine.levels import Level
from puzzles.game.interface import AnyGame
from puzzles.game.registry import games
from puzzles.models import DailyBoard
from puzzles.models.daily import DailyBoardQuerySet
from puzzles.schedule import dailies
from puzzles.schedule.week import level_on

SOON = timedelta(days=14)
_DAYS_TO_SEE_EVERY_LEVEL = 28


class Stock(NamedTuple):
    days: int
    gaps: list[tuple[date, date]]  # The first and last day of each.
    unreviewed_soon: list[date]
    flagged: int


class DaysSet(NamedTuple):
    day: date
    boards: dict[AnyGame, DailyBoard | None]

    @property
    def waiting(self) -> int:
        """How many of its boards an approval of the day would approve."""
        reviews = [one.review for one in self.boards.values() if one and not one.is_published]
        return reviews.count(DailyBoard.Review.UNREVIEWED)


def stock() -> Stock:
    future = DailyBoard.objects.switched_on().future()
    soon = unreviewed().filter(day__lte=clock.today() + SOON)
    return Stock(
        days=dailies.days_stocked(),
        gaps=_stretches(sorted(dailies.missing_days())),
        unreviewed_soon=list(soon.values_list("day", flat=True)),
        flagged=future.filter(review=DailyBoard.Review.FLAGGED).count(),
    )


def unreviewed() -> DailyBoardQuerySet:
    future: DailyBoardQuerySet = DailyBoard.objects.switched_on().future()
    return future.filter(review=DailyBoard.Review.UNREVIEWED)


def sets_from(first: date, length: int) -> list[DaysSet]:
    days = [first + timedelta(offset) for offset in range(length)]
    rows = DailyBoard.objects.filter(day__range=(first, days[-1]))
    stored = {(daily.game, daily.day): daily for daily in rows}
    return [DaysSet(day, {game: stored.get((game.slug, day)) for game in games()}) for day in days]


def month_of(game: AnyGame, first: date) -> dict[date, DailyBoard | None]:
    days = [
        first.replace(day=n + 1) for n in range(calendar.monthrange(first.year, first.month)[1])
    ]
    stored = DailyBoard.objects.of(game).filter(day__range=(days[0], days[-1]))
    return dict.fromkeys(days) | {daily.day: daily for daily in stored}


def first_open_day() -> date:
    first_day: date = settings.LAMPSITE_FIRST_DAY
    return max(clock.today() + timedelta(1), first_day)


def next_free_day(game: AnyGame, level: Level) -> date:
    """The first future day for this level on which no editor has done any work."""
    future = DailyBoard.objects.of(game).future()
    edited = future.exclude(pk__in=future.untouched()).values_list("day", flat=True)
    return next(free_days(game, set(edited))[level])


def free_days(game: AnyGame, taken: Container[date]) -> dict[Level, Iterator[date]]:
    """Each level's future days in turn. A level with none shares those of the hardest."""
    first = first_open_day()

    def days_for(level: Level) -> Iterator[date]:
        days = (first + timedelta(offset) for offset in count())
        return (day for day in days if day not in taken and level_on(game, day) is level)

    in_use = {level_on(game, first + timedelta(n)) for n in range(_DAYS_TO_SEE_EVERY_LEVEL)}
    own = {level: days_for(level) for level in in_use}
    hardest = own[max(in_use, key=list(Level).index)]
    return {level: own.get(level, hardest) for level in Level}


def _stretches(days: list[date]) -> list[tuple[date, date]]:
    groups = groupby(enumerate(days), lambda pair: pair[1].toordinal() - pair[0])
    stretches = ([day for _, day in group] for _, group in groups)
    return [(stretch[0], stretch[-1]) for stretch in stretches]

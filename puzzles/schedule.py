"""Keeps a board on every day from No. 1 to a year ahead.

Everything here means "fill in what is missing", so it is safe to repeat, to interrupt and to run
twice at once: the database's unique constraints settle each race.
"""

import random
from collections.abc import Iterable
from datetime import date, datetime, timedelta

from django.conf import settings
from django.db import IntegrityError
from django.utils import timezone

from lampsite.core import clock
from puzzles.games.lamps.engine.generator import generate
from puzzles.games.lamps.engine.levels import DAILY_SIZE
from puzzles.games.lamps.engine.reasoning import explain
from puzzles.models import DailyBoard, PracticeBoard, SchedulingRun
from puzzles.toolkit.errors import GenerationError
from puzzles.toolkit.levels import level_for

DAYS_AHEAD = 365
_MOST_TWINS_IN_A_ROW = 20


def missing_days(days: int = DAYS_AHEAD) -> list[date]:
    """The days with no board, from No. 1 to `days` after today."""
    today = clock.today()
    first, last = settings.LAMPSITE_FIRST_DAY, today + timedelta(days)
    # The past only grows, and seldom has a gap: counting it is far cheaper than listing it.
    past = DailyBoard.objects.filter(day__gte=first, day__lt=today).count()
    if past == (today - first).days:
        first = today
    stored = set(DailyBoard.objects.filter(day__range=(first, last)).values_list("day", flat=True))
    wanted = (first + timedelta(offset) for offset in range((last - first).days + 1))
    return [day for day in wanted if day not in stored]


def days_stocked() -> int:
    """How many days after today have a board, up to the first gap."""
    start = max(clock.today(), settings.LAMPSITE_FIRST_DAY - timedelta(1))
    ahead = DailyBoard.objects.filter(day__gt=start).values_list("day", flat=True)
    return sum((day - start).days == rank for rank, day in enumerate(ahead, 1))


def ensure_day(day: date) -> bool:
    """Give the day a board if it has none. True if this call made it."""
    for _ in range(_MOST_TWINS_IN_A_ROW):
        if DailyBoard.objects.filter(day=day).exists():
            return False
        daily = _make_board(day)
        if PracticeBoard.objects.filter(fingerprint=daily.fingerprint).exists():
            continue
        try:
            daily.save()
        except IntegrityError:
            continue  # Another scheduler took the day, or the board is a twin.
        return True
    raise GenerationError(f"Every board made for {day} was a twin of a stored one.")


def fill(days: int = DAYS_AHEAD) -> int:
    """Fill every gap up to `days` after today. Returns how many boards it made."""
    return fill_days(missing_days(days))


def fill_days(days: Iterable[date]) -> int:
    made = sum(ensure_day(day) for day in days)
    if not missing_days():
        SchedulingRun.objects.update_or_create(pk=1, defaults={"finished_at": timezone.now()})
    return made


def last_success() -> datetime | None:
    """When scheduling last ended with the whole year stocked."""
    return SchedulingRun.objects.values_list("finished_at", flat=True).first()


def _make_board(day: date) -> DailyBoard:
    level = level_for(day)
    # An unseeded Random takes its state from the system, afresh for each board.
    puzzle = generate(level, DAILY_SIZE[level], random.Random())
    daily = DailyBoard(day=day)
    daily.hold(puzzle.board, level, explain(puzzle.board))
    return daily

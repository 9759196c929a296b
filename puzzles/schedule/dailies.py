"""Keeps a board of every game on every day from No. 1 to a year ahead.

Everything here means "fill in what is missing", so it is safe to repeat, to interrupt and to run
twice at once: the database settles each race.
"""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import IntegrityError, connection, transaction
from django.db.models import Count, Max
from django.utils import timezone

from lampsite.core import clock
from puzzles.engine.board import GenerationError, Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.game.interface import AnyGame
from puzzles.game.registry import games
from puzzles.game.verdicts import Verdict
from puzzles.models import DailyBoard, PracticeBoard, SchedulingRun, fingerprint_of
from puzzles.schedule.choosing import choose_board
from puzzles.schedule.week import level_on

DAYS_AHEAD = 365
_TRIES = 20  # with every theme resting, and as many again while they give way
_ADVISORY_LOCK = int.from_bytes(b"schedule")

logger = logging.getLogger(__name__)


def missing_days_of(game: AnyGame, days: int = DAYS_AHEAD) -> list[date]:
    """The days with no board, from No. 1 to `days` after today, the nearest to today first."""
    today, dailies = clock.today(), DailyBoard.objects.of(game)
    first, last = settings.LAMPSITE_FIRST_DAY, today + timedelta(days)
    # The past only grows, and seldom has a gap: counting it is far cheaper than listing it.
    if dailies.filter(day__gte=first, day__lt=today).count() == (today - first).days:
        first = today
    stored = set(dailies.filter(day__range=(first, last)).values_list("day", flat=True))
    wanted = (first + timedelta(offset) for offset in range((last - first).days + 1))
    return _nearest_first(day for day in wanted if day not in stored)


def missing_days(days: int = DAYS_AHEAD) -> list[date]:
    """The days on which any game lacks a board, the nearest to today first."""
    return _nearest_first({day for game in games() for day in missing_days_of(game, days)})


def _nearest_first(days: Iterable[date]) -> list[date]:
    today = clock.today()
    return sorted(days, key=lambda day: (abs(day - today), day))


def days_stocked() -> int:
    """How many days after today have every game's board, up to the first gap."""
    start = max(clock.today(), settings.LAMPSITE_FIRST_DAY - timedelta(1))
    return min(_days_in_a_row(slug, start) for slug in settings.LAMPSITE_GAMES)


def _days_in_a_row(slug: str, after: date) -> int:
    ahead = DailyBoard.objects.filter(game=slug, day__gt=after)
    # Counted where there is no gap: in a busy web process, each row read waits its turn.
    span = ahead.aggregate(count=Count("day"), last=Max("day", default=after))
    if span["count"] == (span["last"] - after).days:
        return int(span["count"])
    days = ahead.values_list("day", flat=True)
    return sum((day - after).days == rank for rank, day in enumerate(days, 1))


def ensure_board(game: AnyGame, day: date) -> bool:
    """Give the day a board of this game if it has none. True if this call made it.

    Variety gives way before a day goes empty: first the rest of themes, and then the bar on twins.
    """
    refused = []
    for tries in range(1, 2 * _TRIES + 1):
        if DailyBoard.objects.of(game).filter(day=day).exists():
            return False
        near = _themes_near(game, day)
        # Anyone can work out a formula, so it serves only days that players may have played by it.
        is_fixed = day <= clock.today() and level_on(game, day) is game.maker.level_for(day)
        board = game.maker.fixed_daily(day) if is_fixed else None
        verdict = None
        if board is None:
            given_way = len(near) * max(tries - _TRIES, 0) // _TRIES
            (board, *_labels), verdict = choose_board(game, day, [*near.values()][given_way:])
        if _store(_holding(game, day, board, verdict), board, near):
            return True
        refused.append(board)
    return _repeat_the_oldest(game, day, refused[:_TRIES])


def make_board(game: AnyGame, day: date, level: Level | None = None) -> Labelled[Any]:
    """A fresh board that suits the day and, as far as any can, its neighbours."""
    return choose_board(game, day, [*_themes_near(game, day).values()], level)[0]


def fill(days: int = DAYS_AHEAD) -> int:
    """Fill every gap up to `days` after today. Returns how many boards it made."""
    return fill_days(missing_days(days))


def fill_days(days: Iterable[date]) -> int:
    """A day that fails holds back no other, and a game that is broken holds back no other."""
    made, working = 0, games()
    failures: dict[AnyGame, str] = {}
    for day in days:
        for game in list(working):
            try:
                made += ensure_board(game, day)
            except DatabaseError:
                raise
            except GenerationError as error:
                failures.setdefault(game, f"{game.name} has no board for {day}: {error}")
            except Exception as error:
                logger.exception("Making the %s board of %s failed.", game.name, day)
                failures[game] = f"{game.name} was left unfilled: {error!r}"
                working.remove(game)
    if failures:
        raise GenerationError("\n".join(failures.values()))
    note_if_full()
    return made


def note_if_full() -> None:
    if not any(map(missing_days_of, games())):
        SchedulingRun.objects.update_or_create(pk=1, defaults={"finished_at": timezone.now()})


def last_success() -> datetime | None:
    """When scheduling last ended with the whole year stocked."""
    return SchedulingRun.objects.values_list("finished_at", flat=True).first()


def _themes_near(game: AnyGame, day: date) -> dict[date, frozenset[str]]:
    """The themes of the other dailies within the game's days of rest, the furthest first."""
    if not game.maker.rest_days:
        return {}
    rest = timedelta(game.maker.rest_days)
    near = DailyBoard.objects.of(game).filter(day__range=(day - rest, day + rest)).exclude(day=day)
    rows = sorted(near.values_list("day", "grid"), key=lambda row: -abs(row[0] - day))
    return {other: _themes(game, grid) for other, grid in rows}


@lru_cache(maxsize=1024)
def _themes(game: AnyGame, grid: str) -> frozenset[str]:
    return game.maker.themes(game.notation.read(grid))


def _holding(
    game: AnyGame, day: date, board: Any, verdict: Verdict[Any] | None = None
) -> DailyBoard:
    daily = DailyBoard(game=game.slug, day=day)
    daily.hold(board, verdict or game.judge(board, Budget.for_command()))
    return daily


def _store(daily: DailyBoard, board: Any, near_before: dict[date, frozenset[str]]) -> bool:
    game = daily.get_game()
    try:
        with one_writer_at_a_time():
            # Another scheduler may have used the same theme while this board was being made.
            news = _themes_near(game, daily.day).items() - near_before.items()
            if any(game.maker.themes(board) & themes for _day, themes in news):
                return False
            if PracticeBoard.twins_of(game, board).exists():
                return False
            daily.save()
    except IntegrityError:
        return False  # Another scheduler took the day, or the board is a twin.
    return True


def _repeat_the_oldest(game: AnyGame, day: date, boards: Sequence[Any]) -> bool:
    """Store the one that was last a daily the longest ago. A repeat has no fingerprint."""
    rows = DailyBoard.objects.of(game).order_by("day").values_list("fingerprint", "grid", "day")
    last_used = {
        mark or fingerprint_of(game, game.notation.read(grid)): used for mark, grid, used in rows
    }
    board = min(boards, key=lambda one: last_used.get(fingerprint_of(game, one), date.min))
    daily = _holding(game, day, board)
    if daily.fingerprint in last_used:
        daily.fingerprint = None
    try:
        with one_writer_at_a_time():
            DailyBoard.objects.bulk_create([daily])  # Unlike `save`, it adds no fingerprint.
    except IntegrityError:
        return False  # Another scheduler took the day.
    return True


@contextmanager
def one_writer_at_a_time() -> Iterator[None]:
    with transaction.atomic():  # On SQLite, this takes the write lock.
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_ADVISORY_LOCK])
        yield

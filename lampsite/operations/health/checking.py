"""What a health check looks at."""

import errno
import shutil
import tempfile
import time
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest
from django.urls import get_script_prefix, resolve, reverse
from django.utils import timezone

from lampsite.core import clock
from lampsite.operations import database, logs
from puzzles.game.interface import AnyGame
from puzzles.game.registry import games
from puzzles.models import DailyBoard
from puzzles.play.puzzle import Puzzle, Setting
from puzzles.schedule import dailies

STALE_AFTER = timedelta(hours=1)
LEAST_FREE_BYTES = 10_000_000
# On a new site, a game's first board has to be made while the worker has the processor.
SECONDS_FOR_A_GAME = 30


@dataclass
class Findings:
    """Filled in step by step, so that a check which hangs leaves what was found before it."""

    database_works: bool = False
    days_stocked: int | None = None
    last_scheduled: datetime | None = None
    games_failed: list[str] = field(default_factory=list)
    game_in_hand: tuple[str, float] | None = None  # its slug, and since when
    warnings: list[str] = field(default_factory=list)
    causes: list[str] = field(default_factory=list)  # for the log alone

    def report(self, *, overdue: bool, threads_stuck: bool) -> dict[str, object]:
        games_down = self._games_down()
        # A balancer would answer a 503 for one further game by taking all of them away.
        first_game_works = settings.LAMPSITE_GAMES[0] not in games_down
        serves = self.database_works and first_game_works and not threads_stuck
        delays = {"no-answer": overdue, "threads-stuck": threads_stuck}
        return {
            "status": "down" if not serves else "degraded" if games_down else "ok",
            "database": "ok" if self.database_works else "unavailable",
            "days_stocked": self.days_stocked,
            "last_scheduled": self.last_scheduled,
            "games_down": games_down,
            "warnings": [*self.warnings, *(name for name, holds in delays.items() if holds)],
        }

    def _games_down(self) -> list[str]:
        """Those that failed or hang. Nothing is known against one that is still to be checked."""
        slug, since = self.game_in_hand or ("", time.monotonic())
        hanging = slug if time.monotonic() - since > SECONDS_FOR_A_GAME else None
        return [one for one in settings.LAMPSITE_GAMES if one in (*self.games_failed, hanging)]

    def failed(self, part: str, error: Exception) -> None:
        self.causes.append(f"{part}: {logs.describe(error)}")
        if isinstance(error, DatabaseError):
            self.database_works = False


def examine(findings: Findings) -> None:
    folders = {settings.DATA_DIR, *([file.parent] if (file := database.sqlite_file()) else [])}
    findings.warnings += sorted(set(filter(None, map(_trouble_with_folder, folders))))
    try:
        findings.days_stocked = dailies.days_stocked()
        findings.last_scheduled = dailies.last_success()
    except Exception as error:
        findings.failed("The database", error)
        findings.games_failed += settings.LAMPSITE_GAMES
        return
    findings.database_works = True
    if findings.last_scheduled is None:
        findings.warnings.append("never-scheduled")
    elif abs(timezone.now() - findings.last_scheduled) > STALE_AFTER:
        findings.warnings.append("scheduling-stale")
    for game in games():
        findings.game_in_hand = game.slug, time.monotonic()
        try:
            _show_todays_page(game)
        except Exception as error:
            findings.failed(f"Today's {game}", error)
            findings.games_failed.append(game.slug)
    findings.game_in_hand = None


def _trouble_with_folder(folder: Path) -> str | None:
    try:
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(b"?")
        return "no-space" if shutil.disk_usage(folder).free < LEAST_FREE_BYTES else None
    except OSError as error:
        return "no-space" if error.errno in (errno.ENOSPC, errno.EDQUOT) else "read-only"


def _show_todays_page(game: AnyGame) -> None:
    if (today := clock.today()) >= settings.LAMPSITE_FIRST_DAY:
        # A player would make a missing board, but a balancer that is told 503 sends no player.
        dailies.ensure_board(game, today)
        # This process may have the page in memory, where another would have to read the board.
        Puzzle.of_daily(DailyBoard.objects.of(game).get(day=today), Setting.DAILY, url="")
    request = HttpRequest()
    request.method, request.path = "GET", reverse("puzzles:today", args=[game])
    request.path_info = "/" + request.path.removeprefix(get_script_prefix())
    request.META["HTTP_HOST"] = "health.invalid"  # Pages are kept by host, so no player gets this.
    request.resolver_match = page = resolve(request.path_info)
    page.func(request, **page.kwargs)

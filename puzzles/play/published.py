"""The puzzles of published days."""

from datetime import date

from django.conf import settings
from django.http import Http404
from django.urls import reverse

from lampsite.core import clock
from lampsite.core.memory import DayMemory
from puzzles.game.interface import AnyGame
from puzzles.models import DailyBoard
from puzzles.play import work_limit
from puzzles.play.puzzle import Puzzle, Setting
from puzzles.play.write_lock import without_queueing
from puzzles.schedule import dailies

# A published board is frozen, so a process need read it only once.
_loaded: DayMemory[tuple[AnyGame, date], Puzzle] = DayMemory(most=512)


def is_published(day: date) -> bool:
    first_day: date = settings.LAMPSITE_FIRST_DAY
    return first_day <= day <= clock.today()


def published_puzzle(game: AnyGame, day: date) -> Puzzle:
    if not is_published(day):
        raise Http404
    return _loaded.get((game, day)) or _loaded.keep((game, day), _load(game, day))


def _load(game: AnyGame, day: date) -> Puzzle:
    stored = DailyBoard.objects.published().of(game).filter(day=day)
    if not stored.exists():
        # No worker has come this far.
        lane = work_limit.todays_lane if day == clock.today() else work_limit.slow_lane
        with lane(), without_queueing():
            dailies.ensure_board(game, day)
    return Puzzle.of_daily(stored.get(), Setting.DAILY, reverse("puzzles:day", args=[game, day]))

"""The games of published days."""

from datetime import date

from django.conf import settings
from django.http import Http404
from django.urls import reverse

from lampsite.core import clock
from lampsite.core.memory import DayMemory
from puzzles import schedule
from puzzles.models import DailyBoard
from puzzles.play.game import Game, Kind

# A published board is frozen, so a process need read it only once.
_loaded: DayMemory[date, Game] = DayMemory(most=64)


def is_published(day: date) -> bool:
    first_day: date = settings.LAMPSITE_FIRST_DAY
    return first_day <= day <= clock.today()


def published_game(day: date) -> Game:
    if not is_published(day):
        raise Http404
    return _loaded.get(day) or _loaded.keep(day, _load(day))


def _load(day: date) -> Game:
    schedule.ensure_day(day)
    daily = DailyBoard.objects.published().get(day=day)
    return Game.of_daily(daily, Kind.DAILY, reverse("lamps:day", args=[day]))

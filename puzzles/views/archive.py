"""Finding published boards: calendars, a chosen or random day, and a week to print."""

import calendar
import random
from datetime import date, timedelta
from typing import NamedTuple

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.dates import WEEKDAYS_ABBR
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lampsite.core import clock
from lampsite.core.pages import public_page, same_all_day
from puzzles.engine.levels import Level
from puzzles.forms import DayForm
from puzzles.game.interface import AnyGame
from puzzles.models import DailyBoard
from puzzles.models.daily import number_of
from puzzles.play.published import is_published, published_puzzle
from puzzles.play.puzzle import LEVEL_NAMES
from puzzles.play.stills import draw_still
from puzzles.schedule.week import level_on
from puzzles.views.playing import may_be_costly

MONTHS_PER_PAGE = 3


class Day(NamedTuple):
    day: date
    number: int | None = None  # None until it is published.
    level: str = ""


class Month(NamedTuple):
    first_day: date
    # Monday to Sunday; a day outside the month is None.
    weeks: list[list[Day | None]]


@public_page()
@same_all_day
def archive(request: HttpRequest, game: AnyGame, month: date | None = None) -> HttpResponse:
    """A few months, the newest first, so the page is the same size however old the site is."""
    newest = month or clock.today().replace(day=1)
    if month and not _has_boards(month):
        raise Http404
    shown = [start for back in range(MONTHS_PER_PAGE) if (start := _step(newest, -back))]
    days = (min(shown, default=newest), newest + timedelta(30))
    stored = DailyBoard.objects.published().of(game).filter(day__range=days)
    levels = dict(stored.values_list("day", "level"))
    later = (_step(newest, ahead) for ahead in range(MONTHS_PER_PAGE, 0, -1))
    context = {
        "game": game,
        "months": [_lay_out(game, start, levels) for start in shown],
        "earlier": _step(newest, -MONTHS_PER_PAGE),
        "later": next(filter(None, later), None),
        "weekdays": WEEKDAYS_ABBR.values(),
        "section": "archive",
        "year_earlier": _step(newest, -12),
        "first_day": settings.LAMPSITE_FIRST_DAY,
    }
    return render(request, "puzzles/archive.html", context)


@require_safe
@never_cache
def go_to_day(request: HttpRequest, game: AnyGame) -> HttpResponse:
    form = DayForm(request.GET)
    if not form.is_valid():
        raise Http404
    return redirect("puzzles:day", game, form.cleaned_data["day"])


@require_safe
@never_cache
def random_day(request: HttpRequest, game: AnyGame) -> HttpResponse:
    """For browsers without JavaScript; with it, the browser picks among its unsolved days."""
    today = clock.today()
    days_back = random.randint(0, max(0, (today - settings.LAMPSITE_FIRST_DAY).days))
    return redirect("puzzles:day", game, today - timedelta(days_back))


@public_page()
@same_all_day
@may_be_costly
def week(request: HttpRequest, game: AnyGame, monday: date) -> HttpResponse:
    if monday.weekday() != calendar.MONDAY or monday > clock.today() or not game.display.prints:
        raise Http404
    days = (monday + timedelta(offset) for offset in range(7))
    puzzles = [published_puzzle(game, day) for day in days if is_published(day)]
    if not puzzles:
        raise Http404
    boards = [(one, draw_still(game, one.board, label=f"{game.name} {one.day}")) for one in puzzles]
    return render(request, "puzzles/week.html", {"game": game, "monday": monday, "boards": boards})


def _has_boards(month: date) -> bool:
    return is_published(max(month, settings.LAMPSITE_FIRST_DAY)) and (
        month >= settings.LAMPSITE_FIRST_DAY.replace(day=1)
    )


def _step(month: date, count: int) -> date | None:
    """The month `count` after this one, if it has published boards."""
    year, index = divmod(month.year * 12 + month.month - 1 + count, 12)
    stepped = date(year, index + 1, 1)
    return stepped if _has_boards(stepped) else None


def _lay_out(game: AnyGame, month: date, levels: dict[date, str]) -> Month:
    def cell(day: date) -> Day:
        if not is_published(day):
            return Day(day)
        # A day that no worker has filled yet gets its board when a player opens it.
        level = Level(levels.get(day) or level_on(game, day))
        return Day(day, number_of(day), str(LEVEL_NAMES[level]))

    weeks = calendar.Calendar().monthdatescalendar(month.year, month.month)
    return Month(month, [[cell(d) if d.month == month.month else None for d in w] for w in weeks])

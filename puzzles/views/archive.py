"""Finding published boards: calendars, a chosen or random day, and a week to print."""

import calendar
import random
from datetime import date, timedelta
from typing import NamedTuple

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lampsite.core import clock
from lampsite.core.pages import public_page, same_all_day
from puzzles.forms import DayForm
from puzzles.models import DailyBoard
from puzzles.play.drawing import draw_picture
from puzzles.play.published import is_published

MONTHS_PER_PAGE = 3


class Month(NamedTuple):
    first_day: date
    # Monday to Sunday; a day outside the month is None.
    weeks: list[list[tuple[date, DailyBoard | None] | None]]


@public_page()
@same_all_day
def archive(request: HttpRequest, month: date | None = None) -> HttpResponse:
    """A few months, the newest first, so the page is the same size however old the site is."""
    newest = month or clock.today().replace(day=1)
    if month and not _has_boards(month):
        raise Http404
    shown = [start for back in range(MONTHS_PER_PAGE) if (start := _step(newest, -back))]
    days = (min(shown, default=newest), newest + timedelta(30))
    boards = {daily.day: daily for daily in DailyBoard.objects.published().filter(day__range=days)}
    later = (_step(newest, ahead) for ahead in range(MONTHS_PER_PAGE, 0, -1))
    context = {
        "months": [_lay_out(start, boards) for start in shown],
        "earlier": _step(newest, -MONTHS_PER_PAGE),
        "later": next(filter(None, later), None),
        "year_earlier": _step(newest, -12),
        "first_day": settings.LAMPSITE_FIRST_DAY,
    }
    return render(request, "puzzles/archive.html", context)


@require_safe
@never_cache
def go_to_day(request: HttpRequest) -> HttpResponse:
    form = DayForm(request.GET)
    if not form.is_valid():
        raise Http404
    return redirect("lamps:day", form.cleaned_data["day"])


@require_safe
@never_cache
def random_day(request: HttpRequest) -> HttpResponse:
    """For browsers without JavaScript; with it, the browser picks among its unsolved days."""
    today = clock.today()
    days_back = random.randint(0, max(0, (today - settings.LAMPSITE_FIRST_DAY).days))
    return redirect("lamps:day", today - timedelta(days_back))


@public_page()
@same_all_day
def week(request: HttpRequest, monday: date) -> HttpResponse:
    if monday.weekday() != calendar.MONDAY or monday > clock.today():
        raise Http404
    dailies = DailyBoard.objects.published().filter(day__range=(monday, monday + timedelta(6)))
    boards = [(daily, draw_picture(daily.board, label=f"Board {daily}")) for daily in dailies]
    if not boards:
        raise Http404
    return render(request, "puzzles/week.html", {"monday": monday, "boards": boards})


def _has_boards(month: date) -> bool:
    return is_published(max(month, settings.LAMPSITE_FIRST_DAY)) and (
        month >= settings.LAMPSITE_FIRST_DAY.replace(day=1)
    )


def _step(month: date, count: int) -> date | None:
    """The month `count` after this one, if it has published boards."""
    year, index = divmod(month.year * 12 + month.month - 1 + count, 12)
    stepped = date(year, index + 1, 1)
    return stepped if _has_boards(stepped) else None


def _lay_out(month: date, boards: dict[date, DailyBoard]) -> Month:
    weeks = calendar.Calendar().monthdatescalendar(month.year, month.month)
    return Month(
        month,
        [[(d, boards.get(d)) if d.month == month.month else None for d in week] for week in weeks],
    )

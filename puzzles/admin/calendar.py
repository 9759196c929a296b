"""The schedule in pictures: a game's month, and every game's boards for a week or a day."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from puzzles.admin.pages import desk_page, desk_url, for_editors, game_in
from puzzles.admin.stills import Pictures, pictures_of, thumbnail
from puzzles.editing import overview
from puzzles.editing.figures import Figure, compare_with_weekday
from puzzles.editing.verdict import warnings_for
from puzzles.game.interface import AnyGame
from puzzles.models import DailyBoard

_YEARS = range(1000, 3000)


class Card(NamedTuple):
    """One game's place in a day's set."""

    game: AnyGame
    daily: DailyBoard | None
    pictures: Pictures | None = None
    figures: list[Figure] = []
    warnings: list[str] = []


@for_editors("view")
@require_safe
def month(request: HttpRequest) -> HttpResponse:
    game, first = game_in(request), month_in(request.GET.get("month", ""))
    days = overview.month_of(game, first)
    return desk_page(
        request,
        "calendar",
        f"{first:%B %Y}",
        game=game,
        month=first,
        earlier=first - timedelta(1),
        later=max(days) + timedelta(1),
        first_open_day=overview.first_open_day(),
        tiles=[(day, daily, daily and thumbnail(daily)) for day, daily in days.items()],
        stock=overview.stock(),
        next_to_review=overview.unreviewed().of(game).filter(day__gte=first).first(),
    )


@for_editors("view")
@require_safe
def week(request: HttpRequest, day: date | None = None) -> HttpResponse:
    day = check_in_range(day or overview.first_open_day())
    monday = day - timedelta(day.weekday())
    sets = overview.sets_from(monday, 7)
    return desk_page(
        request,
        "week",
        f"Week of {monday.day} {monday:%B %Y}",
        monday=monday,
        earlier=monday - timedelta(7),
        later=monday + timedelta(7),
        first_open_day=overview.first_open_day(),
        rows=[
            (one, [(game, daily, daily and thumbnail(daily)) for game, daily in one.boards.items()])
            for one in sets
        ],
        waiting=sum(one.waiting for one in sets),
        stock=overview.stock(),
        next_to_review=overview.unreviewed().filter(day__gte=monday).first(),
    )


@for_editors("view")
@require_safe
def one_day(request: HttpRequest, day: date) -> HttpResponse:
    [days_set] = overview.sets_from(check_in_range(day), 1)
    return desk_page(
        request,
        "day",
        f"{day:%A} {day.day} {day:%B %Y}",
        day=day,
        earlier=day - timedelta(1),
        later=day + timedelta(1),
        first_open_day=overview.first_open_day(),
        waiting=days_set.waiting,
        cards=[_card(game, daily) for game, daily in days_set.boards.items()],
    )


def month_url(game: AnyGame, day: date) -> str:
    return desk_url("calendar", game=game, month=f"{day:%Y-%m}")


def month_in(text: str) -> date:
    """The first day of a month written like 2026-11; by default, tomorrow's month."""
    if not text:
        return overview.first_open_day().replace(day=1)
    with suppress(ValueError):
        if re.fullmatch("[0-9]{4}-[0-9]{2}", text):
            return check_in_range(date.fromisoformat(f"{text}-01"))
    raise Http404


def check_in_range(day: date) -> date:
    if day.year not in _YEARS:
        raise Http404
    return day


def _card(game: AnyGame, daily: DailyBoard | None) -> Card:
    if daily is None:
        return Card(game, None)
    warnings = warnings_for(game, daily.board, daily.level, daily.day)
    return Card(game, daily, pictures_of(daily), compare_with_weekday(daily), warnings)

"""The schedule in pictures: a game's month, and every game's boards for a week or a day."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_safe

from puzzles.admin.pages import desk_page, desk_url, editor_of, for_editors, game_in
from puzzles.admin.stills import Pictures, pictures_of, thumbnail
from puzzles.editing import overview
from puzzles.editing.changes import EditError
from puzzles.editing.figures import Figure, compare_with_weekday
from puzzles.editing.notes import write_note
from puzzles.editing.verdict import warnings_for
from puzzles.game.interface import AnyGame
from puzzles.models import DailyBoard, note_for
from puzzles.models.notes import LONGEST_NOTE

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
@require_http_methods(["GET", "HEAD", "POST"])
def one_day(request: HttpRequest, day: date) -> HttpResponse:
    """A POST saves the note for players. If that is refused, the form keeps what was typed."""
    [days_set] = overview.sets_from(check_in_range(day), 1)
    if request.method == "POST" and _saves_note(request, day):
        return redirect(request.path)
    note = note_for(day)
    return desk_page(
        request,
        "day",
        f"{day:%A} {day.day} {day:%B %Y}",
        day=day,
        earlier=day - timedelta(1),
        later=day + timedelta(1),
        first_open_day=overview.first_open_day(),
        waiting=days_set.waiting,
        note=note,
        typed_note=request.POST.get("note", note),
        longest_note=LONGEST_NOTE,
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


def _saves_note(request: HttpRequest, day: date) -> bool:
    if not request.user.has_perm("puzzles.change_dailyboard"):
        raise PermissionDenied
    text, seen = request.POST.get("note", ""), request.POST.get("seen", "")
    try:
        write_note(editor_of(request), day, text, seen=seen)
    except EditError as error:
        messages.error(request, str(error))
        return False
    messages.success(request, f"Saved the note of {day}.", extra_tags="noted")
    return True


def _card(game: AnyGame, daily: DailyBoard | None) -> Card:
    if daily is None:
        return Card(game, None)
    warnings = warnings_for(game, daily.board, daily.level, daily.day)
    return Card(game, daily, pictures_of(daily), compare_with_weekday(daily), warnings)

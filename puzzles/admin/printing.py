"""A day or a week for paper: pages to print, or SVG files for a layout program."""

from datetime import date, timedelta
from io import BytesIO
from mimetypes import guess_type
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from lampsite.core import addresses, language
from puzzles.admin.calendar import check_in_range
from puzzles.admin.pages import desk_page, desk_url, for_editors, game_in
from puzzles.editing import overview
from puzzles.game.interface import AnyGame
from puzzles.models import DailyBoard
from puzzles.printing.clippings import answer_clipping, note_clipping, puzzle_clipping, write_zip
from puzzles.printing.contents import Contents, of_dailies


class Place(NamedTuple):
    day: date
    game: AnyGame
    daily: DailyBoard | None


class Clipping(NamedTuple):
    day: date
    note: SafeString | None
    puzzle: SafeString
    answer: SafeString


@for_editors("view")
@require_safe
def page(request: HttpRequest, day: date, span: str) -> HttpResponse:
    is_week = span == "week"
    first = check_in_range(day) - timedelta(day.weekday() if is_week else 0)
    game = game_in(request) if request.GET.get("game") else None
    places = [
        Place(one.day, its_game, daily)
        for one in overview.sets_from(first, 7 if is_week else 1)
        for its_game, daily in one.boards.items()
        if game in (None, its_game)
    ]
    dailies = [place.daily for place in places if place.daily]
    contents, origin = of_dailies(dailies), addresses.origin(request)
    if "files" in request.GET:
        return _files(contents, origin, f"{game or 'puzzles'}-{span}-{first}.zip")
    when = f"the week of {first.day}" if is_week else f"{first:%A} {first.day}"
    future = [daily for daily in dailies if not daily.is_published]
    with language.for_players():
        answers_heading = _("Answers")
        notes = {day: note_clipping(day, note) for day, note in contents.notes.items()}
        clippings = [
            Clipping(
                one.day, notes.get(one.day), puzzle_clipping(one, origin), answer_clipping(one)
            )
            for one in contents.puzzles
            if one.day
        ]
    return desk_page(
        request,
        "print",
        f"Print {when} {first:%B %Y}",
        game=game,
        back=desk_url(span, day),
        span=span,
        first=first,
        last=first + timedelta(6 if is_week else 0),
        clippings=clippings,
        answers_heading=answers_heading,
        missing=[place for place in places if not place.daily],
        has_future=bool(future),
        flagged=[daily for daily in future if daily.review == DailyBoard.Review.FLAGGED],
    )


def _files(contents: Contents, origin: str, name: str) -> HttpResponse:
    if not contents.total:
        raise Http404
    with language.for_players():
        write_zip(file := BytesIO(), contents.puzzles, contents.notes, origin)
    return attachment(file.getvalue(), name)


def attachment(content: bytes, name: str) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return HttpResponse(content, guess_type(name)[0], headers=headers)

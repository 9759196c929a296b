"""A day or a week for paper: pages to print, or SVG files for a layout program."""

from collections.abc import Sequence
from datetime import date, timedelta
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from lampsite.core import addresses, language
from puzzles.admin.calendar import check_in_range
from puzzles.admin.pages import desk_page, desk_url, for_editors, game_in
from puzzles.editing import overview
from puzzles.game.interface import AnyGame
from puzzles.models import DailyBoard
from puzzles.play.puzzle import Puzzle, Setting
from puzzles.printing.clippings import answer_clipping, puzzle_clipping

_PROLOG = '<?xml version="1.0" encoding="UTF-8"?>\n'


class Place(NamedTuple):
    day: date
    game: AnyGame
    daily: DailyBoard | None


class Clipping(NamedTuple):
    daily: DailyBoard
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
    clippings = [_clip(request, place.daily) for place in places if place.daily]
    if "files" in request.GET:
        return _files(clippings, f"{game or 'puzzles'}-{span}-{first}.zip")
    when = f"the week of {first.day}" if is_week else f"{first:%A} {first.day}"
    future = [one.daily for one in clippings if not one.daily.is_published]
    with language.for_players():
        answers_heading = _("Answers")
    return desk_page(
        request,
        "print",
        f"Print {when} {first:%B %Y}",
        game=game,
        back=desk_url(span, day),
        span=span,
        clippings=clippings,
        answers_heading=answers_heading,
        missing=[place for place in places if not place.daily],
        has_future=bool(future),
        flagged=[daily for daily in future if daily.review == DailyBoard.Review.FLAGGED],
    )


def _clip(request: HttpRequest, daily: DailyBoard) -> Clipping:
    path = reverse("puzzles:day", args=[daily.game, daily.day])
    puzzle = Puzzle.of_daily(daily, Setting.DAILY, path)
    address = addresses.origin(request) + path
    with language.for_players():
        return Clipping(daily, puzzle_clipping(puzzle, address), answer_clipping(puzzle))


def _files(clippings: Sequence[Clipping], name: str) -> HttpResponse:
    if not clippings:
        raise Http404
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for daily, puzzle, answer in clippings:
            archive.writestr(f"puzzles/{daily.day}-{daily.game}.svg", _PROLOG + puzzle)
            archive.writestr(f"answers/{daily.day}-{daily.game}-answer.svg", _PROLOG + answer)
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return HttpResponse(file.getvalue(), "application/zip", headers=headers)

"""A published day's set, as a page and as data."""

from datetime import date, timedelta
from functools import partial

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from lampsite.core import addresses, clock
from lampsite.core.middleware import may_be_read_anywhere
from lampsite.core.pages import public_page, same_all_day
from puzzles.game.registry import games
from puzzles.models.notes import last_note_edit
from puzzles.play.editions import edition_data
from puzzles.play.published import is_published, published_puzzle
from puzzles.views.playing import may_be_costly

# For pages with an editor's note, which may be written or corrected during the day.
same_until_noted = partial(same_all_day, version=last_note_edit)


@public_page()
@same_until_noted
@may_be_costly
def page(request: HttpRequest, day: date) -> HttpResponse:
    if not is_published(day):
        raise Http404
    before, after = day - timedelta(1), day + timedelta(1)
    context = {
        "day": day,
        "previous_day": before if is_published(before) else None,
        "next_day": after if is_published(after) else None,
        "section": "archive",
    }
    return render(request, "puzzles/edition.html", context)


@may_be_read_anywhere
@require_safe
@cache_control(no_cache=True)
@same_until_noted
@may_be_costly
def data(request: HttpRequest, day: date | None = None) -> HttpResponse:
    day = day or clock.today()
    if not is_published(day):
        return JsonResponse({"error": f"No puzzles are published for {day}."}, status=404)
    puzzles = [published_puzzle(game, day) for game in games()]
    return JsonResponse(edition_data(day, puzzles, addresses.origin(request)))

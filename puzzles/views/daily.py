"""Today's board and the published ones before it."""

from datetime import date, timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from lampsite.core import clock
from lampsite.core.pages import fragment, public_page, same_all_day
from puzzles.play.published import is_published, published_game
from puzzles.views.playing import answer_move, answer_replay, game_page


@public_page()
@same_all_day
def today(request: HttpRequest) -> HttpResponse:
    day = clock.today()
    if not is_published(day):
        return render(request, "puzzles/not_yet.html", {"first_day": settings.LAMPSITE_FIRST_DAY})
    return _page(request, day)


@public_page(forms=True)
@same_all_day
def day(request: HttpRequest, day: date) -> HttpResponse:
    return _page(request, day)


@fragment
def move(request: HttpRequest, day: date) -> HttpResponse:
    return answer_move(request, published_game(day))


@fragment
def replay(request: HttpRequest, day: date) -> HttpResponse:
    return answer_replay(request, published_game(day).board)


def _page(request: HttpRequest, day: date) -> HttpResponse:
    game = published_game(day)
    before, after = day - timedelta(1), day + timedelta(1)
    return game_page(
        request,
        game,
        "puzzles/daily.html",
        previous_day=before if is_published(before) else None,
        next_day=after if is_published(after) else None,
        monday=day - timedelta(day.weekday()),
        first_day=settings.LAMPSITE_FIRST_DAY,
        todays_set=day == clock.today(),
    )

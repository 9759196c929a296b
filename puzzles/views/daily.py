"""Today's board and the published ones before it."""

from datetime import date, timedelta
from functools import partial

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from lampsite.core import clock
from lampsite.core.pages import fragment, public_page, same_all_day
from puzzles.game.interface import AnyGame
from puzzles.play.published import is_published, published_puzzle
from puzzles.views.playing import answer_move, answer_replay, may_be_costly, puzzle_page


@public_page()
@partial(same_all_day, brotli_quality=11)  # Every player downloads this page, every day.
@may_be_costly
def today(request: HttpRequest, game: AnyGame) -> HttpResponse:
    day = clock.today()
    if not is_published(day):
        context = {"game": game, "first_day": settings.LAMPSITE_FIRST_DAY}
        return render(request, "puzzles/not_yet.html", context)
    return _page(request, game, day)


@public_page(forms=True)
@partial(same_all_day, brotli_quality=10)  # Nearly as small, in a third of the time.
@may_be_costly
def day(request: HttpRequest, game: AnyGame, day: date) -> HttpResponse:
    return _page(request, game, day)


@fragment
@may_be_costly
def move(request: HttpRequest, game: AnyGame, day: date) -> HttpResponse:
    puzzle = published_puzzle(game, day)
    return answer_move(request, game, puzzle.board, lambda: puzzle)


@fragment
@may_be_costly
def replay(request: HttpRequest, game: AnyGame, day: date) -> HttpResponse:
    return answer_replay(request, published_puzzle(game, day))


def _page(request: HttpRequest, game: AnyGame, day: date) -> HttpResponse:
    puzzle = published_puzzle(game, day)
    before, after = day - timedelta(1), day + timedelta(1)
    return puzzle_page(
        request,
        puzzle,
        "puzzles/daily.html",
        previous_day=before if is_published(before) else None,
        next_day=after if is_published(after) else None,
        monday=day - timedelta(day.weekday()),
        first_day=settings.LAMPSITE_FIRST_DAY,
        section="today" if day == clock.today() else "archive",
    )

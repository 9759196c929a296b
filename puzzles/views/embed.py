"""A daily board and nothing else, for a frame in a publisher's article."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from lampsite.core import clock
from lampsite.core.middleware import may_be_framed
from lampsite.core.pages import public_page, same_all_day
from puzzles.forms import DayForm
from puzzles.game.interface import AnyGame
from puzzles.play.published import is_published, published_puzzle
from puzzles.views.playing import may_be_costly, puzzle_page


@may_be_framed
@public_page(forms=True)
def embed(request: HttpRequest, game: AnyGame) -> HttpResponse:
    if "day" not in request.GET:
        return _page(request, game=game, day=None)
    form = DayForm(request.GET)
    if not form.is_valid():
        return _no_board(request, game)
    return _page(request, game=game, day=form.cleaned_data["day"])


@same_all_day
@may_be_costly
def _page(request: HttpRequest, game: AnyGame, day: date | None) -> HttpResponse:
    shown = day or clock.today()
    if not is_published(shown):
        return _no_board(request, game)
    return puzzle_page(
        request,
        published_puzzle(game, shown),
        "puzzles/embed.html",
        # A plain form has to stay in the frame, and on its board when midnight passes.
        embedded_at=reverse("puzzles:embed", args=[game], query={"day": str(shown)}),
        follows_today=day is None,
    )


def _no_board(request: HttpRequest, game: AnyGame) -> HttpResponse:
    return render(request, "puzzles/embed.html", {"game": game}, status=404)

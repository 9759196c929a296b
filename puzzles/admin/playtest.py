"""A scheduled board in the players' own component, with every request kept behind the login."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from lampsite.core.errors import error_page
from lampsite.core.pages import View
from puzzles.admin.pages import for_editors
from puzzles.models import DailyBoard
from puzzles.play.puzzle import Puzzle, Setting
from puzzles.views.playing import answer_move, answer_replay, puzzle_page


def game_of(daily: DailyBoard) -> Puzzle:
    url = reverse("admin:puzzles_dailyboard_playtest", args=[daily.pk, _tag(daily)])
    return Puzzle.of_daily(daily, Setting.PLAYTEST, url)


def _tag(daily: DailyBoard) -> str:
    """Ties an address to one board, without spelling that board out in any log."""
    return daily.fingerprint[:12]


def _playing(view: Callable[[HttpRequest, DailyBoard], HttpResponse]) -> View:
    # The component's forms carry no CSRF token, and change nothing.
    @for_editors("view")
    @csrf_exempt
    def same_board(request: HttpRequest, pk: int, tag: str) -> HttpResponse:
        daily = get_object_or_404(DailyBoard, pk=pk)
        if tag != _tag(daily):
            return error_page(request, 409, "This day has another board now. Go back to the desk.")
        return view(request, daily)

    return same_board


@_playing
def page(request: HttpRequest, daily: DailyBoard) -> HttpResponse:
    template = "admin/desk/playtest.html"
    return puzzle_page(request, game_of(daily), template, daily=daily, counting=False)


@require_POST
@_playing
def move(request: HttpRequest, daily: DailyBoard) -> HttpResponse:
    return answer_move(request, daily.rules, daily.board, lambda: game_of(daily))


@require_POST
@_playing
def replay(request: HttpRequest, daily: DailyBoard) -> HttpResponse:
    return answer_replay(request, game_of(daily))

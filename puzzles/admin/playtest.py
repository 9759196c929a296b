"""A scheduled board in the players' own component: for staff, or for a guest with a signed link."""

import hashlib
from collections.abc import Callable
from functools import lru_cache

from django.core.signing import BadSignature, SignatureExpired
from django.http import HttpRequest, HttpResponse
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from lampsite.core.errors import error_page
from lampsite.core.pages import View
from puzzles.admin.pages import daily_or_404, desk_url, for_editors, page_of
from puzzles.admin.stills import picture_of_step
from puzzles.editing import invitations
from puzzles.game.replies import Frame
from puzzles.models import DailyBoard
from puzzles.play.help import frames_of
from puzzles.play.puzzle import Puzzle, Setting
from puzzles.views.playing import answer_move, answer_replay, may_be_costly, puzzle_page

Playing = Callable[..., HttpResponse]


def playtest_url(daily: DailyBoard) -> str:
    return desk_url("playtest", daily.pk, _tag(daily))


def staff_puzzle(daily: DailyBoard) -> Puzzle:
    return Puzzle.of_daily(daily, Setting.PLAYTEST, playtest_url(daily))


@lru_cache(maxsize=8)
def path_of(puzzle: Puzzle) -> list[Frame]:
    """Kept, because a board's page asks for each step by itself."""
    return frames_of(puzzle)


def _tag(daily: DailyBoard) -> str:
    """Ties an address to one board, without spelling that board out in any log."""
    return (daily.fingerprint or hashlib.sha256(daily.grid.encode()).hexdigest())[:12]


def _page(request: HttpRequest, puzzle: Puzzle, back: str) -> HttpResponse:
    return puzzle_page(request, puzzle, "admin/desk/playtest.html", back=back, counting=False)


@require_POST
def _move(request: HttpRequest, puzzle: Puzzle, back: str) -> HttpResponse:
    return answer_move(request, puzzle.game, puzzle.board, lambda: puzzle)


@require_POST
def _replay(request: HttpRequest, puzzle: Puzzle, back: str) -> HttpResponse:
    return answer_replay(request, puzzle)


def _step(request: HttpRequest, puzzle: Puzzle, back: str, number: int) -> HttpResponse:
    frames = path_of(puzzle)
    frame = frames[min(number, len(frames) - 1)]
    return HttpResponse(picture_of_step(puzzle.game, puzzle.board, frame))


# The component's forms carry no CSRF token, and change nothing.
def _for_staff(view: Playing) -> View:
    @for_editors("view")
    @csrf_exempt
    @may_be_costly
    def same_board(request: HttpRequest, pk: int, tag: str, **more: int) -> HttpResponse:
        daily = daily_or_404(pk)
        if tag != _tag(daily):
            return error_page(request, 409, "This day has another board now. Go back to the desk.")
        return view(request, staff_puzzle(daily), back=page_of(daily), **more)

    return same_board


def _for_a_guest(view: Playing) -> View:
    @never_cache
    @csrf_exempt
    @may_be_costly
    def invited(request: HttpRequest, token: str) -> HttpResponse:
        try:
            daily = invitations.board_for(token)
        except SignatureExpired:
            return error_page(request, 410, _("This link has expired. Ask the editor for another."))
        except BadSignature:
            reason = _("Part of this link is lost, or its board has been changed or moved.")
            return error_page(request, 404, reason)
        puzzle = Puzzle.of_daily(daily, Setting.PLAYTEST, reverse("guest:page", args=[token]))
        return view(request, puzzle, back="")

    return invited


page, move, replay = map(_for_staff, (_page, _move, _replay))
step = _for_staff(_step)

# These are outside /admin/, where the cookies are and which an operator may have fenced off.
app_name = "guest"
urlpatterns = [
    path("<str:token>/", _for_a_guest(_page), name="page"),
    path("<str:token>/move/", _for_a_guest(_move)),
    path("<str:token>/replay/", _for_a_guest(_replay)),
]

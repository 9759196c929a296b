"""What every puzzle answers in the same way, wherever it lives: a page, a move and a replay."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from lampsite.core import limits
from lampsite.core.errors import error_page
from lampsite.core.pages import View, bad_request
from puzzles.game.interface import AnyGame
from puzzles.game.replies import PositionError, Reply
from puzzles.play import work_limit
from puzzles.play.help import HELP_ACTIONS, help_with, replay_html
from puzzles.play.puzzle import Puzzle
from puzzles.play.turns import Turn, play_turn

RETRY_SECONDS = "2"


def may_be_costly(view: View) -> View:
    """Turn a taken slow lane into a reply that asks again by itself."""

    @wraps(view)
    def patient(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, **arguments)
        except work_limit.BusyError:
            return try_again(request)
        except work_limit.OverLimitError:
            return limits.too_many(request)

    return patient


def try_again(request: HttpRequest) -> HttpResponse:
    if "HX-Request" in request.headers:
        return HttpResponse(status=202, headers={"Retry-After": "1", "HX-Reswap": "none"})
    # Refresh would make a GET of a form, so a form is offered again as it was sent.
    response = render(request, "puzzles/try_again.html", {"form": request.POST}, status=202)
    response.headers["Retry-After"] = RETRY_SECONDS
    response.headers["Cache-Control"] = "no-store"
    if request.method != "POST":
        response.headers["Refresh"] = RETRY_SECONDS
    return response


def puzzle_page(
    request: HttpRequest, puzzle: Puzzle, template: str, **context: object
) -> HttpResponse:
    try:
        turn = play_turn(request, puzzle) if request.method == "POST" else Turn.first(puzzle)
    except PositionError as error:
        return error_page(request, 400, str(error))
    context |= {"turn": turn, "puzzle": puzzle, "game": puzzle.game}
    return render(request, template, context)


def answer_move(
    request: HttpRequest,
    game: AnyGame,
    board: Any,
    puzzle: Callable[[], Puzzle],
    describe: Callable[[Any], Reply] | None = None,
) -> HttpResponse:
    """Only help needs the `puzzle`, so a move never waits for a board to be judged."""
    action = request.POST.get("action", "move")
    try:
        position = game.play.read(board, request.POST.get("marks", ""))
    except PositionError as error:
        return bad_request(str(error))
    if action == "move":
        return HttpResponse((describe or partial(game.play.describe, board))(position).html())
    if action in HELP_ACTIONS:
        return HttpResponse(help_with(request, puzzle(), position, action).html())
    return bad_request(_("The action must be move, nudge, hint or check."))


def answer_replay(request: HttpRequest, puzzle: Puzzle) -> HttpResponse:
    try:
        position = puzzle.game.play.read(puzzle.board, request.POST.get("marks", ""))
    except PositionError as error:
        return bad_request(str(error))
    if not puzzle.game.play.describe(puzzle.board, position).solved:
        return bad_request(_("The replay opens once the board is solved."))
    return HttpResponse(replay_html(request, puzzle))

"""Boards that live in their own address: practice boards, and those that players bring."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from lampsite.core import limits
from lampsite.core.errors import error_page
from lampsite.core.pages import View, fragment, public_page
from puzzles.engine.board import BoardError
from puzzles.game.interface import AnyGame
from puzzles.play import work_limit
from puzzles.play.help import HELP_ACTIONS
from puzzles.play.linked import board_in, is_judged, linked_puzzle
from puzzles.play.puzzle import Puzzle
from puzzles.views.playing import answer_move, answer_replay, may_be_costly, puzzle_page


def with_linked_board(view: Callable[[HttpRequest, AnyGame, Any], HttpResponse]) -> View:
    """Give the view the board in the address, or explain why that cannot be played."""

    @may_be_costly
    @wraps(view)
    def checked(request: HttpRequest, game: AnyGame, code: str) -> HttpResponse:
        try:
            board = board_in(game, code)
        except BoardError as error:
            damaged = _("This link is damaged or too large to play.")
            return _refuse(request, game, f"{damaged} {error}")
        try:
            return view(request, game, board)
        except BoardError as error:
            return _refuse(request, game, str(error))

    return checked


def judged(request: HttpRequest, game: AnyGame, board: Any, *, costs: bool = False) -> Puzzle:
    costs |= request.POST.get("action") in HELP_ACTIONS or not is_judged(game, board)
    if costs and not limits.charge(request, 1):
        raise work_limit.OverLimitError
    return linked_puzzle(request, game, board)


@public_page(counted_as="/{game}/board/", forms=True)
@with_linked_board
def board(request: HttpRequest, game: AnyGame, board: Any) -> HttpResponse:
    return practice_page(request, judged(request, game, board), is_linked=True)


def practice_page(request: HttpRequest, puzzle: Puzzle, **context: object) -> HttpResponse:
    game, size = puzzle.game, puzzle.game.maker.size_of(puzzle.board)
    if puzzle.level in game.levels and size in game.maker.sizes(puzzle.level):
        kind = {"level": puzzle.level, "size": size}
        context["another"] = reverse("puzzles:new", args=[game], query=kind)
    return puzzle_page(request, puzzle, "puzzles/practice.html", section="more", **context)


@fragment
@with_linked_board
def move(request: HttpRequest, game: AnyGame, board: Any) -> HttpResponse:
    return answer_move(request, game, board, lambda: judged(request, game, board))


@fragment
@with_linked_board
def replay(request: HttpRequest, game: AnyGame, board: Any) -> HttpResponse:
    return answer_replay(request, judged(request, game, board, costs=True))


def _refuse(request: HttpRequest, game: AnyGame, reason: str) -> HttpResponse:
    if request.method == "POST":
        return error_page(request, 400, reason)
    return render(request, "puzzles/bad_link.html", {"game": game, "reason": reason}, status=400)

"""Boards that live in their own address: practice boards, and those that players bring."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from lampsite.core.errors import error_page
from lampsite.core.limits import refuse_if_too_many
from lampsite.core.pages import View, fragment, public_page
from puzzles.games.lamps.engine.generator import SIZES
from puzzles.play import links
from puzzles.play.game import Game, Kind
from puzzles.play.turns import HELP
from puzzles.toolkit.errors import BoardError
from puzzles.toolkit.levels import PLAYABLE_LEVELS
from puzzles.views.playing import answer_move, answer_replay, game_page


def _with_checked_game(view: Callable[[HttpRequest, Game], HttpResponse]) -> View:
    """Give the view the game in the address, or explain why that holds none."""

    @wraps(view)
    def checked(request: HttpRequest, code: str) -> HttpResponse:
        try:
            board = links.board_in(code)
        except BoardError as error:
            return _refuse(request, f"This link is damaged or too large to play. {error}")
        is_costly = request.POST.get("action") in HELP or not links.is_checked(board)
        if is_costly and (refusal := refuse_if_too_many(request)):
            return refusal
        answer, level, problem = links.check(board)
        if problem:
            return _refuse(request, problem)
        return view(request, Game(board, answer, level, Kind.PRACTICE, links.link_to(board)))

    return checked


def _refuse(request: HttpRequest, reason: str) -> HttpResponse:
    if request.method == "POST":
        return error_page(request, 400, reason)
    return render(request, "puzzles/bad_link.html", {"reason": reason}, status=400)


@public_page(counted_as="/lamps/board/", forms=True)
@_with_checked_game
def board(request: HttpRequest, game: Game) -> HttpResponse:
    side = game.board.width
    can_make_more = side == game.board.height and side in SIZES and game.level in PLAYABLE_LEVELS
    return game_page(request, game, "puzzles/practice.html", can_make_more=can_make_more)


@fragment
@_with_checked_game
def move(request: HttpRequest, game: Game) -> HttpResponse:
    return answer_move(request, game)


@fragment
@_with_checked_game
def replay(request: HttpRequest, game: Game) -> HttpResponse:
    return refuse_if_too_many(request) or answer_replay(request, game.board)

"""Practice: boards on demand, and boards that players bring."""

from contextlib import suppress
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from lampsite.core.errors import error_page
from lampsite.core.limits import refuse_if_too_many
from lampsite.core.pages import public_page, same_all_day
from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget
from puzzles.forms import OwnBoardForm, PracticeForm
from puzzles.game.interface import AnyGame
from puzzles.game.notation import LONGEST_SIDE
from puzzles.play import work_limit
from puzzles.play.fresh import fresh_board
from puzzles.play.linked import linked_puzzle, puzzle_of
from puzzles.play.puzzle import LEVEL_NAMES, Setting
from puzzles.schedule import practice
from puzzles.views.linked import practice_page
from puzzles.views.playing import may_be_costly, try_again


@public_page(forms=True)
@same_all_day
@may_be_costly
def more(request: HttpRequest, game: AnyGame) -> HttpResponse:
    if request.method != "POST":
        return _page(request, game)
    if refusal := refuse_if_too_many(request):
        return refusal
    form = OwnBoardForm(game, request.POST, request.FILES)
    if form.is_valid():
        try:
            with suppress(work_limit.BusyError):  # The board's own page waits for its turn.
                linked_puzzle(request, game, form.cleaned_data["board"])
            return _go_to(game, form.cleaned_data["board"])
        except BoardError as error:
            form.add_error(None, str(error))
    return _page(request, game, own=form)


@require_GET
@never_cache
@may_be_costly
def new_board(request: HttpRequest, game: AnyGame) -> HttpResponse:
    form = PracticeForm(game, request.GET)
    if not form.is_valid():
        return _page(request, game, choice=form)
    if refusal := refuse_if_too_many(request):
        return refusal
    board = fresh_board(request, form.cleaned_data["kind"])
    return try_again(request) if board is None else _go_to(game, board)


@public_page()
def free_play(request: HttpRequest, game: AnyGame) -> HttpResponse:
    """The front door of a game that deals its own boards."""
    assert game.deal
    deal = partial(game.deal, request.GET)
    try:
        board = practice.draw(game, deal) if game.deals_at_random else deal()
    except BoardError as error:
        return error_page(request, 400, str(error))
    if board is None:
        return try_again(request)
    verdict = game.judge(board, Budget.for_request())
    return practice_page(request, puzzle_of(game, board, verdict, Setting.PRACTICE))


def _go_to(game: AnyGame, board: Any) -> HttpResponse:
    return HttpResponseRedirect(game.link_to(board), status=303)


def _page(
    request: HttpRequest, game: AnyGame, **refused: OwnBoardForm | PracticeForm
) -> HttpResponse:
    sizes = {level: list(game.maker.sizes(level)) for level in game.levels}
    has_choice = any(len(offered) > 1 for offered in sizes.values())
    all_sizes = sorted({size for offered in sizes.values() for size in offered})
    context = {
        "game": game,
        "levels": [
            (level, LEVEL_NAMES[level], game.levels[level], sizes[level]) for level in sizes
        ],
        "sizes": {size: game.maker.name_size(size) for size in all_sizes} if has_choice else {},
        "usual_size": game.maker.daily_sizes[next(iter(sizes))],
        "longest_side": LONGEST_SIDE,
        "section": "more",
        **refused,
    }
    return render(request, "puzzles/more.html", context, status=400 if refused else 200)

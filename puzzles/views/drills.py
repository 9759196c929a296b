"""Short exercises in one idea of a logic game. Each lives in the address of its board."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from lampsite.core import limits
from lampsite.core.pages import fragment, public_page
from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.levels import Level
from puzzles.game.drills import Drill, drill_in
from puzzles.game.interface import AnyGame
from puzzles.game.logic_game import AnyLogicGame, LogicGame
from puzzles.play import work_limit
from puzzles.play.fresh import fresh_board
from puzzles.play.help import count_in
from puzzles.play.linked import board_in
from puzzles.play.puzzle import Puzzle, Setting
from puzzles.schedule import practice
from puzzles.views.playing import answer_move, may_be_costly, puzzle_page, try_again

IN_A_ROUND = 5

_drills: work_limit.Results[list[Drill]] = work_limit.Results(most=64)


@require_GET
@never_cache
@may_be_costly
def fresh(request: HttpRequest, game: AnyGame, rule: str) -> HttpResponse:
    kind = practice.drill_kind(_teacher_of(game, rule), rule)
    if refusal := limits.refuse_if_too_many(request):
        return refusal
    if (board := fresh_board(request, kind)) is None:
        return try_again(request)
    address = _address(game, rule, board, query={"number": _number(request)})
    return HttpResponseRedirect(address, status=303)


@public_page(counted_as="/{game}/drill/", forms=True)
@may_be_costly
def page(request: HttpRequest, game: AnyGame, rule: str, code: str) -> HttpResponse:
    puzzle, number = _puzzle(request, game, rule, code), _number(request)
    return puzzle_page(
        request,
        puzzle,
        "puzzles/drill.html",
        rule=rule,
        idea=_teacher_of(game, rule).wording.titles[rule],
        number=number,
        in_a_round=IN_A_ROUND,
        next_number=number % IN_A_ROUND + 1,
        section="more",
    )


@fragment
@may_be_costly
def move(request: HttpRequest, game: AnyGame, rule: str, code: str) -> HttpResponse:
    puzzle = _puzzle(request, game, rule, code)
    return answer_move(request, game, puzzle.board, lambda: puzzle, puzzle.describe)


def _teacher_of(game: AnyGame, rule: str) -> AnyLogicGame:
    if not isinstance(game, LogicGame) or rule not in game.wording.titles:
        raise Http404
    return game


def _number(request: HttpRequest) -> int:
    """Of this drill in its round."""
    given = request.POST.get("number") or request.GET.get("number", "")
    return min(count_in(given), IN_A_ROUND) or 1


def _address(game: AnyGame, rule: str, board: Any, **more: Any) -> str:
    return reverse("puzzles:drill", args=[game, rule, game.notation.encode(board)], **more)


def _puzzle(request: HttpRequest, game: AnyGame, rule: str, code: str) -> Puzzle:
    teacher = _teacher_of(game, rule)
    try:
        board = board_in(game, code)
    except BoardError as error:
        raise Http404 from error

    def find(budget: Budget) -> list[Drill]:
        try:
            return [drill] if (drill := drill_in(teacher, board, rule, budget)) else []
        except OutOfBudget:
            return []

    key = game, rule, code
    if key not in _drills and not limits.charge(request, 1):
        raise work_limit.OverLimitError
    for drill in _drills.of(request, key, find):
        url = _address(game, rule, board)
        return Puzzle(game, board, drill.answer, Level.BEYOND, Setting.DRILL, url, drill=drill)
    raise Http404

"""More lamps: practice boards on demand, and boards that players bring."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from lampsite.core.limits import refuse_if_too_many
from lampsite.core.pages import public_page, same_all_day
from puzzles import practice
from puzzles.forms import OwnBoardForm, PracticeForm
from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.generator import SIZES
from puzzles.play.links import LONGEST_SIDE, link_to

RETRY_SECONDS = "2"


@public_page(forms=True)
@same_all_day
def more(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    if refusal := refuse_if_too_many(request):
        return refusal
    form = OwnBoardForm(request.POST, request.FILES)
    return _go_to(form.cleaned_data["board"]) if form.is_valid() else _page(request, own=form)


@require_GET
@never_cache
def new_board(request: HttpRequest) -> HttpResponse:
    form = PracticeForm(request.GET)
    if not form.is_valid():
        return _page(request, choice=form)
    if refusal := refuse_if_too_many(request):
        return refusal
    kind = form.cleaned_data
    if board := practice.take_from_stock(**kind) or practice.make_while_waiting(**kind):
        return _go_to(board)
    response = render(request, "puzzles/try_again.html", kind, status=202)
    response.headers["Refresh"] = RETRY_SECONDS
    return response


def _go_to(board: Board) -> HttpResponse:
    return HttpResponseRedirect(link_to(board), status=303)


def _page(request: HttpRequest, **refused: OwnBoardForm | PracticeForm) -> HttpResponse:
    context = {"sizes": SIZES, "longest_side": LONGEST_SIDE, **refused}
    return render(request, "puzzles/more.html", context, status=400 if refused else 200)

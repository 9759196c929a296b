"""Free play and pattern links. Both show the practice page of their board."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from lampsite.core.pages import public_page
from lightsout.drawing import Drawing
from lightsout.engine.dealing import PLAY_SIZES
from lightsout.engine.formats import read_pattern
from lightsout.engine.pattern import Pattern
from lightsout.forms import DealForm
from lightsout.game import GAME
from lightsout.views import version1
from lightsout.views.refusals import refuse
from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget
from puzzles.play.linked import puzzle_of
from puzzles.play.puzzle import Setting
from puzzles.schedule import practice
from puzzles.views.linked import practice_page
from puzzles.views.playing import try_again


@public_page(forms=True)
def free(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return version1.free(request, _page)
    form = DealForm(request.GET)
    if not form.is_valid():
        return refuse(request, form.reason)
    start = practice.draw(GAME, lambda: form.dealt().start)
    return try_again(request) if start is None else _page(request, start)


@public_page(counted_as="/switch/pattern/")
def linked(request: HttpRequest, pattern: str) -> HttpResponse:
    try:
        return _page(request, read_pattern(pattern), is_linked=True)
    except BoardError as error:
        return refuse(request, error.worded(gettext))


def _page(request: HttpRequest, start: Pattern, *, is_linked: bool = False) -> HttpResponse:
    verdict = GAME.judge(start, Budget.for_request())
    if verdict.answer is not None:
        puzzle = puzzle_of(GAME, start, verdict, Setting.PRACTICE)
        return practice_page(request, puzzle, is_linked=is_linked)
    if start and start.size in PLAY_SIZES:
        context = {"game": GAME, "drawing": Drawing(start)}
        return render(request, "lightsout/unsolvable.html", context)
    return refuse(request, verdict.problem, start)

"""A board or a day's set and nothing else, for a frame in a publisher's article."""

from datetime import date
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from lampsite.core import clock
from lampsite.core.middleware import may_be_framed
from lampsite.core.pages import public_page, same_all_day
from puzzles.engine.board import BoardError
from puzzles.game.interface import AnyGame
from puzzles.play.linked import board_in
from puzzles.play.published import is_published, published_puzzle
from puzzles.views.editions import same_until_noted
from puzzles.views.linked import judged
from puzzles.views.playing import may_be_costly, puzzle_page

_TEMPLATE = "puzzles/embed.html"


class _Options(forms.Form):
    day = forms.DateField(input_formats=["%Y-%m-%d"], required=False)
    scheme = forms.ChoiceField(choices={"light": "light", "dark": "dark"}, required=False)
    # The reader came from the set in this frame, and is offered the way back.
    in_set = forms.BooleanField(required=False)


@may_be_framed
@public_page(forms=True)
def embed(request: HttpRequest, game: AnyGame | None = None) -> HttpResponse:
    form = _Options(request.GET)
    code = request.GET.get("board")
    if "scheme" in form.errors or (code is not None and (not game or "day" in request.GET)):
        usage = _(
            "A frame’s address takes scheme=light or scheme=dark, and a day or one game’s board."
        )
        return _frame(request, 400, game=game, problem=usage)
    options = form.cleaned_data | {"game": game}
    if code is not None:
        return _linked(request, code=code, **options)
    is_misdated = "day" in request.GET and not options.get("day")
    if is_misdated or not is_published(options["day"] or clock.today()):
        return _frame(request, 404, game=game, scheme=options["scheme"])
    return (_daily if game else _set)(request, **options)


@same_until_noted
@may_be_costly
def _set(request: HttpRequest, day: date | None, scheme: str, **_unused: Any) -> HttpResponse:
    follows = day is None and _address(None, scheme=scheme)
    return _frame(request, 200, day=day or clock.today(), scheme=scheme, follows_today=follows)


@same_all_day
@may_be_costly
def _daily(
    request: HttpRequest, game: AnyGame, day: date | None, scheme: str, in_set: bool
) -> HttpResponse:
    shown = day or clock.today()
    return puzzle_page(
        request,
        published_puzzle(game, shown),
        _TEMPLATE,
        # A plain form has to stay in the frame, and on its board when midnight passes.
        embedded_at=_address(game, day=shown, scheme=scheme, in_set=in_set),
        follows_today=day is None and _address(game, scheme=scheme),
        way_back=in_set and _address(None, day=shown, scheme=scheme),
        scheme=scheme,
    )


@may_be_costly
def _linked(
    request: HttpRequest, game: AnyGame, code: str, scheme: str, **_unused: Any
) -> HttpResponse:
    try:
        puzzle = judged(request, game, board_in(game, code))
    except BoardError as error:
        return _frame(request, 400, game=game, scheme=scheme, problem=str(error))
    return puzzle_page(
        request,
        puzzle,
        _TEMPLATE,
        embedded_at=_address(game, board=puzzle.code, scheme=scheme),
        scheme=scheme,
    )


def _address(game: AnyGame | None, **options: object) -> str:
    query = {name: str(value) for name, value in options.items() if value}
    return reverse("puzzles:embed", args=[game] if game else [], query=query)


def _frame(request: HttpRequest, status: int, **context: object) -> HttpResponse:
    return render(request, _TEMPLATE, context, status=status)

"""The forms of the first release, which pages that have stayed open since then still send."""

import json
from collections.abc import Callable
from datetime import date

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from lampsite.core.pages import bad_request, fragment, public_page
from lightsout.engine.pattern import Pattern
from lightsout.engine.play import Round
from lightsout.forms import RoundForm
from lightsout.game import GAME
from lightsout.views.refusals import refuse
from puzzles.engine.budget import Budget
from puzzles.play.published import published_puzzle
from puzzles.views import daily


@fragment
def move(request: HttpRequest) -> HttpResponse:
    form = RoundForm(request.POST)
    if not form.is_valid():
        return bad_request(form.reason)
    played = form.played()
    state = {
        "start": str(played.start),
        "hints": played.hints,
        "hint": played.hint,
        "minimum": played.minimum if played.solved else None,
    }
    if played.hint is None:
        said = format_html(
            '<span class="unseen">{}</span>', GAME.play.describe(played.start, played).text
        )
    else:
        hint = GAME.hint(played.start, played, played, Budget.for_request(), earlier=0)
        said = format_html("<p>{}</p>", hint.text)
    response = HttpResponse(format_html('<div data-state="{}">{}</div>', json.dumps(state), said))
    if form.deals:
        response.headers["HX-Redirect"] = reverse("switch:pattern", args=[played.start])
    return response


@public_page(forms=True)
def dated(request: HttpRequest, day: date) -> HttpResponse:
    if "pressed" in request.POST:
        form = RoundForm(request.POST)
        if not form.is_valid():
            return refuse(request, form.reason)
        if form.deals or form.cleaned_data["start"] != published_puzzle(GAME, day).board:
            return refuse(request, _("That is not this day’s board."))
        _restate(request, form.played())
    return daily.day(request, game=GAME, day=day)


def free(
    request: HttpRequest, page: Callable[[HttpRequest, Pattern], HttpResponse]
) -> HttpResponse:
    form = RoundForm(request.POST)
    if not form.is_valid():
        return refuse(request, form.reason)
    played = form.played()
    _restate(request, played)
    return page(request, played.start)


def _restate(request: HttpRequest, played: Round) -> None:
    """Put the round in the request as the shared form would have sent it."""
    marks = GAME.play.write(played.start, played)
    fields = {"marks": marks, "apply": marks, "action": "hint" if played.hinted else ""}
    earlier = played.hints - played.hinted
    form = request.POST.copy()
    form.update({**fields, "hints": str(earlier), "helped": "yes" if earlier else ""})
    request.POST = form  # type: ignore[assignment]

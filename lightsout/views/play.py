"""Free play, pattern links and the daily: one component, given different boards."""

import json
from datetime import date

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from lampsite.core import clock
from lampsite.core.pages import bad_request, fragment, public_page, same_all_day
from lightsout.drawing import Drawing
from lightsout.engine import dealing
from lightsout.engine.algebra import system_for
from lightsout.engine.pattern import Pattern
from lightsout.engine.play import Round
from lightsout.engine.reading import PatternError, read_pattern
from lightsout.forms import SOLVER_SIZES, DealForm, RoundForm


@public_page(forms=True)
def free(request: HttpRequest) -> HttpResponse:
    form = RoundForm(request.POST) if request.method == "POST" else DealForm(request.GET)
    if not form.is_valid():
        return _refuse(request, form.reason)
    game = form.played() if isinstance(form, RoundForm) else form.dealt()
    return render(request, "lightsout/free.html", _context(game, form.cleaned_data["cell"]))


@public_page(counted_as="/switch/pattern/")
def linked(request: HttpRequest, pattern: str) -> HttpResponse:
    try:
        start = read_pattern(pattern)
    except PatternError as error:
        return _refuse(request, str(error))
    if start.size not in dealing.PLAY_SIZES:
        reason = f"This pattern is {start.size}×{start.size}. Play sizes are 4×4, 5×5 and 6×6."
        return _refuse(request, reason, start)
    if not start:
        return _refuse(request, "Every light in this pattern is off, so there is nothing to play.")
    if not system_for(start.size).is_solvable(start):
        return render(request, "lightsout/unsolvable.html", {"drawing": Drawing(start)})
    return render(request, "lightsout/free.html", _context(Round.begin(start)) | {"linked": True})


@public_page()
@same_all_day
def today(request: HttpRequest) -> HttpResponse:
    return _daily(request, clock.today())


@public_page(forms=True)
@same_all_day
def dated(request: HttpRequest, day: date) -> HttpResponse:
    now = clock.today()
    if not min(settings.LAMPSITE_FIRST_DAY, now) <= day <= now:
        raise Http404
    return _daily(request, day)


@fragment
def move(request: HttpRequest) -> HttpResponse:
    form = RoundForm(request.POST)
    if not form.is_valid():
        return bad_request(form.reason)
    context = _context(form.played()) | {"dealt": form.deals}
    return render(request, "lightsout/play/reply.html", context)


def _daily(request: HttpRequest, day: date) -> HttpResponse:
    game, focus = Round.begin(dealing.daily(day)), None
    if request.method == "POST":
        form = RoundForm(request.POST)
        if not form.is_valid():
            return _refuse(request, form.reason)
        if form.deals or form.cleaned_data["start"] != game.start:
            return _refuse(request, "That is not this day’s board.")
        game, focus = form.played(), form.cleaned_data["cell"]
    number = (day - settings.LAMPSITE_FIRST_DAY).days + 1
    daily = {"day": day, "number": max(number, 0), "todays_set": True}
    return render(request, "lightsout/daily.html", _context(game, focus) | daily)


def _context(game: Round, focus: int | None = None) -> dict[str, object]:
    hint = game.hint
    outlined = Pattern.of(game.start.size, [] if hint is None else [hint])
    state = {
        "start": str(game.start),
        "hints": game.hints,
        "hint": hint,
        "minimum": game.minimum if game.solved else None,
    }
    return {
        "game": game,
        "state": json.dumps(state),
        "drawing": Drawing(game.lights, outlined),
        "hint_place": None if hint is None else game.start.place(hint),
        "focus": focus,
        "sizes": dealing.PLAY_SIZES,
    }


def _refuse(request: HttpRequest, reason: str, pattern: Pattern | None = None) -> HttpResponse:
    for_solver = str(pattern) if pattern and pattern.size in SOLVER_SIZES else ""
    context = {"reason": reason, "for_solver": for_solver}
    return render(request, "lightsout/refusal.html", context, status=400)

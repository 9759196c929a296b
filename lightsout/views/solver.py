"""Paint a pattern; see a shortest solution, or why there is none. Its size bounds the work."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from lampsite.core.limits import refuse_if_too_many
from lampsite.core.pages import bad_request, fragment, public_page
from lightsout.drawing import Drawing, in_words
from lightsout.engine.algebra import system_for
from lightsout.engine.dealing import PLAY_SIZES
from lightsout.engine.pattern import Pattern, flipped_by
from lightsout.forms import SOLVER_SIZES, USUAL_SIZE, PaintingForm
from lightsout.game import GAME
from puzzles.game.squares import Scene


@public_page(forms=True)
def page(request: HttpRequest) -> HttpResponse:
    if refusal := refuse_if_too_many(request):
        return refusal
    form = PaintingForm(request.POST if request.method == "POST" else request.GET)
    if form.is_valid():
        return render(request, "lightsout/solver.html", _context(form, form.painted()))
    # What was painted stays, and so does what was typed.
    lights = form.cleaned_data.get("pattern", Pattern(USUAL_SIZE))
    typed = form.data.get("pattern" if "pattern" in form.errors else "typed", "")
    context = _context(form, lights) | {"reason": form.reason, "typed": typed}
    return render(request, "lightsout/solver.html", context, status=400)


@fragment
def answer(request: HttpRequest) -> HttpResponse:
    if refusal := refuse_if_too_many(request):
        return refusal
    form = PaintingForm(request.POST)
    if not form.is_valid():
        return bad_request(form.reason)
    lights = form.painted()
    resized = lights.size != form.cleaned_data["pattern"].size
    context = _context(form, lights) | {"resized": resized}
    return render(request, "lightsout/solver/reply.html", context)


def _context(form: PaintingForm, lights: Pattern) -> dict[str, object]:
    system = system_for(lights.size)
    quiet = system.obstacle(lights)
    outlined = quiet or system.shortest_solution(lights)
    drawing = Drawing(lights, outlined, "quiet" if quiet else "press")
    label = _("Your pattern, %(size)s by %(size)s. Arrows move; Space paints or presses.")
    return {
        "game": GAME,
        "drawing": drawing,
        "board": lambda: drawing.draw(Scene(form=form.data), label % {"size": lights.size}),
        "flips": lambda: [list(flipped) for flipped in flipped_by(lights.size)],
        "kept": form.cut_off(lights) or "",
        "is_pressing": form.cleaned_data.get("tool") == "press",
        "cells": list(outlined),
        "cells_in_words": in_words(outlined),
        "overlap": len(outlined & lights),
        "solutions": system.solutions_each,
        "playable": lights.size in PLAY_SIZES,
        "sizes": SOLVER_SIZES,
    }

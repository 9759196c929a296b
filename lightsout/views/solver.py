"""Paint a pattern; see a shortest solution, or why there is none. Its size bounds the work."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from lampsite.core.limits import refuse_if_too_many
from lampsite.core.pages import bad_request, fragment, public_page
from lightsout.drawing import Drawing, in_words
from lightsout.engine.algebra import system_for
from lightsout.engine.dealing import PLAY_SIZES
from lightsout.engine.pattern import Pattern
from lightsout.forms import SOLVER_SIZES, USUAL_SIZE, PaintingForm


@public_page(forms=True)
def page(request: HttpRequest) -> HttpResponse:
    if refusal := refuse_if_too_many(request):
        return refusal
    form = PaintingForm(request.POST if request.method == "POST" else request.GET)
    if form.is_valid():
        context = _context(form.painted()) | {"focus": form.cleaned_data["cell"]}
        return render(request, "lightsout/solver.html", context)
    mistake = {"reason": form.reason, "typed": form.data.get("pattern", "")}
    context = _context(Pattern(USUAL_SIZE)) | mistake
    return render(request, "lightsout/solver.html", context, status=400)


@fragment
def answer(request: HttpRequest) -> HttpResponse:
    if refusal := refuse_if_too_many(request):
        return refusal
    form = PaintingForm(request.POST)
    if not form.is_valid():
        return bad_request(form.reason)
    lights = form.painted()
    context = _context(lights) | {"resized": lights.size != form.cleaned_data["pattern"].size}
    return render(request, "lightsout/solver/reply.html", context)


def _context(lights: Pattern) -> dict[str, object]:
    system = system_for(lights.size)
    quiet = system.obstacle(lights)
    outlined = quiet or system.shortest_solution(lights)
    return {
        "drawing": Drawing(lights, outlined, "quiet" if quiet else "press"),
        "cells": list(outlined),
        "cells_in_words": in_words(outlined),
        "overlap": len(outlined & lights),
        "solutions": system.solutions_each,
        "playable": lights.size in PLAY_SIZES,
        "sizes": SOLVER_SIZES,
    }

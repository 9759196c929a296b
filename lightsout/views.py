"""Light Switch's own pages: links to patterns, and the solver, whose sizes bound its work."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from lampsite.core.limits import refuse_if_too_many
from lampsite.core.pages import bad_request, fragment, public_page
from lightsout.display import OutlinedLights, in_words
from lightsout.engine.algebra import system_for
from lightsout.engine.dealing import PLAY_SIZES
from lightsout.engine.formats import read_pattern
from lightsout.engine.pattern import Pattern, flipped_by
from lightsout.forms import SOLVER_SIZES, USUAL_SIZE, PaintingForm
from lightsout.game import GAME
from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget
from puzzles.game.squares import Scene
from puzzles.play.linked import puzzle_of
from puzzles.play.puzzle import Setting
from puzzles.views.linked import practice_page


@public_page(counted_as="/switch/pattern/")
def linked(request: HttpRequest, pattern: str) -> HttpResponse:
    try:
        start = read_pattern(pattern)
    except BoardError as error:
        return _refuse(request, error.worded(_))
    verdict = GAME.judge(start, Budget.for_request())
    if verdict.answer is not None:
        puzzle = puzzle_of(GAME, start, verdict, Setting.PRACTICE)
        return practice_page(request, puzzle, is_linked=True)
    if start and start.size in PLAY_SIZES:
        context = {"game": GAME, "drawing": OutlinedLights(start)}
        return render(request, "lightsout/unsolvable.html", context)
    return _refuse(request, verdict.problem, start if start.size in SOLVER_SIZES else None)


@public_page(forms=True)
def solver(request: HttpRequest) -> HttpResponse:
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


def _refuse(request: HttpRequest, reason: str, for_solver: Pattern | None = None) -> HttpResponse:
    context = {"game": GAME, "reason": reason, "for_solver": for_solver}
    return render(request, "lightsout/refusal.html", context, status=400)


def _context(form: PaintingForm, lights: Pattern) -> dict[str, object]:
    system = system_for(lights.size)
    quiet = system.obstacle(lights)
    outlined = quiet or system.shortest_solution(lights)
    drawing = OutlinedLights(lights, outlined, "quiet" if quiet else "press")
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

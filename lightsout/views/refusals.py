from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from lightsout.engine.pattern import Pattern
from lightsout.forms import SOLVER_SIZES
from lightsout.game import GAME


def refuse(request: HttpRequest, reason: str, pattern: Pattern | None = None) -> HttpResponse:
    for_solver = str(pattern) if pattern and pattern.size in SOLVER_SIZES else ""
    context = {"game": GAME, "reason": reason, "for_solver": for_solver}
    return render(request, "lightsout/refusal.html", context, status=400)

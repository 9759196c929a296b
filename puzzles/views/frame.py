"""The front doors' redirects, and a device's check of the clock."""

import time

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lampsite.core import clock
from puzzles.game.interface import AnyGame


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    """Where no game has taken the front page."""
    return redirect("puzzles:set")


@require_safe
def game_home(request: HttpRequest, game: AnyGame) -> HttpResponse:
    return redirect("puzzles:today", game)


@require_safe
@never_cache
def now(request: HttpRequest) -> HttpResponse:
    """A page asks when its device disagrees about the day."""
    return JsonResponse({"day": clock.today(), "time": round(time.time() * 1000)})

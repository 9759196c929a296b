"""The app's manifest and worker, and what the worker asks for. None of it counts as a page view."""

import json
from datetime import date
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from lampsite.core import theme
from lampsite.core.pages import same_all_day
from puzzles.game.interface import AnyGame
from puzzles.play.offline.path import path_json
from puzzles.play.offline.plan import SPARES_A_DAY, todays_plan
from puzzles.play.offline.spares import spare_board
from puzzles.play.published import published_puzzle
from puzzles.play.puzzle import Puzzle
from puzzles.views.linked import judged, with_linked_board
from puzzles.views.playing import may_be_costly, try_again

_PAPER = "#f6f1e6"
_revalidated = cache_control(no_cache=True)


@require_safe
@_revalidated
def manifest(request: HttpRequest) -> HttpResponse:
    app = {
        # An app that was installed with no id is known by its start_url.
        "id": reverse("puzzles:set"),
        "name": settings.LAMPSITE_NAME,
        "short_name": settings.LAMPSITE_NAME,
        "description": _("A daily set of puzzles, with no account and no cookies."),
        "lang": get_language(),
        "start_url": reverse("puzzles:set"),
        "scope": reverse("puzzles:home"),
        "display": "standalone",
        "icons": _themed_icons() or _stock_icons(),
    }
    if not theme.has("theme.css"):
        app |= {"background_color": _PAPER, "theme_color": _PAPER}
    return JsonResponse(app, content_type="application/manifest+json")


def _stock_icons() -> list[dict[str, str]]:
    return [
        {
            "src": theme.stock_picture(f"icon-{side}.png"),
            "sizes": f"{side}x{side}",
            "purpose": purpose,
            "type": "image/png",
        }
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]


def _themed_icons() -> list[dict[str, str]]:
    """None is called maskable, since nothing says that its edges may be cut."""
    if theme.has("icon.png"):
        sizes = "{}x{}".format(*theme.png_size(theme.path_of("icon.png")))
        return [{"src": theme.address_of("touch_icon"), "sizes": sizes, "type": "image/png"}]
    if theme.has("icon.svg"):
        return [{"src": theme.address_of("icon"), "sizes": "any", "type": "image/svg+xml"}]
    return []


@require_safe
@_revalidated
def worker(request: HttpRequest) -> HttpResponse:
    """It is served from the site's root, because that decides which pages it may serve."""
    site = {
        "cache": f"lampsite:{reverse('puzzles:home')}",
        "plan": reverse("puzzles:plan"),
        "offer": reverse("puzzles:offline"),
        "assets": [str(settings.STATIC_URL), reverse("catalogue", args=["0"]).removesuffix("0.js")],
        "desk": reverse("admin:index"),
    }
    scripts = [static(f"offline/worker/{name}.js") for name in ("serving", "saving")]
    script = f"const SITE = {json.dumps(site)};\nimportScripts(...{json.dumps(scripts)});\n"
    return HttpResponse(script, "text/javascript; charset=utf-8")


@require_safe
@_revalidated
def plan(request: HttpRequest) -> HttpResponse:
    saves_data = request.headers.get("Save-Data", "").lower() == "on"
    response = JsonResponse({**todays_plan(), "savesData": saves_data})
    response.headers["Vary"] = "Save-Data"
    return response


@require_safe
@_revalidated
@same_all_day
def offer(request: HttpRequest) -> HttpResponse:
    return render(request, "puzzles/offline.html")


@require_safe
@never_cache
@may_be_costly
def spare(request: HttpRequest, game: AnyGame, number: int) -> HttpResponse:
    if number >= SPARES_A_DAY:
        raise Http404
    board = spare_board(request, game, number)
    return try_again(request) if board is None else redirect(game.link_to(board))


@require_safe
@_revalidated
@may_be_costly
def daily_path(request: HttpRequest, game: AnyGame, day: date) -> HttpResponse:
    return _path(request, published_puzzle(game, day))


@require_safe
@_revalidated
@with_linked_board
def linked_path(request: HttpRequest, game: AnyGame, board: Any) -> HttpResponse:
    return _path(request, judged(request, game, board, costs=True))


def _path(request: HttpRequest, puzzle: Puzzle) -> HttpResponse:
    return HttpResponse(path_json(request, puzzle), "application/json")

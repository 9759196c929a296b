"""What public views have in common: no cookies, no stale copies, one path to count under."""

import gzip
import hashlib
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

import brotli
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST

from lampsite.core import addresses, catalogue, clock
from lampsite.core.memory import DayMemory
from lampsite.core.middleware import is_for_frames

View = Callable[..., HttpResponse]


def public_page(*, counted_as: str = "", forms: bool = False) -> Callable[[View], View]:
    """Mark a view as a whole public page.

    `counted_as` is the one path to count it under, for addresses that hold a board. It may name
    the view's arguments, as in "/{game}/board/".
    `forms` lets plain forms POST to it. They carry no user state, so they need no CSRF cookie.
    """
    methods = ["GET", "HEAD", "POST"] if forms else ["GET", "HEAD"]

    def decorate(view: View) -> View:
        @csrf_exempt
        @require_http_methods(methods)
        @wraps(view)
        def page(request: HttpRequest, **arguments: Any) -> HttpResponse:
            response = view(request, **arguments)
            # Caches must ask each time, so that none shows yesterday's board after midnight.
            response.headers.setdefault("Cache-Control", "no-cache")
            return response

        page.__dict__["counted_as"] = counted_as
        return page

    return decorate


def page_path(request: HttpRequest) -> str | None:
    """The path that this request counts under, or None if it was not for a public page."""
    counted_as = getattr(request.resolver_match and request.resolver_match.func, "counted_as", None)
    if counted_as is None or request.resolver_match is None:
        return None
    return counted_as.format_map(request.resolver_match.kwargs) or request.path_info


def fragment(view: View) -> View:
    """Mark a view as a stateless part of a page, which htmx POSTs a position to."""
    return csrf_exempt(require_POST(view))


def bad_request(reason: str) -> HttpResponse:
    """A fragment's refusal; the page shows the reason as it stands."""
    return HttpResponse(reason, status=400, content_type="text/plain; charset=utf-8")


class _Rendered(NamedTuple):
    plain: bytes
    compressed: dict[str, bytes]  # By encoding, the smallest first.
    headers: dict[str, str]


_BROTLI_WINDOW_BITS = 17  # 128 kB holds a page. The usual 4 MB would stay with each thread.
_kept_pages: DayMemory[tuple[object, ...], _Rendered] = DayMemory(most=256)


def same_all_day(
    view: View, *, brotli_quality: int = 5, version: Callable[[], object] = tuple
) -> View:
    """Render a GET once a day per process, for pages that the path and its arguments decide.

    It is rendered again when `version` gives something new.
    Brotli at 5 costs what gzip does. At 11 it saves a sixth more, for up to 80 ms a page.
    """

    @wraps(view)
    def page(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if request.method == "POST":
            return view(request, **arguments)
        host = request.META.get("HTTP_HOST")
        key = (clock.today(), request.scheme, host, request.path, version(), *arguments.values())
        kept = _kept_pages.get(key)
        if kept is None:
            response = view(request, **arguments)
            if response.status_code != 200:
                return response
            kept = _kept_pages.keep(key, _keep(response, brotli_quality))
        for encoding, body in kept.compressed.items():
            if encoding in request.META.get("HTTP_ACCEPT_ENCODING", ""):
                return HttpResponse(body, headers=kept.headers | {"Content-Encoding": encoding})
        return HttpResponse(kept.plain, headers=kept.headers)

    return page


def _keep(response: HttpResponse, quality: int) -> _Rendered:
    body = response.content
    headers = {
        "Content-Type": response.headers["Content-Type"],
        "ETag": f'W/"{hashlib.blake2b(body, digest_size=12).hexdigest()}"',
        "Vary": "Accept-Encoding",
    }
    compressed = {
        "br": brotli.compress(body, quality=quality, lgwin=_BROTLI_WINDOW_BITS),
        "gzip": gzip.compress(body),
    }
    return _Rendered(body, compressed, headers)


def site_context(request: HttpRequest) -> dict[str, object]:
    return {
        "today": clock.today(),
        "time_zone": settings.TIME_ZONE,
        "counting": settings.LAMPSITE_TALLIES,
        "origin": addresses.origin(request),
        "public_origin": settings.SITE_ORIGIN,
        "embed_origins": settings.LAMPSITE_EMBED_ORIGINS,
        "has_own_week": bool(settings.LAMPSITE_LEVELS),
        "day_held": clock.day_held,
        "utc_offset": clock.minutes_east,
        # The worker relies on hashed names, and an article's reader has not asked for the app.
        "plays_offline": not settings.DEBUG and not is_for_frames(request),
        "catalogue_version": catalogue.version,
    }

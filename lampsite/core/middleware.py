"""Rules that hold for every request."""

import logging
import re
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

Handler = Callable[[HttpRequest], HttpResponse]
View = Callable[..., HttpResponse]

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'"
)
_PROXY_UNEXPECTED = (
    "A forwarded request came, but LAMPSITE_PROXIES is 0. If a proxy stands in front of the site, "
    "set it to 1, or all visitors share one rate limit and one lockout."
)
_PROXY_UNREADABLE = (
    "A request's X-Forwarded-For has no address where LAMPSITE_PROXIES expects one. "
    "All such requests share one rate limit and one lockout."
)
_WEIGHT_OF_ZERO = re.compile(r";\s*q=0(\.0*)?\s*$", re.IGNORECASE)

logger = logging.getLogger(__name__)


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers["Content-Security-Policy"] = POLICY
        # Here and not in the view: a 304 is made afresh, and its policy replaces the cached one.
        if is_for_frames(request) and (sites := " ".join(settings.LAMPSITE_EMBED_ORIGINS)):
            policy = POLICY.replace("frame-ancestors 'none'", f"frame-ancestors {sites}")
            response.headers["Content-Security-Policy"] = policy
            del response.headers["X-Frame-Options"]
        if _view_has(request, "may_be_read_anywhere"):
            response.headers["Access-Control-Allow-Origin"] = "*"
        return response

    return middleware


def may_be_framed(view: View) -> View:
    """Let the sites in LAMPSITE_EMBED_ORIGINS show this view in a frame."""
    view.__dict__["may_be_framed"] = True
    return view


def may_be_read_anywhere(view: View) -> View:
    """Let any site's scripts read this view's replies."""
    view.__dict__["may_be_read_anywhere"] = True
    return view


def is_for_frames(request: HttpRequest) -> bool:
    return _view_has(request, "may_be_framed")


def _view_has(request: HttpRequest, mark: str) -> bool:
    return hasattr(request.resolver_match and request.resolver_match.func, mark)


def drop_refused_encodings(get_response: Handler) -> Handler:
    """`br;q=0` refuses Brotli, but Django, WhiteNoise and our kept pages look only for a name."""

    def middleware(request: HttpRequest) -> HttpResponse:
        named = request.META.get("HTTP_ACCEPT_ENCODING", "").split(",")
        accepted = (encoding for encoding in named if not _WEIGHT_OF_ZERO.search(encoding))
        request.META["HTTP_ACCEPT_ENCODING"] = ",".join(accepted)
        return get_response(request)

    return middleware


def see_past_proxies(get_response: Handler) -> Handler:
    """Throttle by the visitor's address as our own proxies saw it, not by a proxy's."""
    proxies = settings.LAMPSITE_PROXIES
    warned = False

    def middleware(request: HttpRequest) -> HttpResponse:
        nonlocal warned
        forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "")
        if proxies and (address := _visitor_in(forwarded, proxies)):
            request.META["REMOTE_ADDR"] = address
        elif not warned and (proxies or forwarded or "HTTP_FORWARDED" in request.META):
            warned = True
            logger.warning(_PROXY_UNREADABLE if proxies else _PROXY_UNEXPECTED)
        return get_response(request)

    return middleware


def _visitor_in(forwarded: str, proxies: int) -> str | None:
    with suppress(IndexError, ValueError):
        # Each proxy adds one entry at the end. Anything before those is the visitor's own claim.
        entry = forwarded.split(",")[-proxies].strip()
        # Some proxies add the port: 192.0.2.3:50000 or [2001:db8::1]:50000.
        host, _ = split_domain_port(entry)
        return str(ip_address(host.strip("[]") or entry))
    return None

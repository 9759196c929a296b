"""Rules that hold for every request."""

from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers["Content-Security-Policy"] = POLICY
        return response

    return middleware


def see_past_proxies(get_response: Handler) -> Handler:
    """Throttle by the visitor's address as our own proxies saw it, not by a proxy's."""
    proxies = settings.LAMPSITE_PROXIES
    if not proxies:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        # Each proxy adds one entry at the end. Anything before those is the visitor's own claim.
        entries = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
        with suppress(IndexError, ValueError):
            request.META["REMOTE_ADDR"] = str(ip_address(entries[-proxies].strip()))
        return get_response(request)

    return middleware

"""Limits on what one request may send, and on how often one visitor may ask for costly work."""

import hashlib
import secrets
from contextlib import suppress
from ipaddress import IPv6Address

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from lampsite.core.errors import error_page
from lampsite.core.middleware import Handler

COSTLY_REQUESTS_PER_MINUTE: int = settings.LAMPSITE_RATE_LIMIT
PUBLIC_BODY_BYTES = 64 * 1024

# Counts live in this process's memory, under a hash that no other process can repeat.
_SALT = secrets.token_bytes(16)


def refuse_if_too_many(request: HttpRequest) -> HttpResponse | None:
    """Count one costly request; give the 429 to return once the visitor is over the limit."""
    return None if charge(request, 1) else too_many(request)


def charge(request: HttpRequest, requests: int) -> bool:
    """Count work as this many requests. False once the visitor is over the limit."""
    key = f"costly:{_visitor(request)}"
    cache.add(key, 0, timeout=60)
    try:
        return cache.incr(key, requests) <= COSTLY_REQUESTS_PER_MINUTE
    except ValueError:  # The visitor's minute ended between the two calls.
        return True


def too_many(request: HttpRequest) -> HttpResponse:
    reason = _("That is a lot of requests. Wait a minute, then try again.")
    response = error_page(request, 429, reason)
    response.headers["Retry-After"] = "60"
    if request.method == "GET":
        response.headers["Refresh"] = "60"
    return response


def _visitor(request: HttpRequest) -> str:
    address = request.META.get("REMOTE_ADDR", "")
    with suppress(ValueError):
        # One IPv6 household has a whole /64 to choose addresses from.
        six = IPv6Address(address)
        address = str(six.ipv4_mapped or six.packed[:8].hex())
    return hashlib.blake2b(address.encode(), key=_SALT, digest_size=12).hexdigest()


def body_limit(path: str) -> int:
    """The most bytes that a request to this path may carry. Editors upload files of boards."""
    for_staff = path.startswith("/admin/") and path != "/admin/login/"
    return settings.DATA_UPLOAD_MAX_MEMORY_SIZE if for_staff else PUBLIC_BODY_BYTES


def refuse_large_bodies(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH", "")
        if length.isdecimal() and int(length) > (limit := body_limit(request.path_info)):
            size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} kB"
            reason = _("That is too much to send. The limit is %(size)s.") % {"size": size}
            return error_page(request, 413, reason)
        return get_response(request)

    return middleware

"""A rate limit for costly public requests. Its counts live in this process's memory only."""

import time

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse

COSTLY_REQUESTS_PER_MINUTE = 240


def refuse_if_too_many(request: HttpRequest) -> HttpResponse | None:
    """Count one costly request; give the 429 to return once the visitor is over the limit."""
    minute, second = divmod(int(time.time()), 60)
    key = f"costly:{minute}:{request.META.get('REMOTE_ADDR')}"
    cache.add(key, 0, timeout=120)
    if cache.incr(key) <= COSTLY_REQUESTS_PER_MINUTE:
        return None
    return HttpResponse(
        "That is a lot of requests. Wait a minute, then try again.",
        status=429,
        content_type="text/plain; charset=utf-8",
        headers={"Retry-After": str(60 - second)},
    )

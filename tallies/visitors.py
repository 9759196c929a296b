"""What a request's headers say about it. They are read here, and kept nowhere."""

import re

from django.http import HttpRequest

from lampsite.core.middleware import is_for_frames

# Cubot makes phones. Browsers give no web address in their name; crawlers do.
BOT = re.compile(
    r"bot(?<!cubot)|crawl|spider|slurp|scraper|archiver|preview|externalhit|whatsapp/"
    r"|lighthouse|monitor|uptime|pingdom|google-|googleother|mediapartners|https?://"
)
PREFETCH_HEADERS = frozenset({"HTTP_SEC_PURPOSE", "HTTP_PURPOSE", "HTTP_X_PURPOSE", "HTTP_X_MOZ"})


def is_bot(request: HttpRequest) -> bool:
    return BOT.search(request.META.get("HTTP_USER_AGENT", "").lower()) is not None


def is_viewing(request: HttpRequest) -> bool:
    """Is the reply to be shown as a page now, rather than prefetched or used by a script?"""
    headers = request.META
    destination = headers.get("HTTP_SEC_FETCH_DEST", "document")
    # A visit that the service worker passes on loses its destination, but still asks for HTML.
    is_passed_on = destination == "empty" and headers.get("HTTP_ACCEPT", "").startswith("text/html")
    is_embedded = destination == "iframe" and is_for_frames(request)
    return (
        request.method == "GET"
        and (destination == "document" or is_passed_on or is_embedded)
        and "HTTP_HX_REQUEST" not in headers
        and headers.keys().isdisjoint(PREFETCH_HEADERS)
    )


def is_cross_site(request: HttpRequest) -> bool:
    """Browsers send Sec-Fetch-Site over HTTPS and to localhost; elsewhere Origin tells."""
    if site := request.META.get("HTTP_SEC_FETCH_SITE"):
        return site not in ("same-origin", "none")
    origin = request.META.get("HTTP_ORIGIN")
    return origin is not None and origin.partition("://")[2] != request.get_host()

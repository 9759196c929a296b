"""What a browser would fetch to show a page."""

import gzip
import re
from urllib.parse import urljoin

_IN_PAGE = re.compile(r"""<(?:script|img|link(?![^>]*apple-touch-icon))[^>]*?"(/static/[^"]+)""")
_IN_ASSET = re.compile(r"""\b(?:from|import\(?|url\()\s*["'](\.{0,2}/[^"']+)["']""")
GZIP = {"Accept-Encoding": "gzip"}


def unzipped(reply):
    compressed = reply.headers["Content-Encoding"] == "gzip"
    return (gzip.decompress(reply.body) if compressed else reply.body).decode(errors="replace")


def assets_of(server, page):
    """The reply for each of a page's styles, scripts and images, and for what those import."""
    replies = {}
    waiting = _IN_PAGE.findall(server.get(page).text)
    while waiting:
        path = waiting.pop()
        if path not in replies:
            replies[path] = server.get(path, GZIP)
            if path.endswith((".js", ".css")):
                found = _IN_ASSET.findall(unzipped(replies[path]))
                waiting += [urljoin(path, name) for name in found]
    return replies

"""Watching the events that a browser sends."""

from collections import Counter
from urllib.parse import urlsplit

# Notes are kept in order, so once this unknown name has been sent, every earlier event has too.
FLUSH = """async () => {
    const { tallyOnce } = await import("/static/lampsite/tally.js");
    await tallyOnce("flush", Math.random());
}"""


class Events:
    """The events that all the tabs of a page's browser send from now on."""

    def __init__(self, page):
        self.context = page.context
        self.requests = []
        self._taken = 0
        self.context.on("request", self._note)

    def _note(self, request):
        if "/tally/" in request.url and "/flush/" not in request.url:
            self.requests.append(request)

    def take(self):
        """How often each name was sent since the last call."""
        for tab in self.context.pages:
            with tab.expect_response("**/tally/flush/"):
                tab.evaluate(FLUSH)
        new, self._taken = self.requests[self._taken :], len(self.requests)
        return Counter(urlsplit(request.url).path.split("/")[2] for request in new)

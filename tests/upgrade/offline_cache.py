"""Copying a service worker and its caches out of one browser and into another.

Bodies are kept as text of one character a byte.
"""

import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

READ_CACHES = """async () => {
  const found = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    found[name] = [];
    for (const request of await cache.keys()) {
      const response = await cache.match(request, {ignoreVary: true});
      const bytes = new Uint8Array(await response.arrayBuffer());
      found[name].push({
        path: new URL(request.url).pathname,
        headers: Object.fromEntries(response.headers),
        body: Array.from(bytes, byte => String.fromCharCode(byte)).join(""),
      });
    }
  }
  return found;
}"""
INSTALL = """async found => {
  for (const [name, responses] of Object.entries(found)) {
    const cache = await caches.open(name);
    for (const {path, headers, body} of responses) {
      const bytes = new Uint8Array(body.length).map((_, place) => body.charCodeAt(place));
      await cache.put(path, new Response(bytes, {headers}));
    }
  }
  await navigator.serviceWorker.register("/sw.js");
  await navigator.serviceWorker.ready;
}"""


def copy_from(page):
    imported = re.findall(r'"(/static/[^"]+\.js)"', page.request.get("/sw.js").text())
    [origin] = page.context.storage_state(indexed_db=True)["origins"]
    return {
        "worker": {path: page.request.get(path).text() for path in ["/sw.js", *imported]},
        "caches": page.evaluate(READ_CACHES),
        "indexedDB": origin["indexedDB"],
    }


def install(page, port, copy):
    """A browser takes a worker only from its own origin, so a server stands in there briefly."""

    class Scripts(BaseHTTPRequestHandler):
        def do_GET(self):
            script = copy["worker"].get(self.path, "")
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript" if script else "text/html")
            self.end_headers()
            self.wfile.write(script.encode())

    with ThreadingHTTPServer(("127.0.0.1", port), Scripts) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            page.goto("/")
            page.evaluate(INSTALL, copy["caches"])
        finally:
            server.shutdown()

"""A network that is slow, or comes back unannounced, and a browser that says little."""

import http.client
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.offline.saving import save_everything, serve

# The worker's own clock cannot be moved, so its copies are told that their day is over.
END_THE_SAVED_DAY = """async path => {
  const cache = await caches.open("lampsite:/");
  const copy = await cache.match(path);
  const headers = new Headers(copy.headers);
  headers.set("Saved", JSON.stringify({...JSON.parse(headers.get("Saved")), dayEndsAt: 1}));
  await cache.put(path, new Response(copy.body, {headers}));
}"""


class Relay(BaseHTTPRequestHandler):
    """Passes requests on without Sec-Fetch headers, as Safari before 16.4 sends them."""

    def do_GET(self):
        if self.server.is_down:
            return
        time.sleep(self.server.delay)
        headers = {name: text for name, text in self.headers.items() if "Sec-Fetch" not in name}
        site = http.client.HTTPConnection("127.0.0.1", self.server.site.port)
        with suppress(OSError):
            site.request("GET", self.path, headers=headers)
            reply = site.getresponse()
            self.send_response_only(reply.status)
            for name, text in reply.getheaders():
                if name.lower() != "transfer-encoding":
                    self.send_header(name, text)
            self.end_headers()
            self.wfile.write(reply.read())
        site.close()


@pytest.fixture
def relay():
    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as relay:
        relay.url, relay.delay, relay.is_down = f"http://127.0.0.1:{relay.server_port}", 0, False
        threading.Thread(target=relay.serve_forever, args=[0.01]).start()
        yield relay
        relay.shutdown()


def test_saving_counts_no_view_and_each_page_comes_by_itself_once_it_can(phone, site, relay):
    site.environment["DJANGO_SETTINGS_MODULE"] = "tests.services.jumping_clock"
    with serve(site) as server:
        page, relay.site = phone(relay), server
        save_everything(page)
        yesterday = server.get("/now/").json()["day"]

        relay.is_down = True
        page.goto("/lamps/archive/")
        expect(page.get_by_text("This page is not saved")).to_be_visible()
        relay.is_down = False
        expect(page.locator(".month").first).to_be_visible()
        page.goto("about:blank")

        (site.folder / "days-ahead").write_text("1")
        server.wait_until(lambda: server.get("/now/").json()["day"] > yesterday, "its clock jumps")
        now = server.get("/now/").json()
        page.context.clock.set_system_time(now["time"] / 1000)
        # No new plan comes, so that both visits meet yesterday's copies.
        page.add_init_script("ServiceWorker.prototype.postMessage = () => {}")
        relay.delay = 3.5
        page.goto("/switch/today/", wait_until="commit")
        expect(page.get_by_text("Today’s puzzles have not arrived yet")).to_be_visible()
        expect(page.locator(f'#main [data-day="{now["day"]}"]')).to_be_attached(timeout=60_000)
        assert page.url == f"{relay.url}/switch/today/"

        page.evaluate(END_THE_SAVED_DAY, "/today/")
        assert "data-saved" not in page.goto("/today/", wait_until="commit").text()
        assert page.locator("body").get_attribute("data-today") == now["day"]
    counted = {name for (name,) in site.query("SELECT name FROM tallies_tally")}
    assert counted == {"/today/", "/lamps/archive/", "/switch/today/"}

"""What any page is held to, and ways to make life hard for it."""

from axe_playwright_python.sync_playwright import Axe

COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}
SLOW_NETWORK = {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1}
UNTIL_THE_NETWORK_IS = """async state => {
  const probe = () => fetch("/now/", {cache: "no-store"}).then(() => "online", () => "offline");
  for (let tries = 0; await probe() !== state; tries++)
    if (tries > 1000) throw Error(`Never ${state}`);
  dispatchEvent(new Event(state));
}"""


def assert_accessible(page):
    """Axe finds nothing, in light or in dark."""
    # The second pass finds axe in the page, and needs only the rules that a scheme can change.
    for scheme, axe, only in (("light", Axe(), {}), ("dark", Axe("undefined"), COLOUR_RULES)):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        results = axe.run(page, options={"resultTypes": ["violations"], **only})
        assert results.violations_count == 0, f"{page.url}, {scheme}: {results.generate_report()}"


def assert_fits_320(page):
    page.set_viewport_size({"width": 320, "height": 568})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320, page.url


def stored_in_browser(page):
    return page.evaluate(
        """async () => [
            ...Object.keys(localStorage),
            ...Object.keys(sessionStorage),
            ...(await indexedDB.databases()).map(({ name }) => name),
        ]"""
    )


def switch_network(page, state):
    """To "online" or "offline".

    Chromium says that it has switched, and tells the page, before its requests obey. So this waits
    for one that does, and tells the page again.
    """
    page.context.set_offline(state == "offline")
    page.evaluate(UNTIL_THE_NETWORK_IS, state)


def hold_moves(page, **options):
    """Returns a function that waits for the next move's request, and gives its route."""
    held = []
    page.route("**/move/", lambda route: held.append(route), **options)

    def next_held():
        for _ in range(1500):  # A route is handed over some time after its request is seen.
            if held:
                return held.pop(0)
            page.wait_for_timeout(10)
        raise AssertionError("No move was sent.")

    return next_held


def add_latency(page):
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", SLOW_NETWORK)


def move_clocks(clock, page, moment):
    """Set the server's clock and the browser's."""
    clock.move_to(moment)
    page.context.clock.set_system_time(moment)

import pytest

from tests.browser.conftest import PHONE
from tests.services.site import Site


@pytest.fixture
def phone(browser, motion):
    """Opens a new profile on a server's site. A script error fails the test."""
    contexts, faults = [], []

    def open_page(server, **options):
        context = browser.new_context(
            base_url=server.url, reduced_motion=motion, **PHONE, **options
        )
        contexts.append(context)
        context.set_default_timeout(60_000)
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        context.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def site(tmp_path):
    """A small one, since what it is asked about holds for any game."""
    return Site(tmp_path, days_old=1, LAMPSITE_GAMES="lamps,switch", LAMPSITE_WEB_PROCESSES=1)

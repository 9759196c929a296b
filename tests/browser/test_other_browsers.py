"""Every game is played to a win in Firefox and in WebKit, with the pointer and the keyboard."""

from io import BytesIO
from operator import itemgetter

import pytest
from django.conf import settings
from PIL import Image
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import visibility_of_element_located
from selenium.webdriver.support.wait import WebDriverWait

from lampsite.core import clock
from puzzles.game.registry import game_named
from tests.browser.offline.saving import serve
from tests.browser.other_browsers import firefox, webkit
from tests.browser.players import Drag, Fill, Tap, Type, selector, winning_moves
from tests.contract.samples import sample_of
from tests.services.site import Site

# Selenium's own WebKitGTK class does this.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
TEXT_BOX = '[data-game] input:not([type="hidden"], [type="radio"], [type="checkbox"])'


@pytest.fixture(scope="module", params=[firefox, webkit], ids=lambda start: start.__name__)
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as driver:
        driver.command_executor.client_config.timeout = 60  # By default it waits for ever.
        driver.set_window_size(1280, 1000)
        yield driver


def find(driver, css):
    return driver.find_element(By.CSS_SELECTOR, css)


def wait_for(driver, css):
    shown = visibility_of_element_located((By.CSS_SELECTOR, css))
    WebDriverWait(driver, 30, 0.05).until(shown, f"Nothing shows as {css}")


def pixels_of_the_board(driver):
    """Cut from the whole window, since WebKit's picture of one element is not to be trusted."""
    x, y, width, height = itemgetter("x", "y", "width", "height")(find(driver, ".game-board").rect)
    window = Image.open(BytesIO(driver.get_screenshot_as_png()))
    return window.crop((x, y, x + width, y + height)).tobytes()


def make(driver, move):
    hand = ActionChains(driver, duration=0)
    match move:
        case Tap(row, column):
            hand.click(find(driver, selector(row, column)))
        case Drag(start, end):
            hand.drag_and_drop(find(driver, selector(*start)), find(driver, selector(*end)))
        case Fill(square, key):
            hand.click(find(driver, selector(*square))).send_keys(key)
        case Type(text):
            hand.click(find(driver, TEXT_BOX)).send_keys(text, Keys.ENTER)
    hand.perform()


@pytest.mark.parametrize("slug", settings.GAME_APPS)
def test_a_game_is_played_to_a_win_which_is_kept(driver, live_server, settings, slug):
    # Selenium cannot set a browser's clock, so the site keeps the real one too.
    day = settings.LAMPSITE_FIRST_DAY = clock.today()
    settings.DEBUG = True  # So that no service worker goes on saving into the next test.
    sample = sample_of(game_named(slug))
    sample.store(day)
    driver.get(f"{live_server.url}/{slug}/{day}/")
    wait_for(driver, '[value="undo"][aria-disabled]')  # Until then, a click is a plain form.

    root = find(driver, "[data-game]")
    first, *rest = winning_moves(sample.game, sample.board, sample.answer)
    before = pixels_of_the_board(driver)
    make(driver, first)
    WebDriverWait(driver, 30).until(lambda _: pixels_of_the_board(driver) != before, "No change")
    for move in rest:
        assert root.get_dom_attribute("data-solved") is None
        make(driver, move)
    # The same element, so the browser has judged it: a plain form would have loaded a new page.
    assert root.get_dom_attribute("data-solved") is not None
    assert find(driver, "[data-result] [data-stars]").get_property("textContent") == "★★★"

    driver.refresh()
    wait_for(driver, "[data-solved] [data-result]")


def test_a_saved_board_opens_and_gives_a_hint_with_the_server_stopped(driver, tmp_path):
    with serve(Site(tmp_path, days_old=0, LAMPSITE_GAMES="lamps")) as server:
        driver.get(f"{server.url}/today/")
        wait_for(driver, '[data-saving="saved"]:not([hidden])')
    driver.get(f"{server.url}/")
    wait_for(driver, '[value="undo"][aria-disabled]')
    find(driver, '[value="hint"]').click()
    wait_for(driver, '[data-hint="target"]')
    assert find(driver, "body").get_dom_attribute("data-saved") is not None

"""The cards on the day's page, and a player's own choice of them."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits_320
from tests.browser.playing import button, put_record, result, win
from tests.contract.conftest import GAMES
from tests.contract.samples import TODAY, sample_of


@pytest.fixture(autouse=True)
def _three_games(settings, transactional_db, clock):
    settings.LAMPSITE_GAMES = ["lamps", "boxes", "switch"]
    for game in GAMES:
        if game.slug in settings.LAMPSITE_GAMES:
            sample_of(game).store(TODAY)


def test_the_day_follows_the_games_that_a_player_keeps_in_their_order(page):
    page.goto("/today/")
    expect(page.get_by_role("link", name="Play Lamps")).to_be_visible()
    button(page, "Choose your games").tap()
    page.get_by_role("checkbox", name="Boxes").uncheck()
    button(page, "Move Light Switch up").focus()
    for _ in range(3):
        page.keyboard.press("Enter")
    expect(page.get_by_text("Light Switch is number 1 of 3.")).to_be_visible()
    assert_accessible(page)
    button(page, "Close").tap()
    expect(page.locator(".set b")).to_have_text(["Light Switch", "Lamps", "Boxes"])
    expect(page.locator("[data-summary]")).to_have_text("0 of 2 done")
    assert_fits_320(page)

    with page.expect_navigation():
        page.get_by_role("link", name="Play Light Switch").tap()
    win(page)
    expect(page.get_by_role("link", name="Next: Lamps")).to_be_visible()
    put_record(page, f"lamps:{TODAY}", result=result())
    page.goto("/today/")
    expect(page.locator("[data-summary]")).to_contain_text("All done for today!")
    with page.expect_download() as download:
        button(page, "Remind me every day").click()
    assert "DESCRIPTION:Light Switch · Lamps\\n" in download.value.path().read_text()


def test_a_set_is_never_empty_whatever_is_stored(page):
    page.goto("/today/")
    put_record(page, "preference:order", damaged=True)
    page.evaluate("""localStorage["lampsite:v1:preference:left-out"] = '["boxes", "switch", 7]'""")
    button(page, "Choose your games").tap()
    page.get_by_role("checkbox", name="Lamps").tap()
    expect(page.get_by_text("Keep at least one game.")).to_be_visible()
    expect(page.locator("[data-summary]")).to_have_text("0 of 1 done")

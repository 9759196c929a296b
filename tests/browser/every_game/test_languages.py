"""Longer words still fit a phone, and browser code says nothing unmarked."""

import json
from calendar import month_abbr, month_name
from datetime import timedelta

from django.utils.translation import trans_real
from playwright.sync_api import expect

from lampsite.core.memory import forget_everything
from tests.browser.every_game.conftest import for_games
from tests.browser.every_game.test_screens import CROWDING
from tests.browser.playing import make, message
from tests.contract.forms import parse
from tests.contract.samples import TODAY, sample_of
from tests.languages import pseudo


def test_the_header_the_hardest_board_and_its_buttons_fit_a_phone(page, game, settings):
    yesterday = TODAY - timedelta(1)
    sample_of(game, list(game.levels)[-1]).store(yesterday)
    for language in settings.TRANSLATED:
        settings.LAMPSITE_LANGUAGE = language
        forget_everything()
        page.goto(f"/{game}/{yesterday}/")
        assert page.locator("html").get_attribute("lang") == language
        for part in page.locator("[data-playing] .controls").all():
            box = part.bounding_box()
            assert box["y"] + box["height"] <= page.viewport_size["height"], language
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, language
        assert page.evaluate(CROWDING) == [], language


# One game with Check and one with par: the code that speaks is shared.
@for_games("boxes", "ladder")
def test_browser_code_says_nothing_unmarked(page, game, moves, settings, monkeypatch):
    def with_pseudo_words(route):
        words = f"Object.assign(django.catalog, {json.dumps(pseudo.browser_catalogue())});"
        route.fulfill(body=route.fetch().text() + words, content_type="text/javascript")

    def read():
        texts.extend(pseudo.texts_in(parse(page.content())))

    monkeypatch.setitem(trans_real._translations, pseudo.CODE, pseudo.translation())
    settings.LAMPSITE_LANGUAGE, texts = pseudo.CODE, []
    page.route("**/words/*", with_pseudo_words)
    page.goto(f"/{game}/today/")
    page.locator('[data-playing] button[value="hint"]').tap()
    expect(message(page).locator(".note-head")).to_be_visible()
    read()
    make(page, *moves)
    expect(page.locator("[data-game][data-solved]")).to_be_visible()
    read()
    for path in ("/today/", "/record/", f"/{game}/archive/"):
        page.goto(path)
        read()
    # The browser has no month names for the pseudo-language.
    assert (
        pseudo.unmarked(texts, [*month_name, *month_abbr, *pseudo.words_of(sample_of(game))]) == []
    )

"""Small screens, large fonts and forced colours."""

from datetime import timedelta
from io import BytesIO

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.every_game.conftest import for_games_that
from tests.browser.playing import button, make, message
from tests.contract.samples import TODAY, sample_of

# The texts that run out of their button, and the pairs of controls that overlap.
CROWDING = """() => {
  const controls = [...document.querySelectorAll(".masthead a:not(.skip), .button, .round, h1")]
    .filter(each => each.checkVisibility());
  const boxes = controls.map(each => each.getBoundingClientRect());
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 9;
  return controls.filter((each, index) => each.scrollWidth > each.clientWidth + 1
    || boxes.some((box, other) => other !== index && overlap(box, boxes[index]))
  ).map(each => each.textContent.trim());
}"""


def test_the_hardest_board_its_buttons_and_a_hint_fit_small_screens(page, game):
    yesterday = TODAY - timedelta(1)
    sample_of(game, list(game.levels)[-1]).store(yesterday)
    page.goto(f"/{game}/{yesterday}/")
    parts = [page.locator(".game-board"), *page.locator("[data-playing] .controls").all()]
    before = [part.bounding_box() for part in parts]
    button(page, "Hint").tap()
    expect(message(page).locator(".note-head")).to_be_visible()
    assert [part.bounding_box() for part in parts] == before
    for width, height in [(375, 667), (375, 553), (667, 375)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        # Here a Picture takes the width, and test_picture.py sees the page scroll to its hint.
        scrolls = (game.slug, height) == ("picture", 553)
        for part in parts if scrolls else [*parts, message(page).locator("p").first]:
            box = part.bounding_box()
            assert box["y"] + box["height"] <= height, (width, height, part)
            assert box["x"] + box["width"] <= width, (width, height, part)
    checks.assert_accessible(page)


def test_a_32_pixel_font_crowds_nothing_and_never_scrolls_sideways(new_page, game):
    page = new_page(viewport={"width": 360, "height": 640})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    # These two pages are alike in all games: one has many sizes, and the other a long name.
    shared = ("archive", "more") if game.slug in ("lamps", "switch") else ()
    ends = [f"/{game}/{end}/" for end in ("today", "guide", *shared)]
    for path in [*ends, *game.pages().values()]:
        page.goto(path)
        assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
        assert page.evaluate(CROWDING) == [], path


def test_forced_colours_change_nothing_and_a_forced_dark_mode_blacks_nothing_out(today, moves):
    def brightness():
        today.evaluate("document.activeElement.blur()")
        picture = today.locator(".game-board .board").first.screenshot(animations="disabled")
        return np.asarray(Image.open(BytesIO(picture)).convert("L"), dtype=int)[8:-8, 8:-8]

    make(today, *moves[:2])
    today.emulate_media(color_scheme="dark", reduced_motion="reduce")
    dark = brightness()
    today.emulate_media(color_scheme="light")
    light = brightness()
    today.emulate_media(forced_colors="active")
    assert np.mean(abs(brightness() - light) > 30) < 0.002
    today.emulate_media(forced_colors="none")
    session = today.context.new_cdp_session(today)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert np.mean(dark - brightness() > 100) < 0.002


# The words that lie on more than one line, in tables.
BROKEN_WORDS = """() => [...document.querySelectorAll("th, td")].flatMap(cell =>
  [...cell.childNodes].filter(node => node instanceof Text).flatMap(node =>
    [...node.data.matchAll(/\\p{L}+/gu)].filter(({0: word, index}) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return range.getClientRects().length > 1;
    }).map(String)))"""


@for_games_that(lambda game: game.has_check)
def test_a_guides_tables_keep_their_words_whole(page, game, settings):
    settings.LAMPSITE_LANGUAGE = "de"
    page.goto(f"/{game}/guide/")
    for width in (375, 360, 320):
        page.set_viewport_size({"width": width, "height": 667})
        assert page.evaluate(BROKEN_WORDS) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width

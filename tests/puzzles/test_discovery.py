"""What search engines and link previews are shown."""

import re

import pytest

from tests.puzzles.boards import MONDAY, store

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def test_robots_txt_leads_to_a_sitemap_whose_pages_all_have_previews(client, settings):
    settings.LAMPSITE_FIRST_DAY = MONDAY
    store(MONDAY)
    sitemap = client.get(re.search("Sitemap: (.*)", client.get("/robots.txt").text)[1])
    assert sitemap["Content-Type"] == "application/xml"
    addresses = re.findall("<loc>(.*?)</loc>", sitemap.text)
    assert {f"http://testserver/{slug}/2026-11-02/" for slug in settings.GAME_APPS} < {*addresses}
    for address in addresses:
        page = client.get(address)
        assert page.status_code == 200
        tags = dict(re.findall('<meta property="og:(.*?)" content="(.+?)">', page.text))
        assert {"title", "description"} < set(tags)
        assert tags["url"] == address
        is_board = tags["image"].endswith("/board.png")
        assert tags["image"].startswith("http://testserver/" + ("" if is_board else "static/"))
        assert 'rel="icon"' in page.text

"""The site in each real language."""

import re

import pytest
from django.utils.translation import get_language

from lampsite.core.memory import forget_everything
from lampsite.operations.environment import BadSetting
from puzzles.admin.pages import desk_url
from puzzles.game.registry import game_named
from tests.contract.forms import parse
from tests.contract.samples import TODAY, sample_of
from tests.lampsite.test_settings import read  # noqa: F401

pytestmark = pytest.mark.sqlite_only


def test_the_language_is_checked_at_start_up(read):  # noqa: F811
    assert read()["LAMPSITE_LANGUAGE"] == "en"
    assert read(LAMPSITE_LANGUAGE=" DE ")["LAMPSITE_LANGUAGE"] == "de"
    with pytest.raises(BadSetting, match=r"is 'Deutsch'\. Set it to one of en, de, "):
        read(LAMPSITE_LANGUAGE="Deutsch")


@pytest.mark.parametrize(
    ("chosen", "tag", "day", "copied"),
    [
        ("en", "en-gb", "Monday 2 November", None),
        ("de", "de", "Mo., 2. November", "Kopiert."),
        ("ja", "ja", "11月2日\uff08月\uff09", r"\u30b3\u30d4\u30fc"),
    ],
)
def test_the_setting_decides_and_not_the_browser(
    chosen, tag, day, copied, settings, db, clock, client
):
    settings.LAMPSITE_LANGUAGE = chosen
    response = client.get("/today/", headers={"Accept-Language": "ja, de"})
    page = parse(response.text)
    assert (page.html["lang"], page.h1.text, dict(response.cookies)) == (tag, day, {})
    words = client.get(page.select_one('script[src^="/words/"]')["src"]).text
    assert copied in words if copied else "Copied" not in words
    assert get_language() == "en-gb"


def test_the_desk_stays_english_and_prints_in_the_sites_language(settings, clock, admin_client):
    settings.LAMPSITE_LANGUAGE = "de"
    sample_of(game_named("lamps")).store(TODAY)
    assert "Log out" in admin_client.get("/admin/", follow=True).text
    printed = admin_client.get(desk_url("print_day", TODAY)).text
    assert "Print Monday 2 November 2026" in printed
    assert "Lampen Nr. 10" in printed
    assert ">Lösungen<" in printed


def numbers_in_attributes(html):
    return re.findall(r'="(\d+[.,]\d+)"', html)


def test_german_decimal_commas_stay_out_of_the_markup(daily, client, settings):
    addresses = [f"/{daily.game}/{end}/" for end in ("today", "guide", "archive")]

    def numbers():
        forget_everything()
        pages = [client.get(address).text for address in addresses]
        return [set(numbers_in_attributes(page)) for page in pages]

    english = numbers()
    settings.LAMPSITE_LANGUAGE = "de"
    assert numbers() == english


@pytest.mark.parametrize(("chosen", "english"), [("de", "englisch"), ("ja", "英単語")])
@pytest.mark.parametrize("slug", ["ladder", "slide"])
def test_the_word_games_say_that_their_words_are_english(
    slug, chosen, english, settings, db, clock, client
):
    settings.LAMPSITE_LANGUAGE = chosen
    sample_of(game_named(slug)).store(TODAY)
    for end in ("today", "guide"):
        assert english in parse(client.get(f"/{slug}/{end}/").text).main.get_text()


def test_ladder_takes_a_japanese_keyboards_full_width_letters():
    ladder = game_named("ladder")
    board = ladder.notation.read("cold warm")
    typed = {"add": "", "word": "\uff43\uff4f\uff52\uff44"}
    assert ladder.play.move(board, ladder.play.start(board), typed)[-1] == "cord"

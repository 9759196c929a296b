"""LAMPSITE_GAMES: a game that is off has no pages, jobs or tallies, and keeps its boards."""

import importlib
from unittest import mock

import pytest
from django.urls import clear_url_caches

from puzzles.models import DailyBoard
from puzzles.schedule import dailies, practice
from tests.contract.forms import parse
from tests.contract.samples import TODAY, addresses_of

pytestmark = pytest.mark.sqlite_only
SHARED_PAGES = ("/", "/today/", "/record/", "/privacy/", "/sitemap.xml")


@pytest.fixture
def switch_on(settings):
    """As after a restart with these games, which is when their own addresses are gathered."""

    def restart_with(slugs):
        settings.LAMPSITE_GAMES = slugs
        with mock.patch("django.urls.register_converter"):
            for module in ("puzzles.urls", settings.ROOT_URLCONF):
                importlib.reload(importlib.import_module(module))
        clear_url_caches()

    usual = settings.LAMPSITE_GAMES
    yield restart_with
    restart_with(usual)


@pytest.fixture
def switch_off(settings, switch_on):
    return lambda game: switch_on([slug for slug in settings.GAME_APPS if slug != game.slug])


def test_a_game_that_is_off_has_no_pages_and_no_events(daily, client, switch_off):
    game, addresses = daily.game, addresses_of(daily)
    switch_off(game)
    for address in (*addresses, f"/{game}/"):
        assert client.get(address).status_code == 404, address
    assert client.post(f"/{game}/{TODAY}/move/").status_code == 404
    assert client.post(f"/tally/{game.tally_prefix}-solve/").status_code == 404
    for address in SHARED_PAGES:
        response = client.get(address, follow=True)
        assert response.status_code == 200, address
        assert f"/{game}/" not in response.text, address
        assert f"{game.tally_prefix}-solve" not in response.text, address


def test_a_game_that_is_off_has_no_jobs_and_keeps_its_boards(daily, switch_off, monkeypatch):
    switch_off(daily.game)
    monkeypatch.setattr(dailies, "ensure_board", ensure_board := mock.Mock(return_value=False))
    dailies.fill(days=1)
    scheduled = {call.args[0] for call in ensure_board.mock_calls}
    assert scheduled == {kind.game for kind in practice.short_kinds()}
    assert scheduled
    assert daily.game not in scheduled
    assert DailyBoard.objects.get().board == daily.board


def test_a_game_can_be_the_only_one(daily, client, switch_on):
    addresses = addresses_of(daily)
    switch_on([daily.game.slug])
    for address in (*addresses, *SHARED_PAGES):
        assert client.get(address, follow=True).status_code == 200, address
    links = parse(client.get("/today/").text).select('a[href$="/today/"]')
    assert {link["href"] for link in links} == {"/today/", f"/{daily.game}/today/"}

import re
from datetime import timedelta

import pytest
from django.test import Client

from puzzles.admin.playtest import playtest_url
from puzzles.editing import changes, invitations
from tests.puzzles.desk.samples import EASY, TUESDAY, WEDNESDAY, judged, on, seen, url

HTMX = {"HX-Request": "true"}


@pytest.fixture
def link(desk):
    page = desk.get(url("change", TUESDAY))
    return re.search(r'value="http://testserver(/playtest/[^"]+)"', page.text)[1]


@pytest.fixture
def guest():
    return Client(enforce_csrf_checks=True)


def assert_plays_in_private(browser, address):
    solved = {"marks": on(TUESDAY).answer}
    page = browser.get(address)
    move, replay = (browser.post(f"{address}{part}/", solved) for part in ("move", "replay"))
    assert f'data-board="{on(TUESDAY).grid}"' in page.text
    assert 'data-setting="playtest"' in page.text
    assert "data-counting" not in page.text
    assert "Solved!" in move.text
    assert "Step 1 of" in replay.text
    assert all("no-store" in reply["Cache-Control"] for reply in (page, move, replay))
    return page


def test_the_desks_play_test_is_for_staff_only(desk):
    address = playtest_url(on(TUESDAY))
    desk.handler.enforce_csrf_checks = True
    assert "Back to the desk" in assert_plays_in_private(desk, address).text
    desk.logout()
    assert desk.get(address).status_code == desk.post(f"{address}move/").status_code == 302
    assert desk.get(f"{address}step/1/").status_code == 302


def test_a_play_test_notices_that_its_board_was_replaced(desk, editor):
    address = playtest_url(on(TUESDAY))
    changes.place(editor, seen(TUESDAY), judged(EASY), action="Placed")
    assert desk.post(f"{address}move/", {"marks": "-" * 49}, headers=HTMX).status_code == 409


def test_a_guest_plays_with_no_account_and_no_cookie(guest, link):
    page = assert_plays_in_private(guest, link)
    assert "/admin/" not in page.text
    assert '<meta name="robots" content="none">' in page.text
    assert not guest.cookies


def test_a_guests_link_expires(guest, link, clock):
    clock.shift(invitations.LIFETIME - timedelta(minutes=1))
    assert guest.get(link).status_code == 200
    clock.shift(timedelta(minutes=2))
    for reply in (guest.get(link), guest.post(f"{link}move/"), guest.post(f"{link}replay/")):
        assert reply.status_code == 410
        assert "This link has expired" in reply.text


def test_a_guests_link_opens_no_other_board(guest, link, editor):
    _pk, signature = link.split(".", 1)
    others = (on(WEDNESDAY).pk, 0, "9" * 30, "x")
    for changed in (f"{link[:-2]}/", *(f"/playtest/{pk}.{signature}" for pk in others)):
        assert guest.get(changed).status_code == 404
    changes.approve(editor, seen(TUESDAY))
    assert guest.get(link).status_code == 200
    changes.swap(editor, seen(TUESDAY), seen(WEDNESDAY))
    assert "changed or moved" in guest.get(link).text

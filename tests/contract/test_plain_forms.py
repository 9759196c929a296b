"""Playing with JavaScript off."""

import random

import pytest

from tests.contract.forms import Tab, buttons_in
from tests.contract.samples import MOST_HINTS

pytestmark = pytest.mark.sqlite_only
HINT, APPLY = 'button[value="hint"]', 'button[name="apply"]'


def apply_a_hint(tab):
    for _ in range(2):  # The first may be words alone.
        tab.press(HINT)
        if tab.page.select(APPLY):
            break
    tab.press(APPLY)


@pytest.fixture
def tab(daily, client):
    return Tab(client, f"/{daily.game}/today/")


def test_hints_lead_to_a_win_that_has_lost_a_star(tab):
    for _ in range(MOST_HINTS):
        apply_a_hint(tab)
        if tab.is_solved:
            break
    result = tab.page.select_one("[data-result]")
    assert (tab.is_solved, result.has_attr("hidden")) == (True, False)
    assert result.select_one("[data-stars]").text == "★★☆"


def test_undo_redo_and_restart(tab):
    start = tab.marks
    apply_a_hint(tab)
    moved = tab.marks
    assert moved != start
    for action, marks in [("undo", start), ("redo", moved), ("restart", start), ("undo", moved)]:
        tab.press(f'button[value="{action}"]')
        assert tab.marks == marks, action


def test_the_boards_own_buttons_make_a_move_or_say_why_not(tab):
    start, rng = tab.marks, random.Random(0)
    for _ in range(20):
        tab.press(rng.choice(buttons_in(tab.page.select_one(".game-board"))), typed="zzzz")
        if tab.marks != start:
            return
    assert tab.page.select_one("[data-reply]:not(.unseen)").text.strip()

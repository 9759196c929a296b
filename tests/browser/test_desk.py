"""The editors' desk in Chromium. The whole round runs against a real Celery worker."""

import os
import re
import sys
from datetime import timedelta

import pytest
from django.conf import settings
from django.db import connection
from playwright.sync_api import expect

from puzzles.desk import candidates, editing
from puzzles.games.lamps.engine.formats import write_board, write_boards
from puzzles.models import DailyBoard
from tallies.models import Tally
from tests.browser.checks import assert_accessible, assert_fits_320, move_clocks
from tests.browser.conftest import DESKTOP
from tests.puzzles.desk import samples
from tests.puzzles.desk.samples import (
    EASY,
    FRIDAY,
    MIDNIGHT,
    OBLONG,
    SATURDAY,
    THURSDAY,
    TODAY,
    TUESDAY,
    WEDNESDAY,
    on,
    url,
)
from tests.services.processes import Process


@pytest.fixture
def editor(transactional_db, clock):
    samples.store_days(TODAY - timedelta(1), 12)
    return samples.make_editor("editor")


@pytest.fixture
def desk(new_page, editor):
    return log_in(new_page(**DESKTOP))


@pytest.fixture
def worker(transactional_db, tmp_path):
    """A worker process on the test's own database and queue folder."""
    environment = os.environ | {
        "DJANGO_SETTINGS_MODULE": "lampsite.settings",
        "LAMPSITE_DATA_DIR": str(settings.DATA_DIR),
        "DATABASE_URL": f"sqlite:///{connection.settings_dict['NAME']}",
    }
    command = [sys.executable, "-m", "celery", "--app=lampsite.celery", "worker"]
    with Process(command, tmp_path / "worker.log", env=environment) as process:
        process.wait_until(lambda: "celery@" in process.log(), "the worker starts")
        yield process


def log_in(page):
    page.goto("/admin/")
    page.get_by_label("Username").fill("editor")
    page.get_by_label("Password").fill(samples.PASSWORD)
    button(page, "Log in").click()
    page.wait_for_url("/admin/")
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def square(page, row, column):
    return page.locator(f'[role=grid] [data-row="{row}"][data-col="{column}"]')


def press(page, key):
    """Press a key that leads to another page."""
    page.wait_for_load_state()
    with page.expect_navigation():
        page.keyboard.press(key)


def expect_message(page, text):
    expect(page.locator(".messagelist")).to_contain_text(text)


def test_an_editors_whole_round(desk, worker, new_page, clock):
    desk.get_by_role("link", name="Open the calendar").click()
    expect(desk.get_by_role("link", name="10 unreviewed in the next two weeks")).to_be_visible()

    # Tuesday: follow the solver, play the board, approve it.
    press(desk, "n")
    desk.keyboard.press(".")
    expect(desk.locator(".steps > [aria-current]")).to_contain_text("Step 2 of")
    expect(desk.locator("[role=grid] [data-hint=target]").first).to_be_visible()
    press(desk, "p")
    stored = desk.evaluate("localStorage.length")
    for row, column in on(TUESDAY).answer:
        square(desk, row, column).click()
    expect(desk.get_by_role("group", name="Your result")).to_be_visible()
    assert desk.evaluate("localStorage.length") == stored
    desk.get_by_role("link", name="Back to the desk").click()
    press(desk, "a")
    expect_message(desk, "Approved No. 11")

    # Wednesday: flag it, come back, replace it, think again.
    desk.keyboard.press("f")
    desk.keyboard.type("A rather plain top half")
    press(desk, "Enter")
    press(desk, "k")
    expect(desk.get_by_text("Note: A rather plain top half")).to_be_visible()
    original = on(WEDNESDAY).grid
    press(desk, "r")
    expect(desk.get_by_text("4 of 4 made")).to_be_visible(timeout=60_000)
    assert_accessible(desk)
    chosen = button(desk, "Use candidate 2").get_attribute("value")
    press(desk, "2")
    expect_message(desk, "The new board needs review")
    assert (on(WEDNESDAY).grid, on(WEDNESDAY).level) == (chosen, "middle")
    button(desk, "Put back").click()
    expect_message(desk, "Put an earlier board back")
    assert on(WEDNESDAY).grid == original

    # Swap it with Thursday.
    press(desk, "s")
    desk.get_by_role("link", name="Thu 5 Nov").click()
    button(desk, "Swap these days").click()
    expect_message(desk, "Both need review")
    assert on(THURSDAY).grid == original
    expect(desk.locator(".history li")).to_have_count(4)

    # Put a board of one's own on next Monday, and approve the rest of the month.
    desk.get_by_role("link", name="Add a board").click()
    desk.get_by_label("Paste a board").fill(write_board(EASY, "puzzlink"))
    desk.get_by_label("Author’s credit").fill("<i>The puzzle club</i>")
    button(desk, "Put on Monday 9 November 2026").click()
    press(desk, "c")
    button(desk, "Select all unreviewed").click()
    button(desk, "Approve selected").click()
    expect_message(desk, "Approved 9 boards")
    assert not DailyBoard.objects.future().exclude(review="approved").exists()
    assert not Tally.objects.exists()

    player = new_page()
    move_clocks(clock, player, MIDNIGHT + timedelta(6))
    player.goto("/")
    expect(player.get_by_text("by <i>The puzzle club</i>")).to_be_visible()


def test_with_no_worker_the_page_says_so(desk, clock):
    desk.goto(url("change", FRIDAY))
    button(desk, "Replace").click()
    expect(desk.get_by_text("0 of 4 made")).to_be_visible()
    clock.shift(candidates.PATIENCE)
    expect(desk.get_by_text("No worker has answered")).to_be_visible()
    for message in (settings.DATA_DIR / "queue").glob("*.msg"):
        message.unlink()


def test_drawing_pasting_and_uploading_give_live_verdicts(desk, tmp_path):
    desk.goto(url("add"))
    verdict, text = desk.locator("#verdict"), desk.get_by_label("Paste a board")
    for side, length in (("Rows", "3"), ("Columns", "4")):
        desk.get_by_role("spinbutton", name=side).fill(length)
        desk.keyboard.press("Tab")
    expect(verdict).to_contain_text("Several answers")
    square(desk, 2, 2).click()
    square(desk, 2, 3).click(click_count=2)
    square(desk, 1, 1).click(button="right")
    expect(verdict).to_contain_text("No answer")
    for key in ("1", "Control+End", "#", "ArrowLeft", "3"):
        desk.keyboard.press(key)
    button(desk, "Undo").click()
    expect(text).to_have_value(write_board(OBLONG, "text"))
    expect(verdict).to_contain_text("Level: easy")
    expect(verdict).to_contain_text("does not suit a Tuesday")

    text.fill("...\n.7.")
    expect(verdict).to_contain_text("Line 2: row 2, column 2")
    file = tmp_path / "boards.txt"
    file.write_text(write_boards([samples.STALLS, EASY], "pzpr"), encoding="utf-16")
    desk.get_by_label("Upload a file").set_input_files(file)
    expect(verdict).to_contain_text("Reasoning stalls here")
    verdict.get_by_role("combobox").select_option("2")
    expect(square(desk, 1, 5)).to_have_attribute("data-wall", "1")
    desk.get_by_label("Day:").fill(str(SATURDAY))
    button(desk, "Put on Saturday 7 November 2026").click()
    expect_message(desk, "Your board is now No. 15")
    assert on(SATURDAY).board == EASY


def test_a_verdict_that_cannot_be_fetched_is_not_left_looking_current(desk):
    desk.goto(url("add"))
    desk.get_by_label("Paste a board").fill(str(EASY))
    place = desk.get_by_role("button", name=re.compile("Put on"))
    expect(place).to_be_enabled()
    desk.context.set_offline(True)
    square(desk, 1, 1).click()
    expect(desk.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(place).to_be_disabled()


def test_the_desk_works_without_javascript(new_page, editor):
    desk = log_in(new_page(**DESKTOP, java_script_enabled=False))
    desk.goto(url("add"))
    desk.get_by_label("Paste a board").fill(write_board(EASY, "text"))
    button(desk, "Check").click()
    button(desk, "Put on Tuesday 3 November 2026").click()
    button(desk, "Approve").click()
    expect_message(desk, "Approved No. 11")
    assert on(TUESDAY).board == EASY


def test_the_login_and_its_lockout_are_accessible(page, editor):
    page.goto("/admin/")
    assert_accessible(page)
    for _ in range(settings.AXES_FAILURE_LIMIT):
        page.get_by_label("Username").fill("editor")
        page.get_by_label("Password").fill("wrong")
        press(page, "Enter")
    expect(page.get_by_role("heading", name="Too many attempts")).to_be_visible()
    assert_accessible(page)


@pytest.mark.parametrize("name", ["index", "history", "calendar", "list", "board", "swap", "own"])
def test_pages_are_accessible_and_fit_a_phone(desk, editor, name):
    editing.approve(editor, samples.seen(TUESDAY))
    editing.flag(editor, samples.seen(samples.SUNDAY), "Dull")
    addresses = {
        "index": "/admin/",
        "history": url("history", TUESDAY),
        "calendar": url("calendar"),
        "list": f"{url('changelist')}?when=soon",
        "board": url("change", samples.SUNDAY),
        "swap": f"{url('swap', TUESDAY)}?other={FRIDAY}",
        "own": url("add"),
    }
    desk.goto(addresses[name])
    if name == "own":
        desk.get_by_label("Paste a board").fill(str(OBLONG))
        expect(desk.locator(".verdict")).to_be_visible()
    assert_accessible(desk)
    assert_fits_320(desk)

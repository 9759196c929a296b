"""The editors' desk in Chromium. The whole round runs against a real Celery worker."""

import os
import sys
from datetime import timedelta

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection
from playwright.sync_api import expect

from puzzles.editing import candidates, changes
from puzzles.engine.formats import write_board
from puzzles.models import DailyBoard
from tallies.models import Tally
from tests.browser.checks import assert_accessible, assert_fits_320, move_clocks
from tests.browser.conftest import DESKTOP
from tests.browser.desk import (
    button,
    enter_password,
    expect_message,
    log_in,
    open_desk,
    press,
    square,
)
from tests.contract.conftest import GAMES
from tests.contract.samples import sample_of
from tests.puzzles.desk import samples
from tests.puzzles.desk.samples import (
    EASY,
    FRIDAY,
    MIDNIGHT,
    THURSDAY,
    TODAY,
    TUESDAY,
    WEDNESDAY,
    on,
    url,
)
from tests.services.processes import Process


@pytest.fixture
def editor(transactional_db, clock, settings):
    return open_desk(settings)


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


def solve(page, day):
    daily = on(day)
    for at in (at for at, mark in enumerate(daily.answer) if mark == "o"):
        square(page, *daily.board.place(at)).click()


def test_an_editors_whole_round(desk, worker, new_page, clock):
    desk.get_by_role("link", name="Open the calendar").click()
    expect(desk.get_by_role("link", name="10 unreviewed in the next two weeks")).to_be_visible()

    # Tuesday: follow the solver, play the board, approve it.
    press(desk, "n")
    desk.keyboard.press(".")
    expect(desk.locator(".steps > [aria-current]")).to_contain_text("Step 2 of")
    expect(desk.locator("[data-step-picture] [data-hint=target]").first).to_be_visible()
    press(desk, "p")
    stored = desk.evaluate("localStorage.length")
    solve(desk, TUESDAY)
    expect(desk.get_by_role("group", name="Your result")).to_be_visible()
    assert desk.evaluate("localStorage.length") == stored
    desk.get_by_role("link", name="Back to the desk").click()
    press(desk, "a")
    expect_message(desk, "Approved Lamps No. 11")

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
    press(desk, "1")
    press(desk, "s")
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
    expect_message(desk, "Approved 8 boards")
    assert DailyBoard.objects.future().exclude(review="approved").get().note.startswith("A rather")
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


def test_a_week_is_approved_day_by_day(desk):
    desk.get_by_role("link", name="Review the week").click()
    button(desk, "Approve Tuesday").dblclick()
    expect(desk.locator(".messagelist li")).to_have_text(["Approved 1 board."])
    press(desk, "n")
    press(desk, "a")
    expect(desk.get_by_role("heading", level=1)).to_have_text("Thursday 5 November 2026")
    press(desk, "w")
    button(desk, "Approve the whole week").click()
    expect_message(desk, "Approved 4 boards")


def test_every_games_board_fills_its_frame_beside_the_others(desk, settings):
    settings.LAMPSITE_GAMES = [game.slug for game in GAMES]
    for game in GAMES[1:]:
        sample_of(game).store(TUESDAY)
    desk.goto(samples.day_url("day", TUESDAY))
    shares = desk.locator(".diagram").evaluate_all(
        """frames => frames.map(({ firstElementChild: board, offsetWidth }) =>
            Math.max(board.offsetWidth, board.offsetHeight) / offsetWidth)"""
    )
    assert shares == [pytest.approx(0.9, abs=0.25)] * 2 * len(GAMES)
    assert_fits_320(desk)


def test_a_flags_note_outlasts_an_ended_session(desk):
    desk.goto(url("change", TUESDAY))
    button(desk, "Flag").click()
    box = desk.get_by_role("dialog").bounding_box()
    assert box["x"] + box["width"] / 2 == pytest.approx(DESKTOP["viewport"]["width"] / 2, abs=10)
    assert box["y"] + box["height"] / 2 == pytest.approx(DESKTOP["viewport"]["height"] / 2, abs=10)
    assert_accessible(desk)
    desk.keyboard.type("Too plain")
    Session.objects.all().delete()
    button(desk, "Flag and stay").click()
    enter_password(desk)
    expect_message(desk, "nothing was saved")
    button(desk, "Flag and stay").click()
    expect(desk.get_by_text("Note: Too plain")).to_be_visible()


def test_a_guest_plays_from_the_copied_link(desk, new_page):
    desk.goto(url("change", TUESDAY))
    button(desk, "Copy link").click()
    expect(desk.locator("[data-copied]")).not_to_be_empty()
    guest = new_page()
    guest.goto(desk.get_by_role("textbox", name="Play-test link").input_value())
    button(guest, "Hint").click()
    expect(guest.locator("[data-hint=target]").first).to_be_visible()
    assert guest.context.cookies() == []
    assert_accessible(guest)


@pytest.mark.parametrize(("age", "ending"), [(0, "/?shared"), (1, "/")])
def test_only_a_share_that_is_counted_leads_to_arrivals(page, editor, age, ending):
    day = TODAY - timedelta(age)
    page.add_init_script("navigator.share = async ({ text }) => { window.shared = text; }")
    page.goto(f"/lamps/{day}/")
    solve(page, day)
    page.get_by_role("button", name="Share").click()
    assert f"{day}{ending}#beat=" in page.evaluate("window.shared")


def test_the_csv_follows_dates_that_are_only_typed(desk):
    desk.goto("/admin/tallies/tally/")
    desk.get_by_label("From").fill("2026-10-30")
    desk.get_by_label("To", exact=True).fill("2026-11-01")
    with desk.expect_download() as download:
        button(desk, "Export CSV").click()
    assert download.value.suggested_filename == "tallies-2026-10-30-to-2026-11-01.csv"


def test_the_desk_works_without_javascript(new_page, editor):
    desk = log_in(new_page(**DESKTOP, java_script_enabled=False))
    desk.goto(url("add"))
    desk.get_by_label("Paste a board").fill(write_board(EASY, "text"))
    button(desk, "Check").click()
    button(desk, "Put on Tuesday 3 November 2026").click()
    button(desk, "Approve").click()
    expect_message(desk, "Approved Lamps No. 11")
    assert on(TUESDAY).board == EASY
    desk.get_by_role("textbox", name="What is wrong").fill("Dull")
    button(desk, "Flag and stay").click()
    expect_message(desk, "Flagged Lamps No. 11")


def test_the_login_and_its_lockout_are_accessible(page, editor):
    page.goto("/admin/")
    assert_accessible(page)
    for _ in range(settings.AXES_FAILURE_LIMIT):
        page.get_by_label("Username").fill("editor")
        page.get_by_label("Password").fill("wrong")
        press(page, "Enter")
    expect(page.get_by_role("heading", name="Too many attempts")).to_be_visible()
    assert_accessible(page)


def test_pages_are_accessible_and_fit_a_phone(desk, editor):
    long = {"title": "W" * 80, "author": "W" * 80, "action": "Placed"}
    changes.place(editor, samples.seen(TUESDAY), samples.judged(EASY), **long)
    changes.approve(editor, samples.seen(WEDNESDAY))
    changes.flag(editor, samples.seen(TUESDAY), "W" * 200)
    for address in (
        "/admin/",
        "/admin/nowhere/",
        url("history", WEDNESDAY),
        url("calendar"),
        url("next_week"),
        samples.day_url("day", TUESDAY),
        url("change", TUESDAY),
        f"{url('swap', TUESDAY)}?other={FRIDAY}",
        f"{url('add')}?day={TUESDAY}&edit",
        f"{url('changelist')}?when=soon",
    ):
        desk.set_viewport_size(DESKTOP["viewport"])
        desk.goto(address, wait_until="networkidle" if "edit" in address else "load")
        assert desk.evaluate("document.documentElement.scrollWidth <= innerWidth"), address
        assert_accessible(desk)
        assert_fits_320(desk)
    review = desk.locator(".field-state").first.bounding_box()
    assert review["x"] + review["width"] <= 320

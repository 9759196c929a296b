"""Sudoku by finger and keys, and typed in from a newspaper."""

import pytest
from playwright.sync_api import expect

from puzzles.games.sudoku.game import GAME
from puzzles.games.sudoku.lessons import LESSONS
from tests.browser.conftest import DESKTOP
from tests.browser.playing import (
    button,
    hold_and_drag,
    message,
    middle_of,
    square,
    stop_the_clock,
    turn_on,
)

pytestmark = pytest.mark.django_db(transaction=True)

# Row 1 is 72...6.18, and the next digit is the 4 in row 9, column 3.
LINE = LESSONS["pointing"]
PATH = GAME.link_to(GAME.notation.read(LINE))


def key(page, digit):
    return page.locator(f"[data-digit='{digit}']")


def expect_square(page, row, column, words):
    label = f"Row {row}, column {column}: {words}"
    expect(square(page, row, column)).to_have_attribute("aria-label", label)


def test_a_square_then_a_digit_and_one_undo_for_the_notes_that_it_takes(page):
    page.goto(PATH)
    button(page, "Fill notes").tap()
    expect_square(page, 1, 3, "notes 3 4 9")
    square(page, 9, 3).tap()
    key(page, 4).tap()
    expect_square(page, 1, 3, "notes 3 9")
    expect(key(page, 4)).to_have_attribute("data-left", str(8 - LINE.count("4")))
    expect(page.locator("[data-mark][data-same]")).to_have_count(LINE.count("4") + 1)
    expect(square(page, 1, 4).locator("[data-same]")).to_have_attribute("data-note", "4")
    button(page, "Undo").tap()
    expect_square(page, 1, 3, "notes 3 4 9")
    key(page, 8).tap()
    expect_square(page, 9, 1, "8, given, clashing")
    button(page, "Erase").tap()
    expect_square(page, 9, 3, "empty")


def test_a_digit_then_squares(page):
    page.goto(PATH)
    key(page, 4).tap()
    square(page, 9, 3).tap()
    button(page, "Notes").tap()
    for column in (4, 5):
        square(page, 1, column).tap()
    expect_square(page, 9, 3, "4")
    expect_square(page, 1, 5, "notes 4")
    key(page, 4).tap()
    square(page, 1, 3).tap()
    expect_square(page, 1, 3, "empty")
    stop_the_clock(page)
    hold_and_drag(page, middle_of(key(page, 5)))
    expect(key(page, 5)).to_have_attribute("aria-pressed", "true")
    square(page, 1, 4).tap()
    expect_square(page, 1, 4, "notes 4 5")
    expect_square(page, 1, 3, "empty")


def test_keys_fill_note_and_erase_but_leave_the_givens(new_page):
    page = new_page(**DESKTOP)
    page.goto(PATH)
    square(page, 1, 2).click()
    names = "5 Delete ArrowRight 9 3 ArrowRight Shift+Digit4 n 5 ArrowRight 4 Delete"
    for name in names.split():
        page.keyboard.press(name)
    for column, words in enumerate(["2, given", "3", "notes 4 5", "empty"], 2):
        expect_square(page, 1, column, words)


def test_a_hint_draws_its_candidates_and_stays_while_notes_are_made(new_page):
    page = new_page(**DESKTOP)
    page.goto(PATH)
    page.locator("[name=action][value=hint]").first.dispatch_event("click")
    expect(message(page)).to_contain_text("Pointing")
    square(page, 1, 3).click()
    page.keyboard.press("Shift+Digit9")
    expect(page.locator(".used[data-note='4']")).to_have_count(2)
    expect(page.locator(".struck[data-note='4']")).to_have_count(2)


def test_a_newspapers_sudoku_is_typed_on_a_grid(page):
    page.goto("/sudoku/more/")
    pad = page.locator(".sketch-pad")
    for name in ("7", "2", "empty"):
        pad.get_by_role("button", name=name).tap()
    button(page, "Play this grid").tap()
    expect(page.get_by_role("alert")).to_contain_text("Several answers")
    page.locator(".sketch [data-row='1'][data-col='3']").tap()
    page.keyboard.type("9")
    page.keyboard.press("Backspace")
    page.keyboard.type(LINE[2:].replace(".", " "))
    button(page, "Play this grid").tap()
    expect(page.locator("[data-game]")).to_have_attribute("data-board", LINE)


def test_notes_that_are_kept_filled_follow_the_digits_and_keep_what_the_player_struck(page):
    page.goto(PATH)
    turn_on(page, "Keep the notes filled in")
    expect_square(page, 1, 3, "notes 3 4 9")
    square(page, 1, 3).tap()
    page.keyboard.press("Shift+Digit9")
    square(page, 9, 3).tap()
    key(page, 4).tap()
    expect_square(page, 1, 3, "notes 3")
    button(page, "Erase").tap()
    expect_square(page, 1, 3, "notes 3 4")
    expect_square(page, 9, 3, "notes 3 4 9")

"""Input, help and winning on the play page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.lamps import expect_marks, solve, tap
from tests.browser.playing import (
    button,
    expect_stars,
    message,
    square,
)
from tests.puzzles.boards import EASY_LAMPS, MONDAY, store

DIAGONAL = "Diagonal|corners|at an edge"  # Or a pattern of that rule.


@pytest.fixture(autouse=True)
def _today(transactional_db, clock):
    store(MONDAY)


def test_solving_by_touch_earns_three_stars_and_locks_the_board(page):
    page.goto("/")
    expect(page.get_by_text("No lamp may light another,")).to_be_in_viewport()
    solve(page)
    expect_stars(page, 3)
    expect(message(page)).to_contain_text("Solved!")
    expect(page.locator("[data-comparison]")).to_contain_text("1-day streak")
    tap(page, (1, 1))
    expect_marks(page, "lamp", EASY_LAMPS)


def test_solving_by_keyboard_alone(new_page):
    page = new_page(**DESKTOP)
    page.goto("/")
    page.locator("[data-pause]").focus()
    page.keyboard.press("Tab")
    row = column = 1
    for to_row, to_column in EASY_LAMPS:
        keys = ["ArrowDown"] * (to_row - row) + ["ArrowRight"] * (to_column - column)
        for key in [*keys, *["ArrowLeft"] * (column - to_column), "Space"]:
            page.keyboard.press(key)
        row, column = to_row, to_column
    expect_stars(page, 3)
    expect(square(page, row, column)).to_be_focused()


@pytest.mark.parametrize(
    ("day", "needed"),
    [("27", "Counting|Only light"), ("28", DIAGONAL), ("30", DIAGONAL), ("25", "What if")],
    ids=["easy", "middle", "hard", "sunday"],
)
def test_following_hints_alone_solves_each_level(page, day, needed):
    page.goto(f"/lamps/2026-10-{day}/")
    titles = []
    for _ in range(81):
        if page.locator("[data-result]").is_visible():
            break
        button(page, "Hint").dispatch_event("click")
        expect(page.locator('[data-hint="target"]').first).to_be_visible()
        titles.append(page.locator(".note-head").inner_text())
        button(page, "Apply").dispatch_event("click")
        message(page).locator("[data-looks]").wait_for(state="attached")
    expect_stars(page, 2)
    assert re.search(needed, " ".join(titles))


def test_a_hint_stays_while_it_is_followed_by_hand_and_goes_with_a_move_elsewhere(page):
    page.goto("/")
    button(page, "Hint").tap()
    expect(message(page)).to_contain_text("each gets a lamp")
    targets = page.locator('[data-hint="target"]').evaluate_all(
        "all => all.map(({dataset}) => [dataset.row, dataset.col])"
    )
    for place in targets[:-1]:
        tap(page, place)
        expect(button(page, "Apply")).to_be_visible()
        expect(page.locator('[data-hint="target"]')).to_have_count(len(targets))
    tap(page, targets[-1])
    expect(page.locator("[data-hint]")).to_have_count(0)
    button(page, "Hint").tap()
    expect(button(page, "Apply")).to_be_visible()
    tap(page, (7, 7))
    expect(page.locator("[data-hint]")).to_have_count(0)


def test_a_tap_cycles_and_each_square_says_what_it_is(page):
    page.goto("/")
    for words in ("lamp, lit", "dot, dark", "empty, dark"):
        tap(page, (1, 4))
        expect(square(page, 1, 4)).to_have_accessible_name(f"Row 1, column 4: {words}")
    tap(page, (1, 4), (1, 2))
    expect(square(page, 1, 3)).to_have_accessible_name("Row 1, column 3: empty, lit, clashing")
    expect(square(page, 1, 5)).to_have_accessible_name("Row 1, column 5: wall 1, satisfied")
    expect(page.locator("[aria-live]", has_text="Two lamps light each other")).to_be_visible()


def test_the_browser_and_the_server_name_squares_alike(new_page):
    names = []
    for page in (new_page(), new_page(java_script_enabled=False)):
        page.goto("/")
        tap(page, (1, 4), (1, 2), (3, 1), (7, 7), (7, 7))
        button(page, "Hint").tap()
        expect(button(page, "Apply")).to_be_visible()
        names.append(page.get_by_role("grid").aria_snapshot())
    assert names[0] == names[1]


def test_undo_redo_restart_and_a_refused_check_cost_nothing(page):
    page.goto("/")
    tap(page, (1, 1), (1, 2))
    button(page, "Check").tap()
    expect(message(page)).to_contain_text("Clear the clash first")
    for name, lamps in [("Restart", 0), ("Undo", 2), ("Undo", 1), ("Redo", 2), ("Restart", 0)]:
        button(page, name).tap()
        expect(page.locator('[data-mark="lamp"]')).to_have_count(lamps)
    solve(page)
    expect_stars(page, 3)


@pytest.mark.parametrize("help_button", ["Hint", "Check"])
def test_nothing_gives_the_star_back(page, help_button):
    page.goto("/")
    tap(page, (1, 1))
    button(page, help_button).tap()
    expect(message(page)).to_contain_text("wrong")
    button(page, "Undo").tap()
    button(page, "Restart").tap()
    page.reload()
    solve(page)
    expect_stars(page, 2)
    button(page, "Restart").tap()
    solve(page)
    expect_stars(page, 2)


def test_trial_marks_look_different_until_kept_or_dropped(page):
    page.goto("/")
    tap(page, (1, 4))
    button(page, "Trial").tap()
    tap(page, (2, 1), (7, 7))
    page.reload()
    expect(page.locator("[data-trial]")).to_have_count(2)
    button(page, "Drop").tap()
    expect_marks(page, "lamp", [(1, 4)])
    button(page, "Trial").tap()
    tap(page, (3, 6))
    button(page, "Keep").tap()
    expect_marks(page, "lamp", [(1, 4), (3, 6)])
    expect(page.locator("[data-trial]")).to_have_count(0)


def test_the_replay_steps_from_an_empty_board_to_the_answer(page):
    page.goto("/")
    solve(page)
    button(page, "Replay").tap()
    frame = page.locator("[data-current]")
    expect(frame).to_contain_text("Step 1 of")
    expect_marks(page, "lamp", [])
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    for _ in range(page.locator("[data-frames] > *").count() - 1):
        button(page, "Next step").tap()
    expect_marks(page, "lamp", EASY_LAMPS)
    button(page, "Previous step").tap()
    expect(frame).to_contain_text(re.compile(r"Step (\d+) of \1"))
    button(page, "Close").tap()
    expect_stars(page, 3)


def test_plain_forms_play_the_board_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/")
    tap(page, (1, 1), (1, 2))
    expect(message(page)).to_contain_text("Two lamps light each other in row 1.")
    for name, lamps in [("Undo", 1), ("Redo", 2), ("Undo", 1), ("Hint", 1), ("Apply", 0)]:
        with page.expect_navigation():
            button(page, name).tap()
        expect(page.locator('[data-mark="lamp"]')).to_have_count(lamps)
    expect(page.locator("[value=trial]").locator("..")).to_have_css("display", "none")
    solve(page)
    expect_stars(page, 2)
    assert page.context.cookies() == []

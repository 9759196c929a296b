"""Nudges, walked hints and drills, which every logic game shares."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.playing import button, entry, expect_stars, message, square, win
from tests.contract.test_drills import address_of, drill_of
from tests.puzzles.boards import LAMPS, MONDAY, SUNDAY, store

pytestmark = pytest.mark.django_db(transaction=True)

STALL = [(2, 4), (3, 3), (4, 4)]  # With these dots, SUNDAY needs its what-if.


def tinted(page):
    return page.locator("[data-hint=nudge]")


def step_on_show(page):
    return message(page).locator("p:visible")


def test_a_nudge_is_free_and_counted_and_the_result_names_its_idea(page):
    store(MONDAY)
    page.goto("/")
    for _ in range(2):
        button(page, "Nudge").click()
        expect(message(page)).to_contain_text("Nudge · Counting")
    expect(tinted(page).first).to_be_visible()
    assert not page.locator("[data-hint=target], [name=apply]").count()
    assert_accessible(page)
    win(page)
    expect_stars(page, 3)
    expect(page.locator("[data-summary]")).to_contain_text("1 nudge")
    assert entry(page)["result"]["nudges"] == 1
    needed = page.locator("[data-needed]:visible")
    expect(needed).to_contain_text("You took help with Counting.")
    expect(needed.get_by_role("link")).to_have_attribute("href", "/lamps/drill/count/")
    page.goto("/record/")
    expect(page.locator("#lamps [data-idea=count] [data-needed]")).to_have_text("2 Nov 2026")
    expect(page.locator("#lamps [data-idea=diagonal] [data-needed]")).to_have_text("–")


@pytest.mark.parametrize("column", [2, 6])
def test_help_looks_near_the_last_move(page, column):
    store(MONDAY, LAMPS.notation.read("#.###.#/.4.#.4./#.###.#"))
    page.goto("/")
    square(page, 1, column).click()
    button(page, "Nudge").click()
    expect(square(page, 2, column)).to_have_attribute("data-hint", "nudge")


@pytest.mark.parametrize("has_scripts", [True, False])
def test_a_chain_is_walked_one_step_at_a_time(new_page, has_scripts):
    store(MONDAY, SUNDAY)
    page = new_page(java_script_enabled=has_scripts)
    page.goto("/")
    for place in STALL * 2:
        square(page, *place).click()
    button(page, "Hint").click()
    expect(step_on_show(page)).to_contain_text("1/")
    expect(step_on_show(page).locator("[aria-hidden]")).to_contain_text("the outlined square")
    expect(step_on_show(page).locator(".unseen")).to_contain_text("column")
    assert not page.locator("[data-link='1'], [data-hint=conflict]").count()
    button(page, "Next").click()
    expect(step_on_show(page)).to_contain_text("2/")
    expect(page.locator("[data-link='1']").first).to_be_visible()
    button(page, "Back").click()
    expect(page.locator("[data-link='1']")).to_have_count(0)
    hints = entry(page)["hints"] if has_scripts else page.input_value("[name=hints]")
    assert int(hints) == 1
    button(page, "Apply").click()
    expect(page.locator("[data-mark=lamp]").first).to_be_visible()


def test_a_drill_says_at_once_what_follows_and_travels_in_the_export(new_page, tmp_path):
    drill, page = drill_of(LAMPS, "diagonal"), new_page()
    place = drill.board.place(drill.way[0].step.draws[0].place)
    page.goto(address_of(drill, "diagonal"))
    expect(tinted(page).first).to_be_visible()
    assert_accessible(page)
    square(page, *place).click()
    expect(message(page)).to_contain_text("That does not follow")
    square(page, *place).click()
    expect(message(page)).to_contain_text("Yes, that follows")
    expect(page.locator("[data-next-drill]")).to_contain_class("primary")

    page.reload()  # One that is shown first does not count.
    button(page, "Show me").click()
    button(page, "Apply").click()
    expect(message(page)).to_contain_text("Yes, that follows")

    page.goto("/record/")
    with page.expect_download() as download:
        page.locator("[data-export]").click()
    download.value.save_as(file := tmp_path / "record.json")
    assert json.loads(file.read_text())["drills"] == {"drill:lamps:diagonal": 1}
    elsewhere = new_page()
    elsewhere.goto("/record/")
    elsewhere.locator("[type=file]").set_input_files(file)
    expect(elsewhere.locator("#lamps [data-idea=diagonal] [data-drilled]")).to_have_text("1")

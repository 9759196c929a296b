"""The desk's "Add a board" in Chromium: live verdicts, and no way to lose what was brought."""

import re

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from puzzles.editing import changes
from puzzles.engine.formats import write_board, write_boards
from puzzles.play import work_limit
from tests.browser.conftest import DESKTOP
from tests.browser.desk import button, enter_password, expect_message, log_in, open_desk, square
from tests.contract.conftest import GAMES
from tests.puzzles.desk import samples
from tests.puzzles.desk.samples import EASY, OBLONG, SATURDAY, TUESDAY, on, seen, url


@pytest.fixture
def desk(new_page, transactional_db, settings):
    open_desk(settings)
    page = log_in(new_page(**DESKTOP))
    page.goto(url("add"))
    return page


def text(page):
    return page.get_by_label("Paste a board")


def put_on(page):
    return page.get_by_role("button", name=re.compile("Put on"))


def expect_verdict(page, words):
    expect(page.locator("#verdict")).to_contain_text(words)


def test_a_drawing_gets_live_verdicts(desk):
    for side, length in (("Rows", "3"), ("Columns", "4")):
        desk.get_by_role("spinbutton", name=side).fill(length)
        desk.keyboard.press("Tab")
    expect_verdict(desk, "Several answers")
    expect(desk.locator("[data-undecided]").first).to_be_visible()
    square(desk, 2, 2).click()
    square(desk, 2, 3).click(click_count=2)
    square(desk, 1, 1).click(button="right")
    expect_verdict(desk, "No answer")
    for key in ("1", "Control+End", "#", "ArrowLeft", "3"):
        desk.keyboard.press(key)
    button(desk, "Undo").click()
    expect(text(desk)).to_have_value(write_board(OBLONG, "text"))
    expect_verdict(desk, "Level: easy")
    expect_verdict(desk, "does not suit a Tuesday")
    expect(desk.locator("[data-undecided]")).to_have_count(0)


def test_undo_goes_back_to_what_was_pasted_and_no_further(desk):
    link = write_board(EASY, "puzzlink")
    text(desk).fill(link)
    expect(square(desk, 1, 5)).to_have_text("1")
    text(desk).fill(str(OBLONG))
    expect(square(desk, 1, 1)).to_have_text("1")
    for _ in range(2):
        button(desk, "Undo").click(force=True)
        expect(text(desk)).to_have_value(link)
        expect(square(desk, 1, 5)).to_have_text("1")


def test_drawing_leaves_a_typo_and_the_other_boards_of_a_file(desk, tmp_path):
    text(desk).fill("...\n.7.")
    expect_verdict(desk, "Line 2: row 2, column 2")
    square(desk, 1, 1).click()
    expect_verdict(desk, "Several answers")
    expect(text(desk)).to_have_value("...\n.7.")

    file = tmp_path / "boards.txt"
    file.write_text(write_boards([samples.STALLS, EASY], "pzpr"), encoding="utf-16")
    desk.get_by_label("Upload a file").set_input_files(file)
    expect_verdict(desk, "Reasoning stalls here")
    square(desk, 1, 5).click(click_count=5)
    expect_verdict(desk, "No answer")
    desk.locator("#which").select_option("2")
    expect(square(desk, 1, 5)).to_have_text("1")
    desk.get_by_label("Day:").fill(str(SATURDAY))
    button(desk, "Put on Saturday 7 November 2026").dblclick()
    expect(desk.locator(".messagelist li")).to_have_text([re.compile("now Lamps No. 15")])
    assert on(SATURDAY).board == EASY

    desk.goto(url("add"))
    desk.locator("#which").select_option("1")
    expect_verdict(desk, "Reasoning stalls here")


def test_a_board_outlasts_a_reload_and_a_login_until_it_is_placed(desk):
    text(desk).fill(str(EASY))
    desk.get_by_label("Title").fill("Night")
    desk.reload()
    expect(put_on(desk)).to_be_enabled()
    Session.objects.all().delete()
    put_on(desk).click()
    enter_password(desk)
    expect_message(desk, "nothing was saved")
    put_on(desk).click()
    expect_message(desk, "Your board is now")
    assert (on(TUESDAY).board, on(TUESDAY).title) == (EASY, "Night")
    desk.wait_for_load_state()
    desk.goto(url("add"))
    expect(text(desk)).to_be_empty()


def test_an_edit_is_refused_after_a_colleagues_even_across_a_reload(desk):
    changes.place(
        colleague := samples.make_editor("colleague"),
        seen(TUESDAY),
        samples.judged(EASY),
        action="Placed",
    )
    desk.goto(url("change", TUESDAY))
    desk.get_by_role("link", name="Edit", exact=True).click()
    expect(put_on(desk)).to_be_enabled()
    changes.flag(colleague, seen(TUESDAY), "Dull")
    square(desk, 2, 3).focus()
    desk.keyboard.press("0")
    desk.reload()
    put_on(desk).click()
    expect_message(desk, "nothing was saved. Changed by colleague: Flagged: Dull")
    expect(square(desk, 2, 3)).to_have_text("0")
    assert (on(TUESDAY).board, on(TUESDAY).note) == (EASY, "Dull")


def test_a_verdict_waits_for_the_network_and_then_comes(desk):
    text(desk).fill(str(OBLONG))
    expect(put_on(desk)).to_be_enabled()
    desk.route("**/verdict/*", lambda route: route.abort())
    text(desk).fill(str(EASY))
    expect(desk.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(put_on(desk)).to_be_disabled()
    desk.unroute("**/verdict/*")
    expect(put_on(desk)).to_be_enabled()
    expect(desk.get_by_role("alert")).to_be_hidden()


def test_every_games_drawing_tool_writes_its_text(desk, settings):
    settings.LAMPSITE_GAMES = [game.slug for game in GAMES]
    for game in GAMES:
        desk.goto(f"{url('add')}?game={game}")
        if not (tool := game.drawing_tool):
            text(desk).fill("?")
            expect(desk.locator(".verdict.bad")).to_be_visible()
            continue
        empty, second = (ink.symbol for ink in tool.inks[:2])
        if len(tool.inks) == 2:
            square(desk, 1, 1).drag_to(square(desk, 1, 2))
        elif tool.has_pad:
            square(desk, 1, 1).press_sequentially(second * 2)
        else:
            square(desk, 1, 1).click()
            square(desk, 1, 2).click()
        first_row = [second, second, empty]
        if tool.largest_number >= 12:
            square(desk, 1, 3).press_sequentially("12")
            first_row[2] = "12"
        expect(text(desk)).to_have_value(re.compile(f"^{re.escape(tool.gap.join(first_row))}"))
        expect(desk.locator(".verdict")).to_be_visible()


def test_each_of_several_boards_has_its_own_day_title_and_credit(desk):
    text(desk).fill(write_boards([EASY, OBLONG], "text"))
    typed = {"Day:": str(SATURDAY), "Title": "First", "Author’s credit": "Us"}
    for label, value in typed.items():
        desk.get_by_label(label).fill(value)
    for which, values in (("2", dict.fromkeys(typed, "")), ("1", typed)):
        expect(put_on(desk)).to_be_enabled()
        desk.locator("#which").select_option(which)
        for label, value in values.items():
            expect(desk.get_by_label(label)).to_have_value(value)
    put_on(desk).click()
    expect_message(desk, "Your board is now")
    desk.wait_for_load_state()
    desk.goto(url("add"))
    expect_verdict(desk, "cannot go on another day")
    expect(desk.get_by_label("Title")).to_be_empty()
    desk.locator("#which").select_option("2")
    put_on(desk).click()
    expect_message(desk, "Your board is now")
    assert [(on(day).board, on(day).title, on(day).author) for day in (SATURDAY, TUESDAY)] == [
        (EASY, "First", "Us"),
        (OBLONG, "", ""),
    ]


def test_another_games_board_goes_along_to_that_game(desk, settings):
    settings.LAMPSITE_GAMES = ["lamps", "ladder"]
    desk.reload()
    desk.get_by_label("Title").fill("Night")
    text(desk).fill("head tail")
    expect_verdict(desk, "choose that above")
    desk.get_by_role("link", name="Ladder").click()
    expect(put_on(desk)).to_be_enabled()
    expect(text(desk)).to_have_value("head tail")
    expect(desk.get_by_label("Title")).to_have_value("Night")


def test_a_verdict_and_a_save_come_by_themselves_once_the_slow_lane_is_free(desk, monkeypatch):
    monkeypatch.setattr(work_limit, "QUICK_WORK", 1)
    with work_limit.slow_lane():
        text(desk).fill(str(EASY))
        expect_verdict(desk, "gets its verdict next")
    expect(put_on(desk)).to_be_enabled()
    # As when another process takes the request.
    monkeypatch.setattr("puzzles.admin.proposals._verdicts", work_limit.Results(most=1))
    with work_limit.slow_lane():
        with desk.expect_navigation():
            put_on(desk).click()
        expect_verdict(desk, "The site is busy")
    expect_message(desk, "Your board is now")
    assert on(TUESDAY).board == EASY


def test_forms_and_a_flags_note_outlast_a_login_in_another_tab(desk):
    def log_in_again():
        Session.objects.all().delete()
        log_in(desk.context.new_page()).close()

    log_in_again()
    text(desk).fill(str(EASY))
    expect(put_on(desk)).to_be_enabled()

    desk.goto(url("change", TUESDAY))
    button(desk, "Flag").click()
    desk.keyboard.type("Too plain")
    desk.reload()
    expect(desk.get_by_role("dialog")).to_be_visible()
    log_in_again()
    button(desk, "Flag and stay").click()
    expect(desk.get_by_text("Note: Too plain")).to_be_visible()
    expect(desk.get_by_role("dialog")).to_be_hidden()

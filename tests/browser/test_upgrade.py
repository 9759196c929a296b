"""A player's record and open tabs outlast the upgrade from the first release."""

import json

import pytest
from playwright.sync_api import expect

from puzzles.games.lamps.engine.board import Board
from tests.browser.playing import restart_button
from tests.puzzles.boards import MONDAY, store
from tests.services.processes import free_port
from tests.services.site import PROJECT
from tests.upgrade.release import FIRST, python_path, rows_in
from tests.upgrade.released_pages import expect_result, press, square, tap, visit

BROWSER = FIRST.read("browser.json")
MARKS = {"empty": "-", "lamp": "o", "dot": "x", None: "-"}
[TODAYS] = (
    row
    for (model, _), row in rows_in(FIRST.backup("sqlite")).items()
    if model == "puzzles.dailyboard" and row["day"] == str(MONDAY)
)


def saved(key):
    return json.loads(BROWSER["storage"][f"lampsite:v1:{key}"])


def on_squares(page, name):
    squares = page.locator('[role="gridcell"]')
    return squares.evaluate_all("(all, name) => all.map(one => one.dataset[name] ?? null)", name)


def marks_on(page):
    return "".join(MARKS[mark] for mark in on_squares(page, "mark"))


def figures_in(element):
    places = element.locator("[data-figure]").all()
    return {place.get_attribute("data-figure"): place.text_content() for place in places}


def keep_the_storage(page):
    page.evaluate("stored => Object.assign(localStorage, stored)", BROWSER["storage"])


def import_the_export(page):
    page.locator("[type=file]").set_input_files(FIRST.folder / "record-export.json")
    expect(page.locator("[data-transfer]")).to_contain_text("9 new")


@pytest.mark.parametrize("bring_the_record", [keep_the_storage, import_the_export])
def test_the_releases_record_opens_whole(page, bring_the_record):
    store(MONDAY, Board.from_line(TODAYS["grid"]))
    visit(page, "/record/")
    bring_the_record(page)

    visit(page, "/lamps/stats/")
    lamps = figures_in(page.locator('[data-record-of="lamps"]'))
    assert lamps == {name: BROWSER["figures"][name] for name in lamps} != {}
    assert figures_in(page.locator('[data-record-of="switch"]'))["solved"] == "2"
    expect(page.locator("[data-unfinished] li")).to_have_count(3)

    for key in (f"lamps:{MONDAY}", "board:9x9-b1BeBd1d12cBi2bBe0b0i1cB1dBdBeB1b"):
        visit(page, f"/lamps/{key.removeprefix('lamps:').replace(':', '/')}/")
        entry = saved(key)
        assert marks_on(page) == entry["marks"]
        press(page, "Redo")
        assert marks_on(page).count("o") == entry["marks"].count("o") + 1
        press(page, "Drop")
        assert marks_on(page) == entry["bookmark"]

    visit(page, "/switch/2026-11-01/")
    expect(page.locator("[data-game]")).to_have_attribute("data-solved", "")
    expect(page.locator("[data-result] [data-stars]")).to_have_text("★★☆")
    visit(page, "/switch/today/")
    begun = on_squares(page, "on")
    restart_button(page).tap()
    tap(page, (2, 3), (4, 4))
    assert on_squares(page, "on") == begun


def test_a_tab_left_open_across_the_upgrade_loses_no_mark(new_page, tmp_path):
    (source := tmp_path / "source").mkdir()
    site, port = FIRST.left_on_sqlite(tmp_path / "site", FIRST.check_out(source)), free_port()
    lamps = new_page(base_url=f"http://127.0.0.1:{port}")
    before, during, after, in_a_new_tab, *rest = TODAYS["answer"]

    with site.serve(f"--port={port}", only=["web"]):
        visit(lamps, "/")
        tap(lamps, before)
    tap(lamps, during)
    site.environment["PYTHONPATH"] = python_path(PROJECT)
    with site.serve(f"--port={port}", only=["web"]):
        tap(lamps, after)

        new = lamps.context.new_page()
        visit(new, "/")
        assert marks_on(new) == marks_on(lamps)
        tap(new, in_a_new_tab)
        expect(square(lamps, *in_a_new_tab)).to_have_attribute("data-mark", "lamp")
        new.close()

        lamps.bring_to_front()
        tap(lamps, *rest)
        expect_result(lamps)
        lamps.reload()
        expect_result(lamps)
        assert marks_on(lamps).count("o") == len(TODAYS["answer"])

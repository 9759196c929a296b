"""The record and the offline cache that release 52878d2 left in a browser outlast the upgrade."""

import json
import re

from playwright.sync_api import expect

from tests.browser.offline.saving import save_everything, serve
from tests.browser.playing import entry, expect_stars
from tests.services.processes import free_port
from tests.upgrade import offline_cache
from tests.upgrade.release import LAST_DAY, SECOND
from tests.upgrade.released_pages import (
    expect_result,
    export_the_record,
    figures_of_the_record,
    make,
    press,
)

BROWSER = SECOND.read("browser.json")
RECORDS = SECOND.read("record-export.json")["records"]
REPEATED = {"clicks", "minimum"}  # A Light Switch result's other names for `moves` and `par`.
UPDATE_THE_WORKER = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  while (registration.installing || registration.waiting)
    await new Promise(resolve => setTimeout(resolve, 50));
}"""


def assert_keeps(released, today, *place):
    """Fields may have been added since."""
    if isinstance(released, dict):
        for name in released.keys() - REPEATED:
            assert_keeps(released[name], today[name], *place, name)
    else:
        assert today == released, place


def assert_holds_the_whole_record(page):
    expect(page.locator("[data-unfinished] li")).to_have_count(len(BROWSER["moves_left"]))
    assert figures_of_the_record(page).items() >= BROWSER["figures"].items()
    assert_keeps(RECORDS, json.loads(export_the_record(page))["records"])


def scripts_in(html):
    return re.findall(r'<script [^>]*src="([^"]+)"', html)


def finish(page, path):
    """It takes the saved marks, Undo and Redo for the moves that were left to win."""
    page.goto(path)
    key = path.strip("/").replace("/", ":").replace("lamps:board:", "board:")
    press(page, "Undo")
    assert entry(page, key)["marks"] != RECORDS[key]["marks"]
    press(page, "Redo")
    assert entry(page, key)["marks"] == RECORDS[key]["marks"]
    press(page, "Redo")
    make(page, *BROWSER["moves_left"][path])
    expect_result(page)


def test_the_export_imports_whole(page):
    page.goto("/record/")
    page.locator("[type=file]").set_input_files(SECOND.folder / "record-export.json")
    expect(page.locator("[data-transfer]")).to_contain_text(f"{len(RECORDS)} new")
    assert_holds_the_whole_record(page)


def test_a_browser_upgrades_with_all_that_it_held_and_still_plays_offline(new_page, tmp_path):
    port, saved = free_port(), SECOND.read("offline.json.xz")
    origin = f"http://127.0.0.1:{port}"
    stored = [{"name": name, "value": value} for name, value in BROWSER["storage"].items()]
    held = {"origin": origin, "localStorage": stored, "indexedDB": saved["indexedDB"]}
    page = new_page(base_url=origin, service_workers="allow", storage_state={"origins": [held]})
    offline_cache.install(page, port, saved)
    first = f"/lamps/{LAST_DAY}/"
    page.goto("/record/")
    assert_holds_the_whole_record(page)

    with serve(SECOND.left_on_sqlite(tmp_path), port) as server:
        page.evaluate(UPDATE_THE_WORKER)
        save_everything(page)
        todays_scripts = scripts_in(server.get(first).text)

    page.goto("/record/")
    assert_holds_the_whole_record(page)
    for game in SECOND.games:
        page.goto(f"/{game}/2026-11-01/")  # Each was solved with a hint.
        expect_stars(page, 2)
    assert scripts_in(page.goto(first).text()) == todays_scripts
    for path in BROWSER["moves_left"]:
        finish(page, path)

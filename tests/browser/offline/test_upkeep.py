"""What is saved through a release, a full device, Save-Data and Erase."""

import re
import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.offline.saving import save_everything, saved_paths, serve
from tests.browser.playing import button, expect_stars, make, moves_to_win, put_record, result, win
from tests.services.processes import wait_until
from tests.services.site import PROJECT


def next_release(folder):
    """A copy of the source, in which one script that every board needs has changed."""
    for part in ("lampsite", "puzzles", "lightsout", "tallies", "templates"):
        shutil.copytree(PROJECT / part, folder / part)
    with (folder / "puzzles/static/play/judge.js").open("a") as script:
        script.write("globalThis.release = 2;\n")
    return str(folder)


def test_a_release_waits_for_the_next_visit_and_then_replaces_all_that_was_saved(
    phone, site, tmp_path
):
    with serve(site) as server:
        page, port = phone(server), server.port
        save_everything(page)
        before = saved_paths(page)
        page.goto("/")
        moves = moves_to_win(page)
        make(page, moves[0])
        page.evaluate("window.undisturbed = true")

    site.environment["PYTHONPATH"] = next_release(tmp_path / "next")
    site.program = [sys.executable, "-P", "-m", "lampsite"]
    with serve(site, port):
        other = page.context.new_page()
        save_everything(other)
        make(page, moves[1])
        assert page.evaluate("[window.undisturbed, window.release]") == [True, None]
    after = saved_paths(other)
    assert len(after) == len(before)
    assert any("/play/judge." in path for path in before - after)

    page.reload()
    assert page.evaluate("window.release") == 2
    win(page, made=2)
    expect_stars(page, 3)


def test_a_later_visit_drops_the_days_that_are_no_longer_kept(phone, site):
    def saved_days():
        return set(re.findall(r"\d{4}-\d\d-\d\d", " ".join(saved_paths(page))))

    site.environment["DJANGO_SETTINGS_MODULE"] = "tests.services.jumping_clock"
    with serve(site) as server:
        page = phone(server)
        save_everything(page)
        before = saved_days()
        today = max(before)
        (site.folder / "days-ahead").write_text("30")
        server.wait_until(lambda: server.get("/now/").json()["day"] > today, "its clock jumps")
        page.context.clock.set_system_time(server.get("/now/").json()["time"] / 1000)
        save_everything(page)
        wait_until(lambda: not saved_days() & before, "the old days are dropped")
        assert max(saved_days()) == server.get("/now/").json()["day"]


def test_a_full_device_is_said_to_be_full_and_still_plays(phone, site):
    with serve(site) as server:
        page = phone(server)
        limit = {"origin": server.url, "quotaSize": 150_000}
        page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", limit)
        page.goto("/today/")
        expect(page.get_by_text("no room to save")).to_be_visible(timeout=120_000)
        expect(page.get_by_text("Saved for offline")).to_be_hidden()
        page.goto("/")
        win(page)


def test_save_data_waits_to_be_asked_a_solved_spare_is_replaced_and_erase_clears_all(phone, site):
    with serve(site) as server:
        page = phone(server)
        page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: 1})")
        page.goto("/today/")
        expect(page.get_by_text("Data saver is on")).to_be_visible(timeout=60_000)
        assert saved_paths(page) == set()

        def save_spares():
            button(page, "Save for offline").tap()
            expect(page.get_by_text("Saved for offline")).to_be_visible(timeout=120_000)
            return {path for path in saved_paths(page) if Path(path).match("/switch/board/*")}

        solved, *others = save_spares()
        put_record(page, f"switch:board:{solved.split('/')[-2]}", result=result())
        page.reload()
        [new] = save_spares() - set(others)
        assert new != solved

        page.goto("/admin/login/")
        page.goto("/privacy/")
        assert not any(path.startswith("/admin/") for path in saved_paths(page))
        page.once("dialog", lambda dialog: dialog.accept())
        button(page, "Erase this browser’s data").tap()
        expect(page.get_by_role("status")).to_contain_text("Erased.")
        assert page.evaluate("caches.keys()") == []
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_a_solve_asks_once_for_lasting_storage_and_the_record_says_when_it_is_refused(page):
    page.add_init_script(
        """navigator.storage.persisted = async () => Boolean(localStorage.granted);
        navigator.storage.persist = async () => localStorage.asked = ~~localStorage.asked + 1"""
    )
    for path in ("/switch/today/", "/switch/2026-11-01/"):
        page.goto(path)
        win(page)
    page.goto("/record/")
    assert page.evaluate("localStorage.asked") == "1"
    advice = page.get_by_text("install this site")
    expect(advice).to_be_visible()
    page.evaluate("localStorage.granted = 1")
    page.reload()
    expect(advice).to_be_hidden()


@pytest.mark.parametrize(
    ("agent", "is_believed"),
    [
        ("(iPhone; CPU iPhone OS 16_3 like Mac OS X) AppleWebKit/605.1.15 CriOS/110.0", False),
        ("(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/15.6 Safari/605", False),
        ("(iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 Version/18.5", True),
    ],
)
def test_an_older_safaris_promise_to_keep_the_record_is_not_believed(new_page, agent, is_believed):
    page = new_page(user_agent=f"Mozilla/5.0 {agent}")
    page.add_init_script("navigator.storage.persisted = async () => true")
    page.goto("/record/")
    expect(page.get_by_text("install this site")).to_be_visible(visible=not is_believed)


def test_what_is_saved_follows_the_players_set(phone, site):
    with serve(site) as server:
        page = phone(server)
        save_everything(page)
        button(page, "Choose your games").tap()
        page.get_by_role("checkbox", name="Light Switch").uncheck()
        wait_until(
            lambda: not any(path.startswith("/switch/") for path in saved_paths(page)),
            "the game is let go",
        )
        assert {"/lamps/today/", "/lamps/guide/"} <= saved_paths(page)
        assert any("/lamps/card." in path for path in saved_paths(page))

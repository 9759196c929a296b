"""Published days do not change unnoticed."""

import re
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from tests.services.site import Site

BOARDS = "SELECT day, grid FROM puzzles_dailyboard ORDER BY day"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("original"), days_old=9, LAMPSITE_GAMES="lamps")
    site.run("schedule", "--days=3")
    site.run("backup", "saved.gz")
    return site


@pytest.fixture
def site(original, tmp_path):
    shutil.copytree(original.folder, tmp_path, dirs_exist_ok=True)
    return Site(tmp_path, days_old=9, LAMPSITE_GAMES="lamps")


def refusal(site, *arguments):
    done = site.run(*arguments, check=False)
    assert done.returncode == 1
    assert "lampsite restore FILE" in done.stderr
    return done.stderr


def truncate(site):
    (site.data_folder / "lampsite.sqlite3").write_bytes(b"")


def delete(site):
    (site.data_folder / "lampsite.sqlite3").unlink()


def truncate_one_of_the_first_release(site):
    truncate(site)
    (site.data_folder / "first-day").unlink()
    (site.data_folder / "static").mkdir()
    (site.data_folder / "static" / ".sources").touch()


def test_an_emptied_database_stops_everything_until_it_is_restored(site, original):
    truncate(site)
    for command in (["serve", "--port=0"], ["schedule"], ["migrate"], ["backup", "saved.gz"]):
        refusal(site, *command)
    site.run("restore", "saved.gz")
    assert site.run("schedule", "--days=0").stderr == ""
    assert site.query(BOARDS)[:13] == original.query(BOARDS)


@pytest.mark.parametrize("loss", [truncate, delete, truncate_one_of_the_first_release])
def test_the_advice_for_starting_afresh_works(site, loss):
    loss(site)
    advice = re.search("To start afresh, delete (.*)", refusal(site, "serve", "--port=0"))[1]
    for file in advice.split(" and "):
        Path(file).unlink()
    site.run("schedule", "--days=0")
    assert len(site.query(BOARDS)) >= 10


def test_an_empty_postgresql_in_place_of_the_sites_own_database_stops_it(site, postgres):
    site.environment["DATABASE_URL"] = postgres.new_database()
    assert "put DATABASE_URL right" in refusal(site, "serve", "--port=0")
    site.run("restore", "saved.gz")
    site.run("schedule", "--days=0")


def move_first_day(site, days):
    moved = date.fromisoformat(site.environment["LAMPSITE_FIRST_DAY"]) + timedelta(days)
    site.environment["LAMPSITE_FIRST_DAY"] = str(moved)
    return moved


def test_a_later_first_day_is_warned_of_at_each_start_until_it_is_accepted(site):
    moved = move_first_day(site, 4)
    with site.serve(only=["worker"]) as server:
        # Seven, if midnight has just passed.
        assert re.search(r"Published days hidden: 4\. Renumbered: [67]\.", server.log())
    assert "hidden: 4" in site.run("schedule", "--days=0").stderr
    (site.data_folder / "first-day").write_text(f"{moved}\r\n")
    assert site.run("schedule", "--days=0").stderr == ""


def test_an_earlier_first_day_is_warned_of_also_with_no_record_of_the_old_one(site):
    (site.data_folder / "first-day").unlink()
    site.query("INSERT INTO puzzles_schedulingrun (finished_at) VALUES ('2026-11-02 12:00')")
    move_first_day(site, -2)
    for _ in range(2):
        warning = site.run("schedule", "--days=0").stderr
        assert re.search(r"hidden: 0\. Renumbered: 1[01]\.", warning)

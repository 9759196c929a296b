"""`backup` and `restore`, between real sites on both databases."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from tests.services.site import Site

# Written by release 1.0.0. Never replace it: it stands for the backups that operators hold.
SAMPLE = Path(__file__).with_name("backups") / "1.0.0.jsonl.gz"

FURNISH = """
editor = User.objects.create_user("éditeur", password="lamp and wall", is_staff=True)
editor.groups.add(Group.objects.get(name="Editors"))
board = DailyBoard.objects.future().first()
board.review, board.note, board.author = "flagged", 'Too “easy”,\\nsurely \\\\ "no"', "Café 灯"
board.save()
LogEntry.objects.log_actions(editor.pk, [board], 2, "Flagged")
Tally.objects.create(day=board.day, name="lamp-solve", count=2**40)
small = {"game": "lamps", "grid": "1.../.#0./...#", "level": "easy"}
stocked = PracticeBoard.objects.create(size=4, **small)
ReplacedBoard.objects.create(day=board.day, fingerprint=stocked.fingerprint, **small)
CandidateSearch.objects.create(game="lamps", day=board.day, grids=[stocked.grid])
"""
EVERYTHING = """
import json
from django.apps import apps
for model in apps.get_models(include_auto_created=True):
    rows = list(model._base_manager.order_by("pk").values())
    print(model._meta.label, json.dumps(rows, default=repr, sort_keys=True))
"""
STILL_WORKS = """
editor = User.objects.get(username="éditeur")
assert editor.check_password("lamp and wall") and editor.has_perm("tallies.view_tally")
assert DailyBoard.objects.get(review="flagged").author == "Café 灯"
assert Tally.objects.get(name="lamp-solve").count == 2**40
assert LogEntry.objects.get().get_edited_object().review == "flagged"
assert User.objects.create_user("next").pk > editor.pk
"""


def everything_in(site):
    return site.python(EVERYTHING)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("original"), LAMPSITE_GAMES="lamps,switch")
    site.run("schedule", "--days=7")
    site.python(FURNISH)
    site.run("backup", "site.backup")
    return site


@pytest.fixture
def backup(original):
    return original.folder / "site.backup"


def test_every_row_comes_back_on_either_database_and_goes_back_again(
    original, backup, tmp_path, database_url
):
    assert backup.stat().st_mode & 0o777 == 0o600
    there = Site(tmp_path / "there", DATABASE_URL=database_url, LAMPSITE_GAMES="lamps")
    there.run("restore", backup)
    there.run("backup", tmp_path / "again")
    back = Site(tmp_path / "back")
    back.run("migrate")  # Tables with nothing of the site's own in them are no obstacle.
    back.run("restore", tmp_path / "again")
    assert everything_in(original) == everything_in(there) == everything_in(back)
    there.python(STILL_WORKS)
    assert "Boards made: 2" in there.run("schedule", "--days=9").stdout


@pytest.mark.parametrize("migrated", [False, True], ids=["new", "migrated"])
def test_a_backup_from_the_first_release_still_restores(tmp_path, database_url, migrated):
    site = Site(tmp_path, DATABASE_URL=database_url, LAMPSITE_FIRST_DAY="2026-10-24")
    if migrated:
        site.run("migrate")
    site.run("restore", SAMPLE)
    site.run("migrate", "--check")
    site.python(STILL_WORKS)


def test_later_migrations_run_on_the_rows_of_an_older_backup(tmp_path, database_url):
    old = Site(tmp_path / "old")
    old.run("migrate", "auth", "0001")
    old.query("INSERT INTO auth_group (id, name) VALUES (7, 'Testers')")
    old.run("backup", tmp_path / "old.backup")

    site = Site(tmp_path / "new", DATABASE_URL=database_url)
    site.run("migrate")
    site.run("restore", tmp_path / "old.backup")
    site.run("migrate", "--check")
    assert site.query("SELECT name FROM auth_group ORDER BY id") == [("Editors",), ("Testers",)]


def test_a_backup_of_a_busy_site_is_of_one_moment(tmp_path, database_url):
    """Each write adds a group and a tally together, so a true snapshot has as many of each."""
    site = Site(tmp_path, DATABASE_URL=database_url)
    site.run("migrate")
    writing = """
import itertools
from django.db import transaction
for number in itertools.count():
    with transaction.atomic():
        Group.objects.create(name=f"pair-{number}")
        Tally.objects.create(day="2026-11-02", name=f"pair-{number}", count=1)
"""
    with site.start("shell", "--command", writing) as writer:
        writer.wait_until(lambda: site.query("SELECT 1 FROM tallies_tally"), "it writes")
        site.run("backup", "busy")
        assert writer.popen.poll() is None
    pairs = {}
    for entry in map(json.loads, gzip.decompress((site.folder / "busy").read_bytes()).splitlines()):
        if isinstance(entry, dict):
            model = entry.get("model")
        elif "pair-" in str(entry):
            pairs[model] = pairs.get(model, 0) + 1
    assert pairs["auth.group"] == pairs["tallies.tally"]


def refusal(site, *arguments):
    done = site.run(*arguments, check=False)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    return line


def test_a_site_with_data_is_refused_untouched(original, backup):
    before = everything_in(original)
    assert "already has data" in refusal(original, "restore", backup)
    assert everything_in(original) == before


def test_a_damaged_file_is_refused_before_the_database_is_opened(site, backup):
    (site.folder / "cut").write_bytes(backup.read_bytes()[:-100])
    assert "damaged or cut short" in refusal(site, "restore", "cut")
    assert "No such file" in refusal(site, "restore", "missing")
    assert not (site.data_folder / "lampsite.sqlite3").exists()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"0001_initial"]', b'"0999_future"]', "later release"),
        (b'"first_day": "20', b'"first_day": "21', "Set LAMPSITE_FIRST_DAY=21"),
        (b'"lamp-solve", 1099511627776', b'"lamp-solve", -1', "cannot be stored"),
    ],
)
def test_a_backup_that_does_not_fit_leaves_nothing_behind(
    tmp_path, backup, database_url, old, new, cause
):
    site = Site(tmp_path, DATABASE_URL=database_url)
    (tmp_path / "odd").write_bytes(
        gzip.compress(gzip.decompress(backup.read_bytes()).replace(old, new))
    )
    assert cause in refusal(site, "restore", "odd")
    assert "[X]" not in site.run("showmigrations").stdout


def test_backup_replaces_an_earlier_backup_but_no_other_file(original, backup, tmp_path):
    shutil.copy(backup, tmp_path / "nightly")
    original.run("backup", tmp_path / "nightly")
    database = original.data_folder / "lampsite.sqlite3"
    assert "not a Lampsite backup" in refusal(original, "backup", database)
    assert "Cannot write" in refusal(original, "backup", tmp_path / "no" / "folder")
    assert "no data to back up" in refusal(Site(tmp_path / "new"), "backup", tmp_path / "nightly")

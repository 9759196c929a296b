"""The databases and the backups that the releases wrote open whole."""

import re
from datetime import date, timedelta

import pytest
from django.core.management import call_command

from puzzles.models import DailyBoard
from tests.upgrade.release import FIRST, LAST_DAY, PASSWORD, RELEASES, printed_by, rows_in, site_on

COUNTS = ("walls", "numbers", "lamps", "steps", "longest_chain")

STILL_WORKS = f"""
from django.core.management import call_command
from django.test import Client

browser = Client()
editor = User.objects.get(username="éditeur")
assert editor.check_password({PASSWORD!r})
for game in set(PracticeBoard.objects.values_list("game", flat=True)):
    assert "Café 灯" in browser.get(f"/{{game}}/2026-11-01/").text, game
    stock = PracticeBoard.objects.filter(game=game)
    before, board = stock.count(), stock.first()
    kind = {{"level": board.level, "size": board.size}}
    page = browser.get(f"/{{game}}/more/new/", kind, follow=True)
    assert (page.status_code, stock.count()) == (200, before - 1), game

browser.force_login(editor, "django.contrib.auth.backends.ModelBackend")
edited = DailyBoard.objects.filter(day__in=["2026-11-03", "2026-11-05"])
for entry in LogEntry.objects.filter(object_id__in=[str(daily.pk) for daily in edited]):
    assert browser.get(entry.get_admin_url(), follow=True).status_code == 200, entry
assert browser.get("/admin/tallies/tally/").status_code == 200

last = DailyBoard.objects.last().day
call_command("schedule", f"--days={{last.day - 1}}", verbosity=0)
assert DailyBoard.objects.filter(day__gt=last, game="lamps").count() == 1
"""

each_release = pytest.mark.parametrize("release", RELEASES, ids=str)


def rows_after(site, *commands):
    printed_by(site, [*commands, "backup now.backup"])
    return rows_in(site.folder / "now.backup")


def boards_among(rows):
    return {(model, key): row for (model, key), row in rows.items() if model.endswith("board")}


def as_released(daily):
    """A daily's answer and figures, in the columns that they had."""
    width, figures = daily["grid"].index("/"), daily["figures"]
    lamps = [square for square, mark in enumerate(daily["answer"]) if mark == "o"]
    return daily | {
        "answer": [[square // width + 1, square % width + 1] for square in lamps],
        **{name: figures[name] for name in COUNTS},
        "steps_by_rule": {
            rule: figures[rule]
            for rule in ("count", "only-light", "diagonal", "what-if")
            if figures[rule]
        },
    }


def assert_holds_all_of(release, database, now):
    """Columns may have been added since."""
    for (model, key), released in rows_in(release.backup(database)).items():
        row = now[model, key]
        if release is FIRST:
            assert row.get("game", "lamps") == "lamps"
            row = as_released(row) if model == "puzzles.dailyboard" else row
        assert {name: row[name] for name in released} == released, model


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    return request.param


@pytest.fixture
def left(request, release, database, tmp_path):
    """A site as the release left it."""
    if database == "sqlite":
        return release.left_on_sqlite(tmp_path)
    return release.left_on_postgresql(tmp_path, request.getfixturevalue("postgres"))


@each_release
def test_a_database_is_migrated_with_every_row(release, database, left):
    assert_holds_all_of(release, database, rows_after(left, "migrate"))
    left.environment["LAMPSITE_DEBUG"] = "1"  # Pages then need no collected static files.
    left.python(STILL_WORKS)


@each_release
def test_migrating_back_leaves_what_the_release_had(release, database, left):
    left.environment["LAMPSITE_GAMES"] = "lamps,switch"  # The first release stored only Lamps.
    back = f"migrate puzzles {release.last_migration}"
    rows = rows_after(left, "migrate", "schedule --days=0", back)
    assert boards_among(rows) == boards_among(rows_in(release.backup(database)))


@each_release
def test_a_backup_restores_with_every_row(release, database_url, tmp_path):
    database = "postgresql" if database_url else "sqlite"
    site = site_on(LAST_DAY, tmp_path, DATABASE_URL=database_url)
    site.run("restore", release.backup(database))
    assert_holds_all_of(release, database, rows_after(site))


@pytest.mark.parametrize(
    ("release", "game"), [(each, game) for each in RELEASES for game in each.stored_games], ids=str
)
def test_stored_boards_are_what_an_import_stores_today(db, clock, release, game):
    rows = boards_among(rows_in(release.backup("sqlite"))).values()
    rows = {row["grid"]: row for row in rows if row.get("game", "lamps") == game}
    start = date.fromisoformat(LAST_DAY) + timedelta(1)
    call_command("import_boards", *rows, f"--game={game}", f"--start={start}")

    for released, today in zip(rows.values(), DailyBoard.objects.values(), strict=True):
        today = as_released(today) if release is FIRST else today
        # A generated Picture's line ends in its subject, which an import does not take.
        assert today["grid"] == re.sub(r" s\d+$", "", released["grid"])
        for column in {"fingerprint", "level", "answer"} & released.keys():
            assert today[column] == released[column], released

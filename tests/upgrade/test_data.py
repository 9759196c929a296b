"""The databases and the backups that the release wrote open whole."""

import pytest

from tests.upgrade.release import (
    FIXTURES,
    LAST_DAY,
    PASSWORD,
    left_on_postgresql,
    left_on_sqlite,
    rows_in,
    site_on,
)

COUNTS = ("walls", "numbers", "lamps", "steps", "longest_chain")

STILL_WORKS = f"""
from django.test import Client
from puzzles import practice, schedule
from puzzles.registry import game_named
from puzzles.toolkit.budget import Budget
from puzzles.toolkit.levels import Level

lamps, browser = game_named("lamps"), Client()
for daily in DailyBoard.objects.of(lamps):
    verdict = lamps.judge(daily.board, Budget.for_request())
    assert daily.answer == lamps.write_position(daily.board, verdict.answer), daily
    assert (daily.level, daily.figures) == (verdict.level, verdict.figures), daily
    assert DailyBoard.twins_of(lamps, daily.board).get() == daily
assert "Café 灯" in browser.get("/lamps/2026-11-01/").text

editor = User.objects.get(username="éditeur")
assert editor.check_password({PASSWORD!r})
browser.force_login(editor, "django.contrib.auth.backends.ModelBackend")
for entry in LogEntry.objects.all():
    assert browser.get(entry.get_admin_url(), follow=True).status_code == 200, entry
assert browser.get("/admin/tallies/tally/").status_code == 200

stocked = PracticeBoard.objects.order_by("pk").first()
kind = practice.Kind(lamps, Level(stocked.level), stocked.size)
assert practice.take_from_stock(kind) == stocked.board
assert schedule.ensure_board(game_named("switch"), daily.day)
assert not schedule.ensure_board(lamps, daily.day)
"""
THERE_AND_BACK = """
from django.core.management import call_command
from puzzles import schedule
from puzzles.registry import game_named

call_command("migrate")
assert schedule.ensure_board(game_named("switch"), DailyBoard.objects.last().day)
call_command("migrate", "puzzles", "0002")
"""


def rows_of(site):
    site.run("backup", "now.backup")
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


def assert_holds_all_of(backup, site):
    now = rows_of(site)
    for (model, key), released in rows_in(backup).items():
        row = now[model, key]
        assert row.get("game", "lamps") == "lamps"
        row = as_released(row) if model == "puzzles.dailyboard" else row
        assert {name: row[name] for name in released} == released, model


@pytest.fixture(params=["sqlite", "postgresql"])
def left(request, tmp_path):
    """A site as the release left it, and the backup that the release made of it."""
    backup = FIXTURES / f"{request.param}-backup.jsonl.gz"
    if request.param == "sqlite":
        return left_on_sqlite(tmp_path), backup
    return left_on_postgresql(tmp_path, request.getfixturevalue("postgres")), backup


def test_a_database_is_migrated_with_every_row(left):
    site, backup = left
    site.run("migrate")
    assert_holds_all_of(backup, site)
    site.environment["LAMPSITE_DEBUG"] = "1"  # Pages then need no collected static files.
    site.python(STILL_WORKS)


def test_migrating_back_leaves_what_the_release_had(left):
    site, backup = left
    site.python(THERE_AND_BACK)
    assert boards_among(rows_of(site)) == boards_among(rows_in(backup))


def test_a_backup_restores_with_every_row(database_url, tmp_path):
    backup = FIXTURES / f"{'postgresql' if database_url else 'sqlite'}-backup.jsonl.gz"
    site = site_on(LAST_DAY, tmp_path, DATABASE_URL=database_url)
    site.run("restore", backup)
    assert_holds_all_of(backup, site)

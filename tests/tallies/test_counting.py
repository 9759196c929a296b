import itertools
from datetime import UTC, date, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.db import connection, transaction

from tallies.counting import add_one, counter, patience, sqlite
from tallies.models import Tally

LOCK = {"sqlite": "BEGIN IMMEDIATE", "postgresql": "BEGIN; LOCK TABLE tallies_tally"}


def test_a_row_is_a_day_a_name_and_a_count():
    assert [field.name for field in Tally._meta.fields] == ["id", "day", "name", "count"]


def test_each_name_has_one_row_for_each_utc_day(counts, clock):
    clock.move_to(datetime(2026, 11, 2, 23, 59, tzinfo=UTC))
    for name in ["/", "lamp-start", "/"]:
        add_one(name)
    clock.move_to(datetime(2026, 11, 3, 0, 0, tzinfo=UTC))
    add_one("/")
    assert set(Tally.objects.values_list("day", "name", "count")) == {
        (date(2026, 11, 2), "/", 2),
        (date(2026, 11, 2), "lamp-start", 1),
        (date(2026, 11, 3), "/", 1),
    }


def test_a_count_inside_a_transaction_joins_it(counts):
    with transaction.atomic():
        add_one("/")
        add_one("/")
        assert counts() == {"/": 2}


def test_a_missing_table_costs_counts_and_one_warning_until_it_is_back(counts, caplog):
    add_one("/")
    with connection.cursor() as cursor:
        cursor.execute("ALTER TABLE tallies_tally RENAME TO elsewhere")
        add_one("/")
        add_one("/")
        cursor.execute("ALTER TABLE elsewhere RENAME TO tallies_tally")
    add_one("/")
    assert counts() == {"/": 2}
    assert caplog.text.count("Tallies are being missed") == 1


def test_only_the_first_count_waits_long_for_a_locked_database(counts, monkeypatch):
    add_one("/")
    writer = counter._this_thread.counter.writer
    write, waits = writer.add_one, []

    def note_the_wait(day, name, left):
        waits.append(left.seconds)
        write(day, name, left)

    monkeypatch.setattr(writer, "add_one", note_the_wait)
    with connection.cursor() as cursor:
        cursor.execute(LOCK[connection.vendor])
        for _ in range(3):
            add_one("/")
        cursor.execute("ROLLBACK")
    assert waits == [counter.PATIENCE_SECONDS] + 2 * [counter.HURRIED_PATIENCE_SECONDS]


def test_time_in_which_the_thread_did_not_run_does_not_use_up_its_patience(monkeypatch):
    stalls = itertools.count(step=60)
    monkeypatch.setattr(patience, "time", SimpleNamespace(monotonic=lambda: next(stalls)))
    left = patience.Patience(10.5 * patience.LONGEST_PAUSE_SECONDS)
    for _ in range(10):
        left.wear("locked")
    with pytest.raises(TimeoutError, match="locked"):
        left.wear("locked")


@pytest.mark.sqlite_only
def test_sqlite_restarts_its_log_between_counts(counts, monkeypatch):
    monkeypatch.setattr(sqlite, "COUNTS_BETWEEN_CHECKPOINTS", 20)
    connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
    for _ in range(500):
        add_one("/")
    assert counts() == {"/": 500}
    page_bytes = 4096
    assert Path(f"{connection.settings_dict['NAME']}-wal").stat().st_size < 30 * page_bytes

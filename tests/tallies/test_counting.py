from datetime import UTC, date, datetime

import pytest
from django.db import DatabaseError, connection

from tallies import counting
from tallies.counting import add_one
from tallies.models import Tally


@pytest.fixture(autouse=True)
def _written_only_when_asked(monkeypatch):
    monkeypatch.setattr(counting, "start_writer", lambda: None)


def test_a_row_is_a_day_a_name_and_a_count():
    assert [field.name for field in Tally._meta.fields] == ["id", "day", "name", "count"]


def test_a_count_belongs_to_the_day_it_was_made_not_the_day_it_is_written(counts, clock):
    clock.move_to(datetime(2026, 11, 2, 23, 59, tzinfo=UTC))
    for name in ["/", "lamp-start", "/"]:
        add_one(name)
    clock.move_to(datetime(2026, 11, 3, 0, 0, tzinfo=UTC))
    add_one("/")
    counting.write()
    assert set(Tally.objects.values_list("day", "name", "count")) == {
        (date(2026, 11, 2), "/", 2),
        (date(2026, 11, 2), "lamp-start", 1),
        (date(2026, 11, 3), "/", 1),
    }


def test_counting_asks_nothing_of_the_database_and_writing_asks_once(
    counts, django_assert_num_queries
):
    with django_assert_num_queries(0):
        counting.write()
        for name in ["/", "/privacy/"] * 50:
            add_one(name)
    with django_assert_num_queries(1):
        counting.write()
    assert counts() == {"/": 50, "/privacy/": 50}


def test_a_long_backlog_is_added_to_the_rows_that_exist(counts):
    names = [f"/page/{number}/" for number in range(1000)]
    for _ in range(2):
        for name in names:
            add_one(name)
        counting.write()
    assert counts() == dict.fromkeys(names, 2)


def test_counts_that_the_database_refuses_wait_for_the_next_write(counts):
    add_one("/")
    with connection.cursor() as cursor:
        cursor.execute("ALTER TABLE tallies_tally RENAME TO elsewhere")
        with pytest.raises(DatabaseError):
            counting.write()
        cursor.execute("ALTER TABLE elsewhere RENAME TO tallies_tally")
    add_one("/")
    counting.write()
    assert counts() == {"/": 2}

"""Players are answered while another connection holds the lock that writers share."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.db import connection

from puzzles.models import PracticeBoard
from puzzles.schedule import dailies
from tallies import counting
from tests.puzzles.boards import EASY, LAMPS, MONDAY

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("clock")]


@contextmanager
def another_writer():
    """It lets go long before SQLite would give up, so a request that waits gets its write."""
    holds, may_end = threading.Event(), threading.Event()

    def write():
        with dailies.one_writer_at_a_time():
            PracticeBoard.objects.update(size=7)
            holds.set()
            was_told = may_end.wait(15)
        connection.close()
        return was_told

    with ThreadPoolExecutor(1) as thread:
        writer = thread.submit(write)
        assert holds.wait(60)
        try:
            yield
        finally:
            may_end.set()
    assert writer.result()


@pytest.fixture(autouse=True)
def _counts_wait_for_their_thread(monkeypatch):
    monkeypatch.setattr(counting, "start_writer", lambda: None)


@pytest.mark.parametrize("address", ["new/?level=easy&size=7", "spare/0/"])
def test_practice_is_made_on_the_spot_and_the_stock_stays(client, address):
    PracticeBoard.objects.create(game="lamps", grid=str(EASY), level="easy", size=7)
    with another_writer():
        link = client.get(f"/lamps/more/{address}").url
        assert client.get(link).status_code == 200
        assert client.post("/tally/lamp-start/").status_code == 204
    assert link != LAMPS.link_to(EASY)
    assert PracticeBoard.objects.count() == 1


@pytest.mark.parametrize("day", [MONDAY, MONDAY - timedelta(1)])
def test_a_missing_day_asks_again_and_then_is_made(client, day):
    with another_writer():
        assert client.get(f"/lamps/{day}/").status_code == 202
    assert client.get(f"/lamps/{day}/").status_code == 200


def test_other_writes_on_that_connection_are_as_patient_as_before(client):
    setting = "PRAGMA busy_timeout" if connection.vendor == "sqlite" else "SHOW lock_timeout"
    with connection.cursor() as cursor:
        before = cursor.execute(setting).fetchall()
        with another_writer():
            client.get("/lamps/today/")
        assert cursor.execute(setting).fetchall() == before

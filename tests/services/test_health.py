"""/healthz of a real site whose database is damaged, locked or frozen."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from lampsite.operations.serving.gateway import THREADS
from tests.services.processes import wait_until
from tests.services.site import Site

SMALL = {"LAMPSITE_GAMES": "lamps", "LAMPSITE_WEB_PROCESSES": 1}


def test_a_zeroed_page_of_the_database_is_a_503_whose_cause_is_logged(tmp_path):
    site = Site(tmp_path, **SMALL)
    site.run("schedule", "--days=0")
    file = site.data_folder / "lampsite.sqlite3"
    [(page,)] = site.query("SELECT rootpage FROM sqlite_master WHERE name = 'puzzles_dailyboard'")
    [(size,)] = site.query("PRAGMA page_size")
    with site.serve(only=["web"]) as server:
        wait_until(lambda: server.status("/healthz") == 200, "it is healthy")
        with closing(sqlite3.connect(file)) as other:
            other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        with file.open("r+b") as damaged:
            damaged.seek((page - 1) * size)
            damaged.write(bytes(size))
        health = server.health()
        assert (health.status, health.json()["status"]) == (503, "down")
    assert "database disk image is malformed" in server.log()
    assert "(withheld)" not in server.log()


def test_a_process_whose_threads_are_all_stuck_is_down_until_one_is_free(tmp_path):
    site = Site(tmp_path, **SMALL)
    with site.serve(only=["web"]) as server, ThreadPoolExecutor(THREADS) as editors:
        assert server.health().status == 200
        with closing(sqlite3.connect(site.data_folder / "lampsite.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")  # A login writes, so each waits for this.
            for _ in range(THREADS):
                editors.submit(server.log_in, "wrong")
            wait_until(lambda: server.health().status == 503, "it is down")
            report = server.health().json()
        assert (report["database"], report["games_down"]) == ("ok", [])
        assert "threads-stuck" in report["warnings"]
        wait_until(lambda: server.health().status == 200, "it is healthy again")
    assert "Every thread that serves players is stuck" in server.log()


def test_with_postgresql_frozen_every_poll_is_answered_and_so_are_players(tmp_path, postgres):
    site = Site(tmp_path, DATABASE_URL=postgres.new_database(), **SMALL)
    with site.serve(only=["web"]) as server, ThreadPoolExecutor(20) as clients:
        assert server.get("/").status == 200
        wait_until(lambda: server.status("/healthz") == 200, "it is healthy")
        # It thaws only once all is answered, so whatever waited for it would never end.
        with postgres.frozen():
            polls = [clients.submit(server.get, "/healthz") for _ in range(9)]
            assert {server.get("/").status for _ in range(20)} == {200}
            answers = {(poll.result().status, poll.result().json()["database"]) for poll in polls}
            assert answers == {(503, "unavailable")}

            stuck = [clients.submit(server.get, "/lamps/archive/") for _ in range(8)]
            assert [server.get("/healthz").status for _ in range(2)] == [503, 503]
            assert not all(request.done() for request in stuck)
        wait_until(lambda: server.status("/healthz") == 200, "it is healthy again")

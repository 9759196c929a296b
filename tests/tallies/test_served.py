"""Counting in a real `lampsite serve`, on both databases, under load and through faults."""

import http.client
import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psycopg
import pytest

from tallies.counting import SECONDS_BETWEEN_WRITES
from tests.services.processes import wait_until
from tests.services.servers import Postgres
from tests.services.site import Site


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    return "" if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


def total(site, name):
    return site.query(f"SELECT sum(count) FROM tallies_tally WHERE name = '{name}'")[0][0] or 0


def test_ten_thousand_events_on_200_connections_add_exactly_that(tmp_path, database_url):
    def send_fifty(port):
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
            for _ in range(50):
                connection.request("POST", "/tally/lamp-share/")
                response = connection.getresponse()
                assert (response.status, response.read()) == (204, b"")

    site = Site(tmp_path, DATABASE_URL=database_url, LAMPSITE_WEB_PROCESSES=3)
    with site.serve(only=["web"]) as server, ThreadPoolExecutor(200) as senders:
        list(senders.map(send_fifty, [server.port] * 200))
    assert total(site, "lamp-share") == 10_000


@contextmanager
def locked(site):
    if url := site.environment["DATABASE_URL"]:
        connection, lock = psycopg.connect(url), "LOCK TABLE tallies_tally"
    else:
        connection, lock = sqlite3.connect(site.data_folder / "lampsite.sqlite3"), "BEGIN IMMEDIATE"
    with closing(connection):
        connection.execute(lock)
        yield


def check_pages_outlast(fault, site):
    """The fault ends only after the pages have come, so a page that waited for it never would."""
    with site.serve(only=["web"]) as server:
        assert server.get("/").status == 200
        wait_until(lambda: total(site, "/"), "the first count is written")
        with fault:
            assert {server.get("/").status for _ in range(200)} == {200}
            time.sleep(2 * SECONDS_BETWEEN_WRITES)  # so that a write meets the fault
            assert server.post("/tally/lamp-share/").status == 204
        wait_until(lambda: total(site, "lamp-share"), "counting resumes")
    assert (total(site, "/"), total(site, "lamp-share")) == (201, 1)


def test_a_locked_database_holds_up_no_page_and_loses_no_count(tmp_path, database_url):
    site = Site(tmp_path, DATABASE_URL=database_url, LAMPSITE_WEB_PROCESSES=1)
    check_pages_outlast(locked(site), site)


@pytest.mark.parametrize("fault", [Postgres.stopped, Postgres.frozen])
def test_postgresql_down_or_frozen_holds_up_no_page_and_loses_no_count(tmp_path, postgres, fault):
    site = Site(tmp_path, DATABASE_URL=postgres.new_database(), LAMPSITE_WEB_PROCESSES=1)
    check_pages_outlast(fault(postgres), site)


def test_no_count_is_lost_to_a_clean_restart(tmp_path, database_url):
    site = Site(tmp_path, DATABASE_URL=database_url)
    for how in (signal.SIGTERM, signal.SIGINT):
        # A browser keeps its connection open, which must not keep the site from ending well.
        with (
            site.serve(only=["web"]) as server,
            closing(http.client.HTTPConnection("127.0.0.1", server.port)) as browser,
        ):
            for _ in range(10):
                browser.request("POST", "/tally/lamp-share/")
                browser.getresponse().read()
            assert server.stop(how) == 0
    assert total(site, "lamp-share") == 20


def test_an_outage_is_logged_once_and_a_stop_in_it_says_what_is_lost(tmp_path, postgres):
    site = Site(tmp_path, DATABASE_URL=postgres.new_database(), LAMPSITE_WEB_PROCESSES=1)
    with site.serve(only=["web"]) as server, postgres.stopped():
        for _ in range(3):
            server.post("/tally/lamp-share/")
            time.sleep(SECONDS_BETWEEN_WRITES)
        server.stop()
    assert server.log().count("Tallies are waiting for the database: connection failed") == 1
    assert "3 counts are lost" in server.log()

"""Counting in a real `lampsite serve`, on both databases, under load and through faults."""

import http.client
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psycopg
import pytest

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


@contextmanager
def stopped(postgres):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()


@contextmanager
def frozen(postgres):
    family = postgres.process.family()
    for process in family:
        process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        for process in family:
            process.send_signal(signal.SIGCONT)


def check_pages_outlast(fault, site):
    """The fault ends only after the pages have come, so a page that waited for it never would."""
    with site.serve(only=["web"]) as server:
        assert server.get("/").status == 200
        with fault:
            assert {server.get("/").status for _ in range(200)} == {200}
            assert server.post("/tally/lamp-share/").status == 204
        wait_until(
            lambda: server.get("/privacy/").status == 200 and total(site, "/privacy/"),
            "counting resumes",
        )
        assert "Tallies are being missed" in server.log()


def test_a_locked_database_holds_up_no_page(tmp_path, database_url):
    site = Site(tmp_path, DATABASE_URL=database_url, LAMPSITE_WEB_PROCESSES=1)
    check_pages_outlast(locked(site), site)


@pytest.mark.parametrize("fault", [stopped, frozen])
def test_postgresql_down_or_frozen_holds_up_no_page(tmp_path, postgres, fault):
    site = Site(tmp_path, DATABASE_URL=postgres.new_database(), LAMPSITE_WEB_PROCESSES=1)
    check_pages_outlast(fault(postgres), site)


def test_no_count_is_lost_to_a_restart_between_requests(tmp_path, postgres):
    site = Site(tmp_path, DATABASE_URL=postgres.new_database(), LAMPSITE_WEB_PROCESSES=1)
    with site.serve(only=["web"]) as server:
        for _ in range(3):
            for _ in range(10):
                server.post("/tally/lamp-share/")
            postgres.stop()
            postgres.start()
        assert total(site, "lamp-share") == 30

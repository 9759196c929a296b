"""What a visitor sees of an error, and what the log keeps of it."""

import io
import logging
import re

import pytest
from django.db import DatabaseError, OperationalError, connection
from django.test import Client
from django.urls import path

from lampsite import urls
from lampsite.operations.logs import DiscreetFormatter


def misread(request, board):
    try:
        return {}[board]
    except KeyError as error:
        raise ValueError(f"bad position {request.POST['marks']}") from error


def lose_the_database(request):
    raise OperationalError("disk I/O error")


def find_it_damaged(request):
    raise DatabaseError("database disk image is malformed")


def store_badly(request, value):
    with connection.cursor() as cursor:
        row = {"twice": ["2026-11-02", "telltale"], "no-date": ["telltale", None]}[value]
        for _ in range(2):
            cursor.execute("INSERT INTO tallies_tally (day, name, count) VALUES (%s, %s, 1)", row)


misread.csrf_exempt = True
urlpatterns = [
    path("misread/<board>/", misread),
    path("lost/", lose_the_database),
    path("damaged/", find_it_damaged),
    path("store/<value>/", store_badly),
    *urls.urlpatterns,
]
pytestmark = pytest.mark.urls(__name__)


@pytest.fixture
def log():
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(DiscreetFormatter())
    logging.root.addHandler(handler)
    yield handler.stream.getvalue
    logging.root.removeHandler(handler)


@pytest.fixture
def visitor():
    return Client(
        enforce_csrf_checks=True,
        raise_request_exception=False,
        REMOTE_ADDR="203.0.113.7",
        HTTP_USER_AGENT="Telltale/1",
    )


def test_a_crash_is_logged_by_route_and_traceback_with_nothing_that_was_sent(visitor, log):
    response = visitor.post("/misread/telltale-board/?telltale", {"marks": "telltale-marks"})
    assert response.status_code == 500
    for wanted in ("500 on /misread/<board>/", "in misread", "KeyError", "ValueError"):
        assert wanted in log()
    assert "telltale" not in log().lower()
    assert "203.0.113" not in log()


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("/lost/", "OperationalError: disk I/O error"),
        ("/damaged/", "DatabaseError: database disk image is malformed"),
    ],
)
def test_a_fault_of_the_site_is_logged_in_its_own_words(visitor, log, address, cause):
    visitor.get(address)
    assert cause in log()


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("value", "cause"), [("twice", "unique constraint"), ("no-date", "not null|invalid input")]
)
def test_a_row_that_the_database_refuses_is_logged_by_cause_without_its_values(
    visitor, log, value, cause
):
    visitor.get(f"/store/{value}/")
    assert re.search(f"Error: .*({cause})", log(), re.IGNORECASE)
    assert "telltale" not in log()


def test_a_page_that_is_not_found_is_not_logged(visitor, log):
    assert visitor.get("/telltale/").status_code == 404
    assert log() == ""


@pytest.mark.parametrize(
    ("method", "address", "host", "status"),
    [
        ("GET", "/", "not a host", 400),
        ("POST", "/admin/login/", "testserver", 403),
        ("GET", "/nothing/", "testserver", 404),
        ("GET", "/lost/", "testserver", 500),
    ],
)
def test_error_pages_match_the_site(visitor, method, address, host, status):
    response = visitor.generic(method, address, HTTP_HOST=host)
    assert response.status_code == status
    assert ("Lampsite desk" if "admin" in address else "lampsite/site.css") in response.text
    assert "Content-Security-Policy" in response
    assert not response.cookies

"""What counting costs today's page, and how fast the report opens on years of tallies."""

import shutil
import tempfile
from datetime import timedelta
from functools import partial
from pathlib import Path

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client

from lampsite.core import clock
from tallies.models import Tally
from tests.benchmarks.load import compare, requests_per_second
from tests.benchmarks.report import Row
from tests.benchmarks.timing import milliseconds
from tests.services.servers import Postgres
from tests.services.site import Site
from tests.tallies.history import store_history

ROUNDS = 7
YEAR, TEN_YEARS = 365, 3653
REPORT = "/admin/tallies/tally/"


def run():
    yield from report_rows()
    if not shutil.which("wrk"):
        yield Row("Today's page, counted", "not measured: install wrk", "", None)
        return
    with tempfile.TemporaryDirectory() as scratch:
        yield counting_row("SQLite", Path(scratch, "sqlite"))
        try:
            postgres = Postgres()
        except pytest.skip.Exception:
            yield Row("Today's page, counted", "not measured: install PostgreSQL", "", None)
            return
        with postgres:
            yield counting_row("PostgreSQL", Path(scratch, "postgres"), postgres.new_database)


def counting_row(database, folder, new_database=str):
    on = Site(folder / "on", DATABASE_URL=new_database())
    off = Site(folder / "off", DATABASE_URL=new_database(), LAMPSITE_TALLIES="off")
    with on.serve(only=["web"]) as counted, off.serve(only=["web"]) as uncounted:
        ratio, rate, _ = compare(
            partial(requests_per_second, counted), partial(requests_per_second, uncounted), ROUNDS
        )
        assert "Tallies are waiting" not in counted.log(), counted.log()
    work = f"Today's page on {database}, counted against uncounted"
    return Row(work, f"{ratio:.2f}× ({rate:,.0f} a second)", "at least 0.9×", ratio >= 0.9)


def report_rows():
    call_command("migrate", verbosity=0)
    client = Client()
    client.force_login(User.objects.create_superuser("editor"))
    today = clock.today()

    def opening(query=""):
        assert client.get(REPORT + query).status_code == 200
        return min(milliseconds(client.get, REPORT + query) for _ in range(ROUNDS))

    store_history(today, YEAR)
    usual = opening()
    store_history(today - timedelta(YEAR), TEN_YEARS - YEAR)
    grown, whole = opening(), opening(f"?start={today - timedelta(TEN_YEARS)}")

    work = f"The report with ten years stored ({Tally.objects.count():,} rows)"
    yield Row(f"{work}, as it opens", f"{grown:.0f} ms", "under 1 s", grown < 1000)
    yield Row(f"{work}, over all of them", f"{whole:.0f} ms", "under 1 s", whole < 1000)
    ratio = grown / usual
    work = "The report as it opens, ten years stored against one"
    yield Row(work, f"{ratio:.2f}×", "at most 1.5×", ratio <= 1.5)

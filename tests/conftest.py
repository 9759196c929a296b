from collections import Counter, defaultdict
from contextlib import suppress
from datetime import UTC, datetime

import pytest
import time_machine
from django.core.cache import cache
from hypothesis import settings as hypothesis_settings

from lampsite.core.clock import today
from lampsite.core.memory import forget_everything
from tallies import counting
from tallies.models import Tally
from tests.services.servers import Postgres

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")

MONDAY_NOON = datetime(2026, 11, 2, 12, tzinfo=UTC)


@pytest.fixture
def clock():
    """The server's clock, running from noon on Monday 2 November 2026, the day of No. 10."""
    with time_machine.travel(MONDAY_NOON) as traveller:
        today()  # The site forgets all when it sees a jump, which must not be in mid-test.
        yield traveller


@pytest.fixture(autouse=True)
def _fresh_process(monkeypatch):
    forget_everything()
    cache.clear()
    monkeypatch.setattr(counting, "_waiting", Counter())
    monkeypatch.setattr(counting, "start_writer", write_counts_at_once)


def write_counts_at_once():
    """In place of the writer's thread, which would reach into later tests."""
    with suppress(RuntimeError):  # This test has no database.
        counting.write()


@pytest.fixture
def counts(transactional_db, clock):
    """Reads back all that is stored. Outside a transaction, counting works as in production."""
    return lambda: dict(Tally.objects.values_list("name", "count"))


@pytest.fixture(scope="session")
def postgres():
    """One server for all of a process's tests. Whoever stops it starts it again."""
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """A new, empty database of each kind."""
    return "" if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


def pytest_terminal_summary(terminalreporter):
    """Each cause of skipping once, over the files that it touched. pytest would repeat it."""
    files_by_cause = defaultdict(Counter)
    for report in terminalreporter.stats.get("skipped", []):
        files_by_cause[report.longrepr[2].removeprefix("Skipped: ")][report.fspath] += 1
    if files_by_cause:
        terminalreporter.section("skipped tests", yellow=True)
    for cause, files in files_by_cause.items():
        terminalreporter.line(cause, bold=True)
        for file, count in sorted(files.items()):
            terminalreporter.line(f"{count:6} in {file}")

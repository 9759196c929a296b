"""Add one to a tally, straight in the database, without ever holding up a page for long.

Each thread counts on a connection of its own. Django's would wait many seconds for a lock,
as it should for an editor's work, and its cursor costs as much as the statement.
"""

import logging
import threading
import time
from typing import Protocol

from django.db import connections, transaction

from lampsite.core import clock
from tallies.counting.patience import Patience
from tallies.counting.sqlite import SQLiteWriter
from tallies.counting.statement import statements

PATIENCE_SECONDS = 0.4
# After a wait in vain, counts hardly wait at all: for some seconds, or until one succeeds.
HURRIED_PATIENCE_SECONDS = 0.005
HURRY_SECONDS = 5.0
SECONDS_BETWEEN_WARNINGS = 60.0

logger = logging.getLogger(__name__)


class Writer(Protocol):
    def add_one(self, day: str, name: str, patience: Patience) -> None:
        """Raises TimeoutError when patience runs out."""

    def close(self) -> None: ...


class _Counter:
    def __init__(self) -> None:
        self.database = connections["default"]
        self.writer = self._choose_writer()
        self.hurry_until = self.quiet_until = 0.0

    def _choose_writer(self) -> Writer:
        parameters = self.database.get_connection_params()
        if self.database.vendor == "sqlite":
            return SQLiteWriter(parameters)
        from tallies.counting.postgresql import PostgreSQLWriter  # psycopg is an extra

        return PostgreSQLWriter(parameters)

    def add_one(self, day: str, name: str) -> None:
        now = time.monotonic()
        patient = now >= self.hurry_until
        patience = Patience(PATIENCE_SECONDS if patient else HURRIED_PATIENCE_SECONDS)
        try:
            if self.database.in_atomic_block:
                # A second connection would wait for this thread's own locks.
                with transaction.atomic(), self.database.cursor() as cursor:
                    cursor.execute(statements("%s", "%s").upsert, (day, name))
            else:
                self.writer.add_one(day, name, patience)
            self.hurry_until = 0.0
        except Exception as error:  # no fault in counting is worth a visitor's page
            if patient and time.monotonic() - now >= PATIENCE_SECONDS:
                self.hurry_until = time.monotonic() + HURRY_SECONDS
            if now >= self.quiet_until:
                self.quiet_until = now + SECONDS_BETWEEN_WARNINGS
                logger.warning("Tallies are being missed: %s", error)


class _ThisThread(threading.local):
    counter: _Counter | None = None


_this_thread = _ThisThread()


def add_one(name: str) -> None:
    """Count one view of a path, or one event, under today's date."""
    if _this_thread.counter is None:
        _this_thread.counter = _Counter()
    _this_thread.counter.add_one(clock.today().isoformat(), name)


def disconnect() -> None:
    """Close this thread's connection; the next count opens a new one."""
    if _this_thread.counter:
        _this_thread.counter.writer.close()
    _this_thread.counter = None

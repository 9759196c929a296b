"""Counting on SQLite, with a short wait for the write lock."""

import itertools
import sqlite3
import time
from typing import Any

from tallies.counting.patience import Patience
from tallies.counting.statement import statements

UPDATE, UPSERT = statements("?", "?")
# SQLite's own waits grow to 100 ms, which lets busier writers starve this one.
SECONDS_BETWEEN_TRIES = 0.0002
COUNTS_BETWEEN_CHECKPOINTS = 2000
CHECKPOINT_TRIES = 5

_counts_in_this_process = itertools.count(1)


class SQLiteWriter:
    def __init__(self, parameters: dict[str, Any]) -> None:
        self._file = parameters["database"]
        self._connection: sqlite3.Connection | None = None

    def add_one(self, day: str, name: str, patience: Patience) -> None:
        while True:
            try:
                connection = self._connection or self._connect()
                if not connection.execute(UPDATE, (day, name)).rowcount:
                    connection.execute(UPSERT, (day, name))
                break
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    self.close()
                    raise
                patience.wear("the database is locked")
                time.sleep(SECONDS_BETWEEN_TRIES)
        if next(_counts_in_this_process) % COUNTS_BETWEEN_CHECKPOINTS == 0:
            _restart_log(connection)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._file, timeout=0, isolation_level=None, uri=True)
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute(f"PRAGMA wal_autocheckpoint = {10 * COUNTS_BETWEEN_CHECKPOINTS}")
        self._connection = connection
        return connection


def _restart_log(connection: sqlite3.Connection) -> None:
    """Empty the write-ahead log, in place of SQLite's automatic checkpoints.

    Those cannot catch up while other processes keep writing, and then every count waits for the
    disk. The passive pass does the bulk, so that the restart holds the write lock only briefly.
    """
    connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    for _ in range(CHECKPOINT_TRIES):
        busy, _, _ = connection.execute("PRAGMA wal_checkpoint(RESTART)").fetchone()
        if not busy:
            return
        time.sleep(SECONDS_BETWEEN_TRIES)

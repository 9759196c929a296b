"""Counting on SQLite, with a wait for the write lock that ends at a deadline."""

import sqlite3
import time
from typing import Any

from tallies.counting.statement import increment

INCREMENT = increment("?", "?")
# SQLite's own waits grow to 100 ms, which lets busier writers starve this one.
SECONDS_BETWEEN_TRIES = 0.0002


class SQLiteWriter:
    def __init__(self, parameters: dict[str, Any]) -> None:
        self._file = parameters["database"]
        self._connection: sqlite3.Connection | None = None

    def add_one(self, day: str, name: str, deadline: float) -> None:
        while True:
            try:
                (self._connection or self._connect()).execute(INCREMENT, (day, name))
                return
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    self.close()
                    raise
                if time.monotonic() >= deadline:
                    raise TimeoutError("the database is locked") from error
                time.sleep(SECONDS_BETWEEN_TRIES)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._file, timeout=0, isolation_level=None, uri=True)
        connection.execute("PRAGMA synchronous=NORMAL")
        self._connection = connection
        return connection

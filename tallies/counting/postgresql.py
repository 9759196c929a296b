"""Counting on PostgreSQL, through libpq's non-blocking calls.

A server's own timeouts are no help when it is frozen or out of reach, and psycopg's cursors
cannot stop waiting. These calls can, and they cost less.
"""

import selectors
import time
from typing import Any

from psycopg import OperationalError, pq
from psycopg.conninfo import make_conninfo
from psycopg.pq.abc import PGconn

from tallies.counting.statement import increment

# A count does not wait for the disk: a crash of the server may lose its last half second.
PREPARE = f"SET synchronous_commit = off; PREPARE add_one AS {increment('$1', '$2')}".encode()
LIBPQ_KEYWORDS = {option.keyword.decode() for option in pq.Conninfo.get_defaults()}
# Lets the system end a connection whose server has vanished without a word.
LIVENESS = {"keepalives_idle": 10, "keepalives_interval": 5, "tcp_user_timeout": 20_000}


class PostgreSQLWriter:
    def __init__(self, parameters: dict[str, Any]) -> None:
        chosen = {key: value for key, value in parameters.items() if key in LIBPQ_KEYWORDS}
        self._address = make_conninfo("", **LIVENESS | chosen).encode()
        self._connection: PGconn | None = None

    def add_one(self, day: str, name: str, deadline: float) -> None:
        try:
            connection = self._idle_connection(deadline)
            connection.send_query_prepared(b"add_one", [day.encode(), name.encode()])
            _await_results(connection, deadline)
        except OperationalError:
            self.close()
            raise

    def close(self) -> None:
        if self._connection:
            self._connection.finish()
        self._connection = None

    def _idle_connection(self, deadline: float) -> PGconn:
        """A statement that outlasted its deadline is left to finish, so that none piles up."""
        if self._connection:
            try:
                _await_results(self._connection, deadline)
                # A restarted server left its farewell; the second read finds the socket closed.
                self._connection.consume_input()
                self._connection.consume_input()
                return self._connection
            except OperationalError:
                self.close()
        self._connection = _connect(self._address, deadline)
        self._connection.send_query(PREPARE)
        _await_results(self._connection, deadline)
        return self._connection


def _connect(address: bytes, deadline: float) -> PGconn:
    if time.monotonic() >= deadline:
        raise TimeoutError("no time is left to connect")
    connection = pq.PGconn.connect_start(address)
    status: int = pq.PollingStatus.WRITING
    while status != pq.PollingStatus.OK:
        if connection.status == pq.ConnStatus.BAD:
            raise OperationalError(connection.get_error_message())
        reading = status == pq.PollingStatus.READING
        _wait(connection, selectors.EVENT_READ if reading else selectors.EVENT_WRITE, deadline)
        status = connection.connect_poll()
    return connection


def _await_results(connection: PGconn, deadline: float) -> None:
    while True:
        while connection.is_busy():
            _wait(connection, selectors.EVENT_READ, deadline)
            connection.consume_input()
        result = connection.get_result()
        if result is None:
            return
        if result.status != pq.ExecStatus.COMMAND_OK:
            raise OperationalError(result.get_error_message())


def _wait(connection: PGconn, event: int, deadline: float) -> None:
    with selectors.DefaultSelector() as selector:
        selector.register(connection.socket, event)
        if not selector.select(deadline - time.monotonic()):
            raise TimeoutError("the database did not answer")

"""Counting on PostgreSQL, through libpq's non-blocking calls.

A server's own timeouts are no help when it is frozen or out of reach, and psycopg's cursors
cannot stop waiting. These calls can, and they cost less.
"""

import select
from typing import Any

from psycopg import OperationalError, pq
from psycopg.conninfo import make_conninfo
from psycopg.pq.abc import PGconn

from tallies.counting.patience import LONGEST_PAUSE_SECONDS, Patience
from tallies.counting.statement import statements

UPDATE, UPSERT = statements("$1", "$2")
# A count does not wait for the disk: a crash of the server may lose its last half second.
PREPARE = (
    f"SET synchronous_commit = off; PREPARE add_to_row AS {UPDATE}; PREPARE add_row AS {UPSERT}"
)
LIBPQ_KEYWORDS = {option.keyword.decode() for option in pq.Conninfo.get_defaults()}
# Lets the system end a connection whose server has vanished without a word.
LIVENESS = {"keepalives_idle": 10, "keepalives_interval": 5, "tcp_user_timeout": 20_000}
# Looking up the server's name cannot be cut short, so a hurried count does not begin on it.
LEAST_SECONDS_TO_CONNECT = 0.1


class PostgreSQLWriter:
    """Work that outlasts one count's patience is left for the next to finish, so none piles up."""

    def __init__(self, parameters: dict[str, Any]) -> None:
        chosen = {key: value for key, value in parameters.items() if key in LIBPQ_KEYWORDS}
        self._address = make_conninfo("", **LIVENESS | chosen).encode()
        self._connection: PGconn | None = None
        self._handshake: int = pq.PollingStatus.OK

    def add_one(self, day: str, name: str, patience: Patience) -> None:
        try:
            connection = self._idle_connection(patience)
            for statement in (b"add_to_row", b"add_row"):
                connection.send_query_prepared(statement, [day.encode(), name.encode()])
                if _await_results(connection, patience):
                    return
        except OperationalError:
            self.close()
            raise

    def close(self) -> None:
        if self._connection:
            self._connection.finish()
        self._connection = None

    def _idle_connection(self, patience: Patience) -> PGconn:
        if self._connection:
            try:
                self._catch_up(self._connection, patience)
                # A restarted server left its farewell; the second read finds the socket closed.
                self._connection.consume_input()
                self._connection.consume_input()
                return self._connection
            except OperationalError:
                self.close()
        if patience.seconds < LEAST_SECONDS_TO_CONNECT:
            raise TimeoutError("no time is left to connect")
        self._connection = pq.PGconn.connect_start(self._address)
        self._handshake = pq.PollingStatus.WRITING
        self._catch_up(self._connection, patience)
        return self._connection

    def _catch_up(self, connection: PGconn, patience: Patience) -> None:
        while self._handshake != pq.PollingStatus.OK:
            if connection.status == pq.ConnStatus.BAD:
                raise OperationalError(connection.get_error_message())
            reading = self._handshake == pq.PollingStatus.READING
            _wait(connection, select.POLLIN if reading else select.POLLOUT, patience)
            self._handshake = connection.connect_poll()
            if self._handshake == pq.PollingStatus.OK:
                connection.send_query(PREPARE.encode())
        _await_results(connection, patience)


def _await_results(connection: PGconn, patience: Patience) -> int:
    """Read all that the server has to answer, and give the number of rows changed."""
    changed = 0
    while True:
        while connection.is_busy():
            _wait(connection, select.POLLIN, patience)
            connection.consume_input()
        result = connection.get_result()
        if result is None:
            return changed
        if result.status != pq.ExecStatus.COMMAND_OK:
            raise OperationalError(result.get_error_message())
        changed += result.command_tuples or 0


def _wait(connection: PGconn, event: int, patience: Patience) -> None:
    poll = select.poll()
    poll.register(connection.socket, event)
    while not poll.poll(1000 * LONGEST_PAUSE_SECONDS):
        patience.wear("the database did not answer")

"""A player's request never queues behind a command, an editor or the worker to write."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import OperationalError, connection, transaction

from puzzles.play import work_limit

_MILLISECONDS_FOR_ONE_COMMIT = 50
_POSTGRES_LOCK_NOT_AVAILABLE = "55P03"


@contextmanager
def without_queueing() -> Iterator[None]:
    """Raises BusyError where a write would wait for more than another's commit."""
    try:
        with _sqlite_in_a_hurry() if connection.vendor == "sqlite" else _postgres_in_a_hurry():
            yield
    except OperationalError as error:
        cause = error.__cause__
        if getattr(cause, "sqlite_errorname", "").startswith("SQLITE_BUSY") or (
            getattr(cause, "sqlstate", "") == _POSTGRES_LOCK_NOT_AVAILABLE
        ):
            raise work_limit.BusyError from error
        raise


@contextmanager
def _sqlite_in_a_hurry() -> Iterator[None]:
    with connection.cursor() as cursor:
        [(usual,)] = cursor.execute("PRAGMA busy_timeout").fetchall()
        cursor.execute(f"PRAGMA busy_timeout = {_MILLISECONDS_FOR_ONE_COMMIT}")
        try:
            yield
        finally:
            # Past Django, which runs nothing more in a transaction that has failed.
            connection.connection.execute(f"PRAGMA busy_timeout = {usual}")


@contextmanager
def _postgres_in_a_hurry() -> Iterator[None]:
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(f"SET LOCAL lock_timeout = {_MILLISECONDS_FOR_ONE_COMMIT}")
        yield

"""Bringing the database's tables up to date."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from lampsite.operations.datafolder import locked

_ADVISORY_LOCK = int.from_bytes(b"lampsite")


@contextmanager
def changing_tables() -> Iterator[None]:
    """Take turns with other processes, also on other machines, that start at the same moment."""
    with locked("tables"), connection.cursor() as cursor:
        if connection.vendor != "postgresql":
            yield
            return
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])


def migrate() -> None:
    with changing_tables():
        call_command("migrate", interactive=False, verbosity=0)


def require_tables() -> None:
    """Make the tables of a new database. An existing one is upgraded only when asked."""
    with changing_tables():
        executor = MigrationExecutor(connection)
    if not executor.loader.applied_migrations:
        migrate()
    elif executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise CommandError("The database is from an earlier release. Run: lampsite migrate")

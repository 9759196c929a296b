"""Opening the database, and bringing its tables up to date."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.core.management import CommandError, call_command
from django.db import DatabaseError, OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from lampsite.operations.datafolder import locked

_ADVISORY_LOCK = int.from_bytes(b"lampsite")
_CANNOT_WRITE = ("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_IOERR_SHM", "SQLITE_FULL")


def sqlite_file() -> Path | None:
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def keep_readable() -> None:
    """Stay connected: SQLite's index file goes with the last connection, and needs disk space."""
    if sqlite_file():
        with suppress(DatabaseError):
            connection.introspection.table_names()


def open_for_reading() -> None:
    """Connect, also where the disk is full or read-only.

    Even to read, SQLite makes an index file beside the database. If it cannot, no site is running
    there, since that would have made the file. So it is safe to do without the index and its locks.
    """
    file = sqlite_file()
    try:
        connection.introspection.table_names()
    except OperationalError as error:
        cause = getattr(error.__cause__, "sqlite_errorname", "")
        if not (file and file.exists() and cause.startswith(_CANNOT_WRITE)):
            raise
        # `immutable` would pass over a log that a crash has left, and the newest rows with it.
        how = "vfs=unix-none" if Path(f"{file}-wal").exists() else "immutable=1"
        connection.close()
        connection.settings_dict |= {
            "NAME": f"{file.absolute().as_uri()}?mode=ro&{how}",
            "OPTIONS": {"init_command": "PRAGMA locking_mode=EXCLUSIVE"},
        }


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
    if _is_current(MigrationExecutor(connection)):
        return
    with changing_tables():  # Another process may be half way through them.
        executor = MigrationExecutor(connection)
    if not executor.loader.applied_migrations:
        migrate()
    elif not _is_current(executor):
        raise CommandError("The database is from an earlier release. Run: lampsite migrate")


def _is_current(executor: MigrationExecutor) -> bool:
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())

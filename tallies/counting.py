"""Counts gather in memory, and one thread a process stores them. No page waits for that."""

import logging
import threading
from collections import Counter
from datetime import date
from itertools import islice

from django.db import close_old_connections, connection

from lampsite.core import clock

SECONDS_BETWEEN_WRITES = 1
_ROWS_AT_ONCE = 300

Counts = dict[tuple[date, str], int]

logger = logging.getLogger(__name__)

_lock = threading.Lock()
_waiting: Counter[tuple[date, str]] = Counter()
_writer_started = threading.Lock()


def add_one(name: str) -> None:
    """Count one view of a path, or one event, under today's date."""
    day = clock.today()
    with _lock:
        _waiting[day, name] += 1
    start_writer()


def start_writer() -> None:
    # At the first count, because a thread made on import would not survive a server's fork.
    if _writer_started.acquire(blocking=False):
        threading.Thread(target=_keep_writing, name="tallies", daemon=False).start()


def write() -> None:
    """Store what is waiting. Whatever the database does not take goes on waiting."""
    for _ in range(0, len(_waiting), _ROWS_AT_ONCE):
        with _lock:
            counts = {key: _waiting.pop(key) for key in list(islice(_waiting, _ROWS_AT_ONCE))}
        try:
            _add_to_rows(counts)
        except Exception:
            with _lock:
                _waiting.update(counts)
            raise


def _add_to_rows(counts: Counts) -> None:
    if not counts:
        return
    # The ORM's upsert can replace a count but not add to it. Sorted, so that no two deadlock.
    rows = sorted((day.isoformat(), name, count) for (day, name), count in counts.items())
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO tallies_tally (day, name, count) "
            f"VALUES {', '.join(['(%s, %s, %s)'] * len(rows))} "
            "ON CONFLICT (day, name) DO UPDATE SET count = tallies_tally.count + excluded.count",
            [value for row in rows for value in row],
        )


def _keep_writing() -> None:
    """Ends with one last write after the main thread. A forked worker runs no atexit hooks."""
    main, running, failing = threading.main_thread(), True, False
    while running:
        main.join(SECONDS_BETWEEN_WRITES)
        running = main.is_alive()
        try:
            close_old_connections()
            write()
        except Exception as error:
            cause = str(error).partition("\n")[0]
            if not running:
                logger.error("%s counts are lost at this stop: %s", _waiting.total(), cause)
            elif not failing:
                logger.warning("Tallies are waiting for the database: %s", cause)
            failing = True
        else:
            failing = False
    connection.close()

"""Keeps published days from changing unnoticed.

A database cannot tell that it has been emptied, so the data folder keeps one small file apart from
it. That file says that the site has had boards, and which day was No. 1.
"""

import logging
from contextlib import suppress
from datetime import date
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from lampsite.core import clock
from lampsite.operations import database, staticfiles
from puzzles.models import DailyBoard, SchedulingRun

logger = logging.getLogger(__name__)


def _record() -> Path:
    return Path(settings.DATA_DIR) / "first-day"


def refuse_if_truncated() -> None:
    """To be asked before connecting, which would delete the log beside an empty SQLite file."""
    file = database.sqlite_file()
    # A site of the first release has no record, but `serve` has left its static files.
    served = _record().exists() or staticfiles.stamp().exists()
    if served and file and file.exists() and not file.stat().st_size:
        raise _lost(*filter(Path.exists, [_record(), file]))


def refuse_if_emptied() -> None:
    """Stop before a lost database is given new boards, or is backed up over a good copy."""
    if _record().exists() and not _has_boards():
        raise _lost(_record())


def _lost(*traces: Path) -> CommandError:
    return CommandError(
        "This site has had boards, but its database is now empty. Going on would give every "
        "published day a new board.\n"
        "  If the data is elsewhere, put DATABASE_URL right.\n"
        "  To bring it back from a backup, run: lampsite restore FILE\n"
        f"  To start afresh, delete {' and '.join(map(str, traces))}"
    )


def _has_boards() -> bool:
    tables = connection.introspection.table_names()
    return DailyBoard._meta.db_table in tables and DailyBoard.objects.exists()


def warn_if_renumbered() -> None:
    first_day = settings.LAMPSITE_FIRST_DAY
    was = _recorded_first_day() or _first_day_by_the_boards()
    published = (clock.today() - was).days + 1
    if was == first_day or published <= 0:
        remember(first_day)
        return
    remember(was)
    hidden = min(max((first_day - was).days, 0), published)
    logger.warning(
        f"LAMPSITE_FIRST_DAY is {first_day}, but this site's No. 1 was {was}. "
        f"Published days hidden: {hidden:,}. Renumbered: {published - hidden:,}. "
        f"Set LAMPSITE_FIRST_DAY={was} to undo that, "
        f"or write {first_day} in {_record()} to keep it."
    )


def remember_if_new() -> None:
    if not _recorded_first_day():
        remember(settings.LAMPSITE_FIRST_DAY)


def remember(first_day: date) -> None:
    if first_day != _recorded_first_day() and DailyBoard.objects.exists():
        with suppress(OSError):  # A full disk is no reason not to serve. The next start tries too.
            _record().write_text(f"{first_day}\n")


def _recorded_first_day() -> date | None:
    with suppress(OSError, ValueError):
        return date.fromisoformat(_record().read_text(encoding="utf-8-sig").strip())
    return None


def _first_day_by_the_boards() -> date:
    first_day: date = settings.LAMPSITE_FIRST_DAY
    earliest = DailyBoard.objects.order_by("day").values_list("day", flat=True).first() or first_day
    # Until scheduling has once finished, the earliest days may just not have been made yet.
    return earliest if SchedulingRun.objects.exists() else min(earliest, first_day)

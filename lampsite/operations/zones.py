"""Lets the time zone change without taking back a day that has begun.

Further west it may still be yesterday, where today's boards would be hidden and open to change.
So the database keeps the zone in use, and the clock stays on the day which that one has reached.
"""

import logging
from contextlib import suppress
from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import DatabaseError

from lampsite.core import clock
from lampsite.models import TimeZoneInUse
from puzzles.models import DailyBoard

logger = logging.getLogger(__name__)


def keep_published_days(*, serving: bool) -> None:
    """Only serving changes the zone in use: a command may have been run without the setting."""
    stored = TimeZoneInUse.objects.first()
    used = stored or TimeZoneInUse(name=_unrecorded_zone(), day_reached=date.min)
    reached, has_moved = used.day_reached, used.name != settings.TIME_ZONE
    if has_moved:
        reached = max(reached, datetime.now(ZoneInfo(used.name)).date())
    clock.hold(reached)
    is_news = serving if has_moved else not stored
    if is_news:
        with suppress(DatabaseError):  # A full disk is no reason not to serve.
            TimeZoneInUse(pk=1, name=settings.TIME_ZONE, day_reached=reached).save()
    if clock.day_held():
        logger.warning(
            f"The boards of {reached} were published in another time zone. "
            f"They stay today's until that day ends in {settings.TIME_ZONE}."
        )


def _unrecorded_zone() -> str:
    """The first release ran in UTC, and left boards but no record."""
    return "UTC" if DailyBoard.objects.exists() else settings.TIME_ZONE

"""The site's calendar: a day is a date in its time zone. lampsite/clock.js is the browser's.

Routes take one as <day:...> or <month:...>.
"""

import os
from datetime import date, datetime, time, timedelta

from django.urls import register_converter
from django.utils import timezone

from lampsite.core import memory

# In the environment, so that every process which `serve` starts inherits it.
_HELD_VARIABLE = "_LAMPSITE_DAY_HELD"
_MOST_BETWEEN_ZONES = timedelta(days=2)
_held = date.fromisoformat(os.environ.get(_HELD_VARIABLE, "0001-01-01"))


def today() -> date:
    day = day_held() or _now().date()
    memory.notice(day)
    return day


def hold(day: date) -> None:
    """Keep to a day that began in an earlier time zone, until this one has caught up."""
    global _held
    _held, os.environ[_HELD_VARIABLE] = day, str(day)


def day_held() -> date | None:
    # One that is further ahead than any zone could be was noted under a wrong clock.
    return _held if timedelta(0) < _held - _now().date() <= _MOST_BETWEEN_ZONES else None


def start_of(day: date) -> datetime:
    return datetime.combine(day, time.min, timezone.get_default_timezone())


def minutes_east() -> int:
    return (_now().utcoffset() or timedelta(0)) // timedelta(minutes=1)


def _now() -> datetime:
    return datetime.now(timezone.get_default_timezone())


class DayConverter:
    """An ISO date in an address. Each day has one spelling; an impossible one is a 404."""

    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date | str) -> str:
        return str(value)


class MonthConverter:
    """A year and month in an address, as the month's first day."""

    regex = "[0-9]{4}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(f"{value}-01")

    def to_url(self, value: date | str) -> str:
        return str(value)[:7]


register_converter(DayConverter, "day")
register_converter(MonthConverter, "month")

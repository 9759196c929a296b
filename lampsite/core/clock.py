"""The site's calendar: a day is a date in its time zone. lampsite/clock.js is the browser's.

Routes take one as <day:...> or <month:...>.
"""

from datetime import date, datetime

from django.urls import register_converter
from django.utils import timezone

from lampsite.core import memory


def today() -> date:
    day = datetime.now(timezone.get_default_timezone()).date()
    memory.notice(day)
    return day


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

"""The site's calendar: a day is a UTC date."""

from datetime import UTC, date, datetime


def today() -> date:
    return datetime.now(UTC).date()


class DayConverter:
    """An ISO date in an address. Each day has one spelling; an impossible one is a 404."""

    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date | str) -> str:
        return str(value)

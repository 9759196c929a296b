"""The boards that an editor may mean by what they type into the list's search box."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils.text import smart_split

from puzzles.editing.labels import as_shown
from puzzles.game.registry import games
from puzzles.models import DailyBoard

_NUMBER = re.compile(r"(?:no\.?|#)? ?([0-9]{1,5})")
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]* ")
_MONTHS = ("%b", "%B")
_FORMS = {
    ("year", "month", "day"): [
        "%Y-%m-%d",
        *(f"{order} %Y" for month in _MONTHS for order in (f"%d {month}", f"{month} %d")),
    ],
    ("year", "month"): ["%Y-%m", *(f"{month} %Y" for month in _MONTHS)],
}
_LEAP_YEAR = 2000


def days_named(text: str) -> Q | None:
    """For a puzzle's number, a date with or without its year, or a month of a year."""
    text = _WEEKDAY.sub("", " ".join(text.replace(",", " ").lower().split()))
    if number := _NUMBER.fullmatch(text):
        return Q(day=settings.LAMPSITE_FIRST_DAY + timedelta(int(number[1]) - 1))
    for parts, forms in _FORMS.items():
        if day := _parse(text, forms):
            return Q(**{f"day__{part}": getattr(day, part) for part in parts})
    if day := _parse(f"{text} {_LEAP_YEAR}", _FORMS["year", "month", "day"]):
        return Q(day__month=day.month, day__day=day.day)
    return None


def titled_like(text: str, dailies: QuerySet[DailyBoard]) -> list[int]:
    """The keys of boards that match by the title in their code, which no database can search."""
    words = [word.strip("\"'“”").casefold() for word in smart_split(text)]
    untitled = dailies.filter(game__in=[one.slug for one in games() if one.hides_title], title="")
    keys = []
    for daily in untitled:
        said = f"{daily.full_title} {as_shown(daily)['title']} {daily.author} {daily.note}"
        if all(word in said.casefold() for word in words):
            keys.append(daily.pk)
    return keys


def _parse(text: str, forms: list[str]) -> date | None:
    for form in forms:
        with suppress(ValueError):
            return datetime.strptime(text, form).replace(tzinfo=UTC).date()
    return None

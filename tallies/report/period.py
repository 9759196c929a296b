"""The range of days that a report covers, and the form that chooses it and the game."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, Self
from urllib.parse import urlencode

from django import forms
from django.db.models import QuerySet

from lampsite.core import clock
from puzzles.game.interface import AnyGame
from puzzles.game.registry import games
from tallies.models import Tally

USUAL_DAYS = 28  # whole weeks, so that each weekday weighs the same
MOST_YEARS = 50
PRESET_DAYS = {"Week": 7, "4 weeks": USUAL_DAYS, "13 weeks": 91, "Year": 365}


@dataclass(frozen=True)
class Period:
    start: date
    end: date

    @classmethod
    def ending(cls, end: date, length: int) -> Self:
        return cls(date.fromordinal(max(1, end.toordinal() - length + 1)), end)

    @property
    def length(self) -> int:
        return (self.end - self.start).days + 1

    @property
    def query(self) -> str:
        return urlencode({"start": self.start, "end": self.end})

    def days(self) -> list[date]:
        return [self.start + timedelta(offset) for offset in range(self.length)]

    def tallies(self) -> QuerySet[Tally]:
        return Tally.objects.filter(day__range=(self.start, self.end))


def presets() -> dict[str, Period]:
    today = clock.today()
    periods = {label: Period.ending(today, length) for label, length in PRESET_DAYS.items()}
    first = Tally.objects.order_by("day").values_list("day", flat=True).first()
    return periods | {"All": Period(min(first or today, today), today)}


def _day_field(label: str) -> forms.DateField:
    return forms.DateField(
        label=label,
        required=False,
        input_formats=["%Y-%m-%d"],
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
        error_messages={"invalid": f"“{label}” must be a real date, written like 2026-10-24."},
    )


class PeriodForm(forms.Form):
    start = _day_field("From")
    end = _day_field("To")
    game = forms.ChoiceField(
        required=False,
        choices=lambda: [("", "All games"), *((game.slug, game.name) for game in games())],
        error_messages={"invalid_choice": "“Game” must be one of the site’s games."},
    )

    def games(self) -> list[AnyGame]:
        return [game for game in games() if self.cleaned_data["game"] in ("", game.slug)]

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        period = self.period()
        if period.length < 1:
            raise forms.ValidationError("“From” must not be later than “To”.")
        if period.length > MOST_YEARS * 366:
            raise forms.ValidationError(f"Choose a range of at most {MOST_YEARS} years.")
        return self.cleaned_data

    def period(self) -> Period:
        end = self.cleaned_data["end"] or clock.today()
        start = self.cleaned_data["start"]
        return Period(start, end) if start else Period.ending(end, USUAL_DAYS)

"""A board's figures beside those of other boards on its day of the week."""

from datetime import timedelta
from statistics import fmean
from typing import NamedTuple

from puzzles.games.lamps.engine.steps import Rule
from puzzles.models import DailyBoard

# A year each way, so that the page takes no longer as the archive grows.
_WEEKS_AROUND = 52
_FEWEST_FOR_A_RANGE = 5


class Figure(NamedTuple):
    name: str
    value: int
    mean: float | None
    usual: tuple[int, int] | None  # Without the highest and the lowest tenth.

    @property
    def remark(self) -> str:
        if self.usual is None or self.usual[0] <= self.value <= self.usual[1]:
            return ""
        return "low" if self.value < self.usual[0] else "high"


def compare_with_weekday(daily: DailyBoard) -> list[Figure]:
    weeks = range(-_WEEKS_AROUND, _WEEKS_AROUND + 1)
    days = [daily.day + timedelta(weeks=week) for week in weeks if week]
    peers = [_figures(peer) for peer in DailyBoard.objects.filter(day__in=days).defer("answer")]
    figures = []
    for name, value in _figures(daily).items():
        values = sorted(peer[name] for peer in peers)
        tenth = len(values) // 10
        usual = (values[tenth], values[-1 - tenth]) if len(values) >= _FEWEST_FOR_A_RANGE else None
        figures.append(Figure(name, value, fmean(values) if values else None, usual))
    return figures


def _figures(daily: DailyBoard) -> dict[str, int]:
    return {
        "Walls": daily.walls,
        "Numbers": daily.numbers,
        "Lamps": daily.lamps,
        "All steps": daily.steps,
        **{f"{rule.capitalize()} steps": daily.steps_by_rule.get(rule, 0) for rule in Rule},
        "Longest chain": daily.longest_chain,
    }

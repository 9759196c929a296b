"""A board's figures beside those of its game's other boards on that day of the week."""

from datetime import timedelta
from statistics import fmean
from typing import NamedTuple

from puzzles.models import DailyBoard

# A year each way, so that the page takes no longer as the archive grows.
_WEEKS_AROUND = 52
_FEWEST_FOR_A_RANGE = 5


class Figure(NamedTuple):
    name: str
    value: int
    mean: float | None = None
    usual: tuple[int, int] | None = None  # Without the highest and the lowest tenth.

    @property
    def remark(self) -> str:
        if self.usual is None or self.usual[0] <= self.value <= self.usual[1]:
            return ""
        return "low" if self.value < self.usual[0] else "high"


def figures_of(daily: DailyBoard) -> dict[str, Figure]:
    names = daily.get_game().figure_names
    return {key: Figure(str(name), daily.figures.get(key, 0)) for key, name in names.items()}


def compare_with_weekday(daily: DailyBoard) -> list[Figure]:
    weeks = range(-_WEEKS_AROUND, _WEEKS_AROUND + 1)
    days = [daily.day + timedelta(weeks=week) for week in weeks if week]
    peers = DailyBoard.objects.of(daily.get_game()).filter(day__in=days)
    peers_figures = list(peers.values_list("figures", flat=True))
    compared = []
    for key, figure in figures_of(daily).items():
        values = sorted(peer.get(key, 0) for peer in peers_figures)
        tenth = len(values) // 10
        usual = (values[tenth], values[-1 - tenth]) if len(values) >= _FEWEST_FOR_A_RANGE else None
        compared.append(figure._replace(mean=fmean(values) if values else None, usual=usual))
    return compared

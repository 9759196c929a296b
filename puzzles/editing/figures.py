"""A board's figures beside those of its game's other boards on that day of the week."""

from datetime import timedelta
from statistics import fmean
from typing import NamedTuple

from puzzles.engine.budget import Budget
from puzzles.models import DailyBoard

# A year each way, so that the page takes no longer as the archive grows.
_WEEKS_AROUND = 52
_FEWEST_FOR_A_RANGE = 5


class Figure(NamedTuple):
    name: str
    value: float
    mean: float | None = None
    usual: tuple[float, float] | None = None  # Without the highest and the lowest tenth.

    @property
    def remark(self) -> str:
        if self.usual is None or self.usual[0] <= self.value <= self.usual[1]:
            return ""
        return "low" if self.value < self.usual[0] else "high"


def figures_of(daily: DailyBoard) -> dict[str, Figure]:
    game, figures = daily.get_game(), daily.figures
    if game.figure_names.keys() - figures.keys():  # It was stored before a figure was added.
        figures = {**game.judge(daily.board, Budget.for_request()).figures, **figures}
    names = game.figure_names.items()
    return {key: Figure(str(name), figures[key]) for key, name in names if key in figures}


def compare_with_weekday(daily: DailyBoard) -> list[Figure]:
    weeks = range(-_WEEKS_AROUND, _WEEKS_AROUND + 1)
    days = [daily.day + timedelta(weeks=week) for week in weeks if week]
    peers = DailyBoard.objects.of(daily.get_game()).filter(day__in=days)
    peers_figures = list(peers.values_list("figures", flat=True))
    compared = []
    for key, figure in figures_of(daily).items():
        values = sorted(peer[key] for peer in peers_figures if key in peer)
        tenth = len(values) // 10
        usual = (values[tenth], values[-1 - tenth]) if len(values) >= _FEWEST_FOR_A_RANGE else None
        compared.append(figure._replace(mean=fmean(values) if values else None, usual=usual))
    return compared

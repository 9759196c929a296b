"""The usual solve time and the share helped, for each game and weekday."""

import calendar
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Sum

from puzzles.game.interface import AnyGame
from tallies.report.figures import percentage
from tallies.report.period import Period
from tallies.times import BAND_STARTS, Times, all_names_of


class Row(NamedTuple):
    weekday: str
    solves: int
    usual: str
    helped: int | None


def by_weekday(period: Period, games: Sequence[AnyGame]) -> dict[AnyGame, list[Row]]:
    """Leaves out a game with no times."""
    tallies = period.tallies().filter(name__in=[n for game in games for n in all_names_of(game)])
    sums = tallies.values_list("day__iso_week_day", "name").annotate(Sum("count"))
    totals: dict[int, dict[str, int]] = defaultdict(dict)
    for weekday, name, count in sums:
        totals[weekday][name] = count
    weekdays = list(enumerate(calendar.day_name, 1))
    weeks = {
        game: [_row(name, Times.of(game, totals[number])) for number, name in weekdays]
        for game in games
    }
    return {game: rows for game, rows in weeks.items() if any(row.solves for row in rows)}


def _row(weekday: str, times: Times) -> Row:
    if (seconds := times.usual_seconds) is not None:
        usual = f"{seconds // 60}:{seconds % 60:02}"
    else:
        usual = f"over {BAND_STARTS[-1] // 60}:00" if times.solves else "–"
    return Row(weekday, times.solves, usual, percentage(times.helped, times.solves))

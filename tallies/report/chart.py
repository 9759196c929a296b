"""Where the chart's lines and labels go. Positions are percentages of the plot, for SVG."""

from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import NamedTuple

from tallies.report.figures import Day

GRID_LINES = 4
MOST_DAYS_IN_DETAIL = 100


class Line(NamedTuple):
    name: str
    path: str
    dots: str


class Column(NamedTuple):
    left: float
    width: float
    figures: Day


@dataclass(frozen=True)
class Chart:
    lines: list[Line]
    levels: list[tuple[float, int]]
    dates: list[date]
    columns: list[Column]
    """One a day, for a period short enough to point at a day; otherwise none."""


def draw(days: list[Day]) -> Chart:
    series = {
        "visits": [day.visits for day in days],
        "starts": [day.starts for day in days],
        "solves": [day.solves for day in days],
    }
    step = _round_step(max(map(max, series.values())))
    top, width = step * GRID_LINES, 100 / len(days)
    detailed = len(days) <= MOST_DAYS_IN_DETAIL
    across = [f"{(index + 0.5) * width:.2f}" for index in range(len(days))]

    lines = []
    for name, counts in series.items():
        points = [f"{x} {100 - 100 * y / top:.1f}" for x, y in zip(across, counts, strict=True)]
        dots = "".join(f"M{point}h0" for point in points) if detailed else ""
        lines.append(Line(name, "M" + "L".join(points), dots))
    return Chart(
        lines=lines,
        levels=[(100 - 100 * level / top, level) for level in range(0, top + 1, step)],
        dates=sorted({days[0].day, days[len(days) // 2].day, days[-1].day}),
        columns=[Column(i * width, width, day) for i, day in enumerate(days)] if detailed else [],
    )


def _round_step(highest: int) -> int:
    """The smallest round gap between grid lines that keeps the highest count on the chart."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 3, 5))
    return int(next(step for step in steps if step * GRID_LINES >= highest))

"""A broker may lose a task, so each one fills in what is missing, and beat repeats it."""

import time
from datetime import date

from lampsite.celery import app
from puzzles import practice, schedule

DAYS_PER_TASK = 5
# Short turns let an editor's task in, even on a worker that runs one task at a time.
SECONDS_PER_TURN = 1


@app.task
def fill_schedule() -> None:
    """Share the missing days out among the workers, the nearest first."""
    missing = [day.isoformat() for day in schedule.missing_days()]
    for start in range(0, len(missing), DAYS_PER_TASK):
        fill_days.delay(missing[start : start + DAYS_PER_TASK])
    if not missing:
        schedule.fill_days([])


@app.task
def fill_days(days: list[str]) -> None:
    schedule.fill_days(date.fromisoformat(day) for day in days)


@app.task
def stock_practice() -> None:
    """Stock practice boards for one turn, and queue another while that makes progress."""
    turn_ends = time.monotonic() + SECONDS_PER_TURN
    made = 0
    for kind in practice.short_kinds():
        made += practice.add_to_stock(kind)
        if made and time.monotonic() > turn_ends:
            break
    if made:
        stock_practice.delay()

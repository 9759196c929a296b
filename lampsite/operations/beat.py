"""Celery's scheduler, made to go on when the clock is set back."""

from datetime import UTC, datetime
from typing import Any

from celery import beat

_LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


class Scheduler(beat.Scheduler):
    max_interval = 5

    def tick(self, *arguments: Any, **options: Any) -> float:
        # Celery would wait until the clock reached the last run again.
        for entry in self.schedule.values():
            if entry.last_run_at and entry.last_run_at > entry.default_now():
                entry.last_run_at = _LONG_AGO
                self.populate_heap()
        return super().tick(*arguments, **options)

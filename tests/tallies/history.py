"""Made-up years of tallies, for the report's tests and benchmarks."""

import random
from datetime import timedelta

from tallies.events import events
from tallies.models import Tally

PAGES = [
    "/",
    "/privacy/",
    *(f"/lamps/{page}/" for page in ("archive", "more", "guide", "stats")),
    *(f"/switch/{page}" for page in ("", "today/", "solver/", "guide/")),
]
PAST_BOARDS_A_DAY = 20


def store_history(last_day, days):
    """Every event and page on each day, and views of some past boards."""
    Tally.objects.bulk_create(_history(last_day, days), batch_size=2000)


def _history(last_day, days):
    rng, names = random.Random(5), [*(event.name for event in events()), *PAGES]
    for age in reversed(range(days)):
        day = last_day - timedelta(age)
        starts = rng.randint(700, 1000)
        counts = {name: rng.randint(20, 200) for name in names} | {
            "/": starts + rng.randint(200, 500),
            "lamp-start": starts,
            "lamp-solve": starts * (90 - 7 * day.weekday()) // 100,
        }
        for back in rng.sample(range(1, 365), PAST_BOARDS_A_DAY):
            counts[f"/lamps/{day - timedelta(back)}/"] = rng.randint(1, 9)
        yield from (Tally(day=day, name=name, count=count) for name, count in counts.items())

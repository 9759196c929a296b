"""Every page of a site ten times as large, against itself at the usual size.

The usual site has a year of published boards, a year to come and a year of tallies. Pages are
requested in this process, through all the middleware, from the two databases in turn.
"""

import sqlite3
from contextlib import closing, contextmanager
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection
from django.test import Client, override_settings

from lampsite.core import clock
from lampsite.core.memory import forget_everything
from puzzles.models import DailyBoard
from puzzles.schedule import dailies
from tests.benchmarks.report import Row
from tests.benchmarks.timing import milliseconds
from tests.benchmarks.year import store_repeated_week
from tests.services.site import BROWSER
from tests.tallies.history import store_history

ROUNDS = 16
YEAR = 364  # whole weeks, so that a board copied a year back suits its weekday
PAST_DAYS = {"usual": YEAR, "grown": 19 * YEAR}
PUBLIC = [
    "/",
    *(f"/lamps/{page}/" for page in ("archive", "more", "guide", "stats")),
    *(f"/switch/{page}" for page in ("", "today/", "solver/", "guide/")),
    *("/privacy/", "/sitemap.xml", "/healthz"),
]


def run():
    client = Client(headers={"User-Agent": BROWSER, "Accept-Encoding": "gzip"})
    build_sites(client)
    tomorrow = DailyBoard.objects.future().first()
    last_week = clock.today() - timedelta(7 + clock.today().weekday())
    public = [*PUBLIC, f"/lamps/{last_week}/", f"/lamps/week/{last_week}/"]
    desk = "/admin/puzzles/dailyboard/"
    staff = [
        "/admin/",
        desk,
        f"{desk}calendar/",
        f"{desk}{tomorrow.pk}/change/",
        "/admin/tallies/tally/",
    ]

    for work, paths in (("Public pages", public), ("Editors' pages", staff)):
        ratio, figure = worst(client, paths)
        yield Row(f"{work}, with ten times the data", figure, "at most 1.5×", ratio <= 1.5)


def first_day(size):
    return clock.today() - timedelta(PAST_DAYS[size])


@contextmanager
def site_of_size(size):
    connection.close()
    forget_everything()
    connection.settings_dict["NAME"] = str(settings.DATA_DIR / size)
    with override_settings(LAMPSITE_FIRST_DAY=first_day(size)):
        yield


def build_sites(client):
    with site_of_size("usual"):
        call_command("migrate", verbosity=0)
        client.force_login(User.objects.create_superuser("editor"))
        store_repeated_week(first_day("usual"), YEAR + dailies.DAYS_AHEAD + 1)
        store_history(clock.today(), YEAR)
        with closing(sqlite3.connect(settings.DATA_DIR / "grown")) as copy:
            connection.connection.backup(copy)
    with site_of_size("grown"):
        store_history(clock.today() - timedelta(YEAR), 9 * YEAR)
        one_year = list(DailyBoard.objects.filter(day__lt=clock.today()).values())
        for years in range(1, PAST_DAYS["grown"] // YEAR):
            DailyBoard.objects.bulk_create(copy_of(row, years) for row in one_year)
        assert not dailies.missing_days()


def copy_of(row, years_back):
    day = row["day"] - timedelta(years_back * YEAR)
    return DailyBoard(**row | {"id": None, "day": day, "fingerprint": f"{day.toordinal():064}"})


def worst(client, paths):
    best = {size: dict.fromkeys(paths, float("inf")) for size in PAST_DAYS}
    for _ in range(ROUNDS):
        for size, times in best.items():
            with site_of_size(size):
                for path in paths * 4:
                    times[path] = min(times[path], milliseconds(fetch, client, path))
    usual, grown = best["usual"], best["grown"]
    ratio, path = max((grown[path] / usual[path], path) for path in paths)
    figure = f"{ratio:.2f}× at worst of {len(paths)} (`{path}`, {grown[path]:.1f} ms)"
    return ratio, figure


def fetch(client, path):
    assert client.get(path).status_code == 200, path

"""What a browser should hold today. offline/worker/saving.js carries it out."""

import hashlib
from datetime import date, timedelta
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.template.autoreload import get_template_directories
from django.urls import resolve, reverse

from lampsite.core import catalogue, clock, theme
from puzzles.game.interface import AnyGame
from puzzles.game.registry import games
from puzzles.play.published import is_published

PAST_DAYS = 7
SPARES_A_DAY = 9  # A browser keeps the first three of them that it has not solved.


def todays_plan() -> dict[str, object]:
    today = clock.today()
    days = [day for back in range(PAST_DAYS + 1) if is_published(day := today - timedelta(back))]
    pages = map(reverse, ["puzzles:offline", "puzzles:record", "tallies:privacy"])
    return {
        "build": build(),
        "day": today,
        "dayEndsAt": clock.start_of(today + timedelta(1)).timestamp() * 1000,
        "pages": list(pages),
        "guides": {game.slug: reverse("puzzles:guide", args=[game]) for game in games()},
        "set": reverse("puzzles:set"),
        "dailies": [_daily(game, day) for day in days for game in games()],
        "spares": {
            game.slug: [reverse("puzzles:spare", args=[game, n]) for n in range(SPARES_A_DAY)]
            for game in games()
        },
    }


def _daily(game: AnyGame, day: date) -> dict[str, object]:
    return {
        "game": game.slug,
        "url": reverse("puzzles:day", args=[game, day]),
        "aliases": _todays_addresses(game) if day == clock.today() else [],
    }


def _todays_addresses(game: AnyGame) -> list[str]:
    """Those that show the game's board of the day, whichever day it is."""
    addresses = [reverse("puzzles:today", args=[game])]
    if resolve(f"/{game}/").view_name == "puzzles:game":
        addresses.append(reverse("puzzles:game", args=[game]))
    if resolve("/").kwargs.get("game") is game:
        addresses.append(reverse("puzzles:home"))
    return addresses


@cache
def build() -> str:
    """Changes with anything that changes saved pages: a release, a setting or a theme."""
    digest = hashlib.blake2b(digest_size=8)
    chosen = {
        name: getattr(settings, name) for name in dir(settings) if name.startswith("LAMPSITE_")
    }
    # A set's order differs from one process to the next.
    chosen |= {name: sorted(value) for name, value in chosen.items() if type(value) is frozenset}
    publisher = [settings.TIME_ZONE, settings.SITE_ORIGIN, *map(theme.slot, theme.SLOTS)]
    static = getattr(staticfiles_storage, "manifest_hash", "")
    digest.update(repr([chosen, publisher, static, catalogue.version()]).encode())
    for folder in sorted(get_template_directories()):
        for template in sorted(Path(folder).rglob("*.html")):
            digest.update(template.read_bytes())
    for compiled in sorted(settings.PACKAGE_DIR.glob("locale/*/LC_MESSAGES/django.mo")):
        digest.update(compiled.read_bytes())
    return digest.hexdigest()

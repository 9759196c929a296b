"""What search engines are told: a sitemap of the public pages, and where not to go."""

from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.contrib.sitemaps import views as sitemap_views
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from lampsite.core import clock
from lampsite.core.pages import same_all_day
from puzzles.game.registry import games

_MOST_DAILIES = 5000


class _Addresses(Sitemap):  # type: ignore[type-arg]
    def location(self, item: str) -> str:
        return item

    def get_protocol(self, protocol: str | None = None) -> str:
        return urlsplit(settings.SITE_ORIGIN).scheme or super().get_protocol(protocol)

    def get_domain(self, site: Any = None) -> str:
        return urlsplit(settings.SITE_ORIGIN).netloc or super().get_domain(site)


class Pages(_Addresses):
    def items(self) -> list[str]:
        shared = map(reverse, ("puzzles:home", "puzzles:set", "puzzles:record", "tallies:privacy"))
        names = ("today", "archive", "more", "guide")
        each = (reverse(f"puzzles:{name}", args=[game]) for game in games() for name in names)
        own = (address for game in games() for address in game.pages().values())
        return [*shared, *each, *own]


class Dailies(_Addresses):
    """The newest first. Search engines find the oldest through the archive."""

    changefreq = "never"

    def items(self) -> list[str]:
        today = clock.today()
        # Reversing each of thousands of addresses would take most of the time.
        patterns = [reverse("puzzles:day", args=[game, today]) for game in games()]
        patterns.append(reverse("puzzles:edition", args=[today]))
        count = min((today - settings.LAMPSITE_FIRST_DAY).days + 1, _MOST_DAILIES // len(patterns))
        days = (str(today - timedelta(back)) for back in range(count))
        return [pattern.replace(str(today), day) for day in days for pattern in patterns]


@require_safe
@same_all_day
def sitemap(request: HttpRequest) -> HttpResponse:
    return sitemap_views.sitemap(request, {"pages": Pages, "dailies": Dailies}).render()


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    return render(request, "robots.txt", content_type="text/plain; charset=utf-8")

"""What search engines are told: a sitemap of the public pages, and where not to go."""

from datetime import date

from django.contrib.sitemaps import Sitemap
from django.contrib.sitemaps import views as sitemap_views
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from lampsite.core.pages import same_all_day
from puzzles.models import DailyBoard


class Pages(Sitemap):  # type: ignore[type-arg]
    def items(self) -> list[str]:
        lamps = [f"lamps:{name}" for name in ("today", "archive", "more", "guide", "stats")]
        switch = [f"switch:{name}" for name in ("free", "today", "solver", "guide")]
        return [*lamps, *switch, "tallies:privacy"]

    def location(self, item: str) -> str:
        return reverse(item)


class Dailies(Sitemap):  # type: ignore[type-arg]
    changefreq = "never"

    def items(self) -> list[date]:
        return list(DailyBoard.objects.published().values_list("day", flat=True))

    def location(self, item: date) -> str:
        return reverse("lamps:day", args=[item])


@require_safe
@same_all_day
def sitemap(request: HttpRequest) -> HttpResponse:
    return sitemap_views.sitemap(request, {"pages": Pages, "dailies": Dailies}).render()


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    return render(request, "robots.txt", content_type="text/plain; charset=utf-8")

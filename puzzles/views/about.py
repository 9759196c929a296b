"""The guide, and the page on which the browser works out the player's record."""

from django.db.models import Avg, Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from lampsite.core.pages import public_page, same_all_day
from puzzles.lessons import LESSON_BOARDS, WORKED_EXAMPLE, lesson, lesson_game
from puzzles.models import DailyBoard
from puzzles.play.replay import frames_of
from puzzles.play.turns import Turn
from puzzles.toolkit.levels import Level


@public_page()
@same_all_day
def guide(request: HttpRequest) -> HttpResponse:
    by_level = DailyBoard.objects.published().values("level").order_by()
    figures = by_level.annotate(
        boards=Count("pk"),
        mean_walls=Avg("walls"),
        mean_lamps=Avg("lamps"),
        mean_steps=Avg("steps"),
    )
    context = {
        "lessons": {rule.name: lesson(rule) for rule in LESSON_BOARDS},
        "example": Turn(lesson_game(WORKED_EXAMPLE)),
        "frames": frames_of(WORKED_EXAMPLE),
        "figures": sorted(figures, key=lambda row: list(Level).index(Level(row["level"]))),
    }
    return render(request, "puzzles/guide.html", context)


@public_page()
@same_all_day
def stats(request: HttpRequest) -> HttpResponse:
    return render(request, "puzzles/stats.html")

"""Each game's guide, and the pages that the browser fills in from the player's own record."""

from collections import defaultdict
from datetime import timedelta
from statistics import fmean

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from lampsite.core import clock
from lampsite.core.pages import public_page, same_all_day
from puzzles.engine.budget import Budget
from puzzles.game.interface import AnyGame
from puzzles.models import DailyBoard
from puzzles.play.help import frames_of
from puzzles.play.linked import puzzle_of
from puzzles.play.published import is_published
from puzzles.play.puzzle import LEVEL_NAMES, Setting
from puzzles.play.turns import Turn
from puzzles.views.editions import same_until_noted
from puzzles.views.playing import may_be_costly

# So that the guide takes no longer as the archive grows.
_FIGURES_COVER = timedelta(weeks=52)


@public_page()
@same_all_day
def guide(request: HttpRequest, game: AnyGame) -> HttpResponse:
    lessons = {}
    for name, (line, marks) in game.guide.lessons.items():
        board = game.notation.read(line)
        setting = Setting.EXAMPLE if name == "example" else Setting.LESSON
        puzzle = puzzle_of(game, board, game.judge(board, Budget.for_request()), setting)
        lessons[name] = Turn.first(puzzle, game.play.read(board, marks) if marks else None)
    context = {
        "game": game,
        "lessons": lessons,
        "frames": frames_of(lessons["example"].puzzle) if "example" in lessons else [],
        "figure_names": [game.figure_names[name] for name in game.guide.figures],
        "figures": _mean_figures(game),
        **game.guide.context(),
    }
    return render(request, game.files["guide"], context)


@public_page()
@same_until_noted
@may_be_costly
def todays_set(request: HttpRequest) -> HttpResponse:
    context = {
        "has_begun": is_published(clock.today()),
        "first_day": settings.LAMPSITE_FIRST_DAY,
        "yesterday": clock.today() - timedelta(1),
        "section": "today",
    }
    return render(request, "puzzles/set.html", context)


@public_page()
@same_all_day
def record(request: HttpRequest, game: AnyGame | None = None) -> HttpResponse:
    """The same for every `game`."""
    return render(request, "puzzles/record.html", {"level_names": LEVEL_NAMES, "section": "record"})


def _mean_figures(game: AnyGame) -> list[tuple[object, int, list[float]]]:
    """For each level: its name, how many boards it has had, and their means."""
    recent = DailyBoard.objects.published().of(game).filter(day__gt=clock.today() - _FIGURES_COVER)
    by_level = defaultdict(list)
    for level, figures in recent.values_list("level", "figures") if game.guide.figures else ():
        by_level[level].append([figures[name] for name in game.guide.figures])
    return [
        (name, len(rows), [fmean(column) for column in zip(*rows, strict=True)])
        for level, name in LEVEL_NAMES.items()
        if (rows := by_level.get(level))
    ]

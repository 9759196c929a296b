"""A year of any game's dailies, made as the schedule makes them but with no database."""

import random
from datetime import date, timedelta

import django

from puzzles.engine.budget import Budget
from puzzles.game.registry import game_named


def make_year(slug):
    """Each board with its answer."""
    django.setup()
    game, rng, year, themes = game_named(slug), random.Random(0), [], []
    for day in range(365):
        level = game.maker.level_for(date(2027, 1, 1) + timedelta(day))
        resting = frozenset().union(*themes[max(0, day - game.maker.rest_days) :])
        found = game.maker.generate(
            level, game.maker.daily_sizes[level], rng, Budget.for_command(), resting
        )
        verdict = game.judge(found.board, Budget.for_command())
        assert (verdict.level, verdict.problem) == (level, "")
        themes.append(game.maker.themes(found.board))
        year.append((found.board, verdict.answer))
    return year

"""A year of any game's dailies."""

import random
from datetime import date, timedelta

from puzzles.engine.budget import Budget
from puzzles.game.registry import game_named, games
from puzzles.models import DailyBoard
from tests.contract.samples import sample_of

DAYS = [date(2027, 1, 1) + timedelta(number) for number in range(365)]


def make_year(slug, seed=0):
    """As the schedule makes them, but with no database."""
    maker, rng, boards, themes = game_named(slug).maker, random.Random(seed), [], []
    for level in map(maker.level_for, DAYS):
        resting = frozenset().union(*themes[max(0, len(themes) - maker.rest_days) :])
        found = maker.generate(level, maker.daily_sizes[level], rng, Budget.for_command(), resting)
        themes.append(maker.themes(found.board))
        boards.append(found.board)
    return boards


def store_repeated_week(first, days):
    """Fills the schedule quickly: one week of each game, again and again."""
    for game in games():
        rows = []
        for day in (first + timedelta(offset) for offset in range(days)):
            sample = sample_of(game, game.maker.level_for(day), seed=day.weekday())
            rows.append(daily := DailyBoard(game=game.slug, day=day))
            daily.hold(sample.board, sample.verdict)
            daily.fingerprint = str(day)
        DailyBoard.objects.bulk_create(rows)

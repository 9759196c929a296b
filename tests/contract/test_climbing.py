"""The week climbs: each day's boards take more effort than those of the day before."""

import random
from datetime import timedelta
from itertools import pairwise
from statistics import median
from unittest.mock import patch

import pytest

from puzzles.schedule import choosing
from tests.contract.samples import TODAY
from tests.contract.test_reasoning import logic_games

WEEKS = 15


def effort_of_a_daily(game, day):
    resting = [game.maker.in_season(day)]  # Or one subject would have every week of its season.
    return choosing.choose_board(game, day, resting)[1].figures["effort"]


@pytest.mark.slow
@logic_games
def test_the_median_effort_rises_each_day_and_no_daily_is_among_the_flattest(game):
    rng, medians = random.Random(0), []
    with patch.object(choosing, "random", autospec=True) as chance:
        chance.Random.return_value = rng
        for day in (TODAY + timedelta(weekday) for weekday in range(7)):
            weeks = (day + timedelta(weeks=week) for week in range(WEEKS))
            efforts = [effort_of_a_daily(game, one) for one in weeks]
            assert min(efforts) >= game.maker.efforts[game.maker.level_for(day)].flattest
            medians.append(median(efforts))
    assert all(before < after for before, after in pairwise(medians)), medians

import pytest
from django.conf import settings

from puzzles.game.registry import game_named
from tests.contract.samples import TODAY, sample_of

GAMES = [game_named(slug) for slug in settings.GAME_APPS]


@pytest.fixture(params=GAMES, ids=str)
def game(request):
    return request.param


@pytest.fixture(
    params=[(game, level) for game in GAMES for level in game.levels],
    ids=lambda kind: "{}-{}".format(*kind),
)
def sample(request):
    """A board of each level of each game."""
    return sample_of(*request.param)


@pytest.fixture
def easy(game):
    """A board of each game's easiest level."""
    return sample_of(game)


@pytest.fixture
def daily(easy, db, clock):
    """That board, as today's."""
    easy.store(TODAY)
    return easy

import pytest

from puzzles.game.registry import game_named
from tests.games.number_grids.samples import SLUGS


@pytest.fixture(params=SLUGS)
def game(request):
    return game_named(request.param)

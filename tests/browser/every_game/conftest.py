import pytest

from tests.browser.players import Drag, Tap, winning_moves
from tests.contract.conftest import GAMES
from tests.contract.samples import TODAY, sample_of


def _first_move(game):
    sample = sample_of(game)
    return winning_moves(game, sample.board, sample.answer)[0]


def begins_with_a_tap(game):
    return isinstance(_first_move(game), Tap)


def has_squares(game):
    return isinstance(_first_move(game), Tap | Drag)


def for_games_that(fits):
    return pytest.mark.parametrize("game", list(filter(fits, GAMES)), ids=str, indirect=True)


def for_games(*slugs):
    """For shared code: the fewest games that exercise it."""
    return for_games_that(lambda game: game.slug in slugs)


@pytest.fixture(params=GAMES, ids=str)
def game(request, transactional_db, clock):
    """A game whose board for today is its easiest sample."""
    sample_of(request.param).store(TODAY)
    return request.param


@pytest.fixture
def moves(game):
    sample = sample_of(game)
    return winning_moves(game, sample.board, sample.answer)


@pytest.fixture
def today(game, page):
    """A phone with that board open."""
    page.goto(f"/{game}/today/")
    return page

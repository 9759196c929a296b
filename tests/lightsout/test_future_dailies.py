"""Nobody can work out a future daily, or be dealt one."""

import itertools
from datetime import timedelta

import pytest

from lightsout import forms
from lightsout.engine import dealing
from lightsout.engine.pattern import Pattern
from lightsout.game import GAME
from puzzles.engine.budget import Budget
from puzzles.models import DailyBoard
from puzzles.schedule import dailies, practice
from tests.contract.samples import TODAY, sample_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]
COMING, OTHER = (sample_of(GAME, seed=seed) for seed in (1, 2))
UPSIDE_DOWN = GAME.notation.read("-".join(reversed(GAME.notation.write(COMING.board).split("-"))))


def deal_in_turn(monkeypatch, *boards):
    dealt = itertools.cycle(boards)
    for module in (dealing, forms):
        monkeypatch.setattr(module, "deal", lambda *_, **__: next(dealt))


def test_only_a_published_day_with_no_board_gets_the_formula(monkeypatch):
    deal_in_turn(monkeypatch, OTHER.board)
    days = [TODAY + timedelta(offset) for offset in (-2, -1, 0, 1)]
    COMING.store(days[0])
    for day in days:
        dailies.ensure_board(GAME, day)
    stored = [daily.board for daily in DailyBoard.objects.all()]
    assert stored == [COMING.board, dealing.daily(days[1]), dealing.daily(TODAY), OTHER.board]


@pytest.mark.parametrize("address", ["?size=4", "more/new/?level=easy&size=4", "more/spare/0/"])
def test_practice_passes_over_a_future_daily_and_its_twins(client, monkeypatch, address):
    COMING.store(TODAY + timedelta(1))
    deal_in_turn(monkeypatch, COMING.board, UPSIDE_DOWN, OTHER.board)
    assert f'data-board="{OTHER.board}"' in client.get(f"/switch/{address}", follow=True).text


def test_with_only_future_dailies_to_deal_free_play_asks_again(client, monkeypatch):
    COMING.store(TODAY + timedelta(1))
    deal_in_turn(monkeypatch, COMING.board)
    assert client.get("/switch/?size=4").status_code == 202


def test_a_spare_that_has_become_a_daily_is_replaced(client, monkeypatch):
    deal_in_turn(monkeypatch, COMING.board, OTHER.board)
    assert client.get("/switch/more/spare/0/").url == GAME.link_to(COMING.board)
    COMING.store(TODAY + timedelta(1))
    assert client.get("/switch/more/spare/0/").url == GAME.link_to(OTHER.board)


def test_a_daily_needs_as_many_presses_as_it_has_rows(monkeypatch):
    three, four = (Pattern(4).after(presses) for presses in ([0, 1, 2], [0, 1, 2, 5]))
    assert [GAME.judge(board, Budget(0)).figures["presses"] for board in (three, four)] == [3, 4]
    deal_in_turn(monkeypatch, three, three, four)
    dailies.ensure_board(GAME, TODAY + timedelta(1))
    assert DailyBoard.objects.get().board == four


def test_a_published_board_may_be_practised():
    COMING.store(TODAY)
    assert not practice.is_daily(GAME, COMING.board)

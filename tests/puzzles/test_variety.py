"""Rules of variety give way, oldest first, before a day goes empty."""

import itertools
import random
from datetime import timedelta

import pytest

from puzzles.engine.board import GenerationError, Labelled
from puzzles.engine.levels import Level
from puzzles.games.ladder.game import GAME as LADDER
from puzzles.games.picture import game as picture
from puzzles.models import DailyBoard, PracticeBoard
from puzzles.schedule import dailies, variety
from tests.contract.samples import sample_of
from tests.puzzles.boards import EASY, LAMPS, MONDAY, SUNDAY, TINY, store

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def deal_in_turn(monkeypatch, game, *boards):
    dealt = itertools.cycle(boards)
    monkeypatch.setattr(game.maker, "generate", lambda *_: Labelled(next(dealt)))
    monkeypatch.setattr(game.maker, "efforts", {})


def test_with_every_subject_resting_the_furthest_comes_back(client, monkeypatch):
    samples = [sample_of(picture.GAME, seed=seed) for seed in range(3)]
    for sample, days in zip(samples, (-7, 101, -100), strict=True):
        sample.store(MONDAY + timedelta(days))
    subjects = [sample.board.subject for sample in samples]
    monkeypatch.setattr("puzzles.games.picture.maker.subjects_for", lambda level: subjects)
    assert dailies.make_board(picture.GAME, MONDAY).board.subject == subjects[1]
    assert client.get("/picture/today/").status_code == 200


def test_a_search_that_always_fails_is_made_only_a_few_times(monkeypatch):
    avoided = []

    def generate(level, size, rng, budget, avoid):
        avoided.append("".join(sorted(avoid)))
        budget.spend(1)
        raise GenerationError

    monkeypatch.setattr(LADDER.maker, "generate", generate)
    with pytest.raises(GenerationError):
        variety.generate(LADDER, Level.EASY, 3, random.Random(0), [*map(frozenset, "abcdefgh")])
    assert avoided == ["abcdefgh", "efgh", "gh", "h", ""]


def test_themes_give_way_before_a_board_comes_back(monkeypatch):
    used, neighbour, new = (sample_of(LADDER, seed=seed) for seed in range(3))
    used.store(MONDAY - timedelta(700))
    neighbour.store(MONDAY - timedelta(1))
    monkeypatch.setattr(LADDER.maker, "generate", lambda *given: (used if given[-1] else new).found)
    assert dailies.ensure_board(LADDER, MONDAY)
    assert DailyBoard.objects.get(day=MONDAY).board == new.board


def test_a_theme_that_another_scheduler_takes_meanwhile_still_rests(monkeypatch):
    taken, sharing, other = map(LADDER.notation.read, ("head tail", "head foot", "cold warm"))

    def dealt():
        deal_in_turn(monkeypatch, LADDER, taken)
        dailies.ensure_board(LADDER, MONDAY + timedelta(1))
        deal_in_turn(monkeypatch, LADDER, other)
        return Labelled(sharing)

    monkeypatch.setattr(LADDER.maker, "generate", lambda *_: dealt())
    dailies.ensure_board(LADDER, MONDAY)
    assert [daily.board for daily in DailyBoard.objects.all()] == [other, taken]


def test_a_game_that_has_run_out_repeats_its_boards_oldest_first(monkeypatch):
    for board, days in ((TINY, 2), (EASY, 1), (SUNDAY, 3)):
        store(MONDAY - timedelta(days), board)
    fingerprints = list(DailyBoard.objects.values_list("fingerprint"))
    deal_in_turn(monkeypatch, LAMPS, EASY, TINY, SUNDAY)
    assert dailies.ensure_board(LAMPS, MONDAY)
    assert all(dailies.ensure_board(LAMPS, MONDAY + timedelta(days)) for days in (1, 2, 3))
    boards = [daily.board for daily in DailyBoard.objects.all()]
    assert boards == [SUNDAY, TINY, EASY, SUNDAY, TINY, EASY, SUNDAY]
    assert list(DailyBoard.objects.values_list("fingerprint"))[:3] == fingerprints


def test_the_stock_gives_up_its_board_before_a_daily_comes_back(monkeypatch):
    store(MONDAY - timedelta(1), TINY)
    PracticeBoard.objects.create(game="lamps", grid=str(EASY), level="easy", size=7)
    deal_in_turn(monkeypatch, LAMPS, TINY, EASY)
    assert dailies.ensure_board(LAMPS, MONDAY)
    assert DailyBoard.twins_of(LAMPS, EASY).get().day == MONDAY

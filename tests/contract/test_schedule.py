"""Each game in the schedule and in the stock of practice boards."""

from datetime import timedelta

import pytest
from django.db import IntegrityError

from puzzles.engine.budget import Budget
from puzzles.models import DailyBoard, FrozenBoardError, PracticeBoard
from puzzles.schedule import dailies, practice
from tests.contract.samples import TODAY

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]
TOMORROW = TODAY + timedelta(1)


def test_each_day_of_a_week_gets_one_sound_board_of_its_level(game):
    week, themes = [TODAY + timedelta(offset) for offset in range(7)], []
    assert all(dailies.ensure_board(game, day) for day in week)
    assert not any(dailies.ensure_board(game, day) for day in week)
    assert [(daily.game, daily.day) for daily in DailyBoard.objects.all()] == [
        (game.slug, day) for day in week
    ]
    for daily in DailyBoard.objects.all():
        verdict = game.judge(daily.board, Budget.for_command())
        assert (verdict.problem, verdict.level) == ("", game.maker.level_for(daily.day))
        assert (daily.level, daily.figures) == (verdict.level, verdict.figures)
        assert game.maker.size_of(daily.board) == game.maker.daily_sizes[verdict.level]
        assert game.play.describe(daily.board, game.play.read(daily.board, daily.answer)).solved
        themes += game.maker.themes(daily.board)
    assert len(set(themes)) == len(themes)


def test_a_board_comes_back_only_in_a_game_that_allows_it(daily):
    if daily.game.maker.allows_twins:
        assert daily.store(TOMORROW).board == daily.board
    else:
        with pytest.raises(IntegrityError):
            daily.store(TOMORROW)


def test_a_published_board_is_frozen(daily):
    with pytest.raises(FrozenBoardError):
        DailyBoard.objects.get().delete()


def test_a_stocked_board_is_sound_and_is_taken_once(easy):
    game = easy.game
    kind = practice.Kind(game, easy.level, game.maker.daily_sizes[easy.level])
    assert kind in practice.short_kinds()
    assert practice.add_to_stock(kind)
    verdict = game.judge(practice.take_from_stock(kind), Budget.for_request())
    assert (verdict.problem, verdict.level) == ("", easy.level)
    assert practice.take_from_stock(kind) is None


def test_practice_never_gives_a_board_of_the_schedule(easy):
    game = easy.game
    kind = practice.Kind(game, easy.level, game.maker.daily_sizes[easy.level])
    PracticeBoard.objects.create(grid=game.notation.write(easy.board), **kind.columns)
    easy.store(TOMORROW)
    assert practice.take_from_stock(kind) is None

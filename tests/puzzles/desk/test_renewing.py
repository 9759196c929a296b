from datetime import timedelta

import pytest
from django.core.management import CommandError
from django.db import connection

from puzzles.editing import changes, overview
from puzzles.engine.board import GenerationError, Labelled
from puzzles.engine.levels import Level
from puzzles.game.registry import game_named
from puzzles.models import DailyBoard, ReplacedBoard
from puzzles.schedule import dailies
from tests.contract.samples import sample_of
from tests.puzzles.desk.samples import (
    EASY,
    LAMPS,
    THURSDAY,
    TODAY,
    TUESDAY,
    WEDNESDAY,
    on,
    run,
    seen,
    whole_schedule,
)


def renew(days=1):
    return run("schedule", "--renew", "--days", days)


def test_only_untouched_future_days_are_renewed_and_each_can_be_put_back(editor):
    changes.approve(editor, seen(WEDNESDAY))
    changes.flag(editor, seen(THURSDAY), "Dull")
    before, old = whole_schedule(), on(TUESDAY)
    assert "Boards renewed: 1." in renew(days=3)
    assert [row["day"] for row in whole_schedule() if row not in before] == [TUESDAY]
    assert (on(TUESDAY).level, on(TUESDAY).review) == (old.level, "unreviewed")
    assert on(TUESDAY).grid != old.grid
    assert changes.put_back(editor, seen(TUESDAY), ReplacedBoard.objects.get()).grid == old.grid


def test_a_renewed_day_stays_free_but_cannot_be_approved_unseen(editor):
    opened = seen(TUESDAY)
    renew()
    assert overview.next_free_day(LAMPS, Level.EASY) == TUESDAY
    assert "Boards renewed: 1." in renew()
    with pytest.raises(changes.EditError, match="Renewed with a fresh board"):
        changes.approve(editor, opened)


def test_boards_are_made_outside_the_lock_and_an_edit_meanwhile_wins(editor, monkeypatch):
    depth, grid = len(connection.atomic_blocks), on(TUESDAY).grid

    def make_board(game, day):
        assert len(connection.atomic_blocks) == depth
        changes.approve(editor, seen(day))
        return Labelled(EASY)

    monkeypatch.setattr(dailies, "make_board", make_board)
    assert "Boards renewed: 0." in renew()
    assert (on(TUESDAY).grid, on(TUESDAY).review) == (grid, "approved")


def test_a_twin_is_made_again_and_a_day_that_fails_holds_back_no_other(editor, monkeypatch):
    boards = iter([on(TODAY).board, EASY])

    def make_board(game, day):
        if day == TUESDAY:
            raise GenerationError("None was found.")
        return Labelled(next(boards))

    monkeypatch.setattr(dailies, "make_board", make_board)
    with pytest.raises(CommandError, match="2026-11-03 keeps its board: None was found"):
        renew(days=2)
    assert on(WEDNESDAY).board == EASY


def test_one_game_is_renewed_however_far_it_is_stocked(editor):
    far, before = TODAY + timedelta(500), whole_schedule()
    old = sample_of(game_named("switch")).store(far)
    run("schedule", "--renew", "--game", "switch")
    assert DailyBoard.objects.get(day=far).grid != old.grid
    assert whole_schedule()[:-1] == before
    with pytest.raises(CommandError, match="goes with --renew"):
        run("schedule", "--game", "switch")

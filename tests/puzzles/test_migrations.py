"""The step from one game to many, forwards and back."""

from datetime import date

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from puzzles.models import CandidateSearch, DailyBoard, PracticeBoard, ReplacedBoard
from tests.puzzles.boards import EASY, EASY_LAMPS, TINY, store

ONE_GAME = [("puzzles", "0002_desk")]
TABLES = (DailyBoard, PracticeBoard, ReplacedBoard, CandidateSearch)
DAY = date(2026, 11, 3)


def migrate(targets=None):
    executor = MigrationExecutor(connection)
    return executor.migrate(targets or executor.loader.graph.leaf_nodes()).apps


def all_rows():
    return [list(table.objects.filter(game="lamps").values()) for table in TABLES]


@pytest.fixture
def _migrated_afterwards(transactional_db, clock):
    yield
    migrate()


@pytest.mark.usefixtures("_migrated_afterwards")
def test_lamps_survive_going_back_and_forth_and_no_row_is_added():
    store(DAY, EASY, author="The puzzle club", review="flagged", note="Dull")
    PracticeBoard.objects.create(game="lamps", grid=str(TINY), level="easy", size=4)
    ReplacedBoard.objects.create(game="lamps", grid=str(TINY), level="easy", day=DAY)
    CandidateSearch.objects.create(game="lamps", day=DAY, grids=[str(TINY)])
    DailyBoard.objects.bulk_create([DailyBoard(game="other", day=DAY, grid="?", level="easy")])
    before = all_rows()
    del before[0][0]["figures"]["effort"]  # The first release had no place for it.

    old = migrate(ONE_GAME).get_model("puzzles", "DailyBoard").objects.get()
    assert (old.answer, old.lamps) == (list(map(list, EASY_LAMPS)), len(EASY_LAMPS))
    assert sum(old.steps_by_rule.values()) == old.steps

    migrate()
    assert all_rows() == before
    assert [table.objects.count() for table in TABLES] == [1, 1, 1, 1]

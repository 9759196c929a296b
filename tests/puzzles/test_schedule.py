from datetime import UTC, date, datetime, timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError, transaction

from puzzles import schedule, tasks
from puzzles.games.lamps.engine.analysis import analyse
from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.generator import Puzzle
from puzzles.models import DailyBoard, FrozenBoardError
from puzzles.toolkit.errors import GenerationError
from puzzles.toolkit.levels import Level
from tests.puzzles.boards import EASY, EASY_LAMPS, MONDAY, TINY, store, store_many

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]
TUESDAY = MONDAY + timedelta(1)


def test_every_day_from_the_first_gets_a_sound_board_of_its_weekday():
    assert schedule.fill(4) == 14
    week = [("easy", 7)] * 2 + [("middle", 8)] * 2 + [("hard", 9)] * 2 + [("sunday", 9)]
    for number, daily in enumerate(DailyBoard.objects.all(), 1):
        analysis = analyse(daily.board)
        assert daily.number == number
        assert (analysis.level, daily.board.width) == week[daily.day.weekday()]
        assert (daily.level, [daily.answer_lamps]) == (analysis.level, list(analysis.answers))


def test_filling_again_mends_a_gap_and_changes_nothing_else():
    schedule.fill(5)
    DailyBoard.objects.filter(day=MONDAY + timedelta(3)).delete()
    before = set(DailyBoard.objects.values_list("day", "grid"))
    assert schedule.days_stocked() == 2
    assert schedule.fill(5) == 1
    assert before < set(DailyBoard.objects.values_list("day", "grid"))
    assert schedule.days_stocked() == 5


def test_a_gap_in_the_past_is_missing_too():
    gap = MONDAY - timedelta(4)
    store_many(day for day in schedule.missing_days(0) if day != gap)
    assert schedule.missing_days(1) == [gap, TUESDAY]
    schedule.ensure_day(gap)
    assert schedule.missing_days(1) == [TUESDAY]


def test_a_stored_board_carries_its_answer_and_figures():
    daily = store(MONDAY)
    assert [tuple(lamp) for lamp in daily.answer] == EASY_LAMPS
    assert (daily.walls, daily.numbers, daily.lamps, daily.longest_chain) == (11, 5, 9, 0)
    assert sum(daily.steps_by_rule.values()) == daily.steps


def test_the_database_refuses_a_second_board_on_a_day():
    store(TUESDAY)
    with pytest.raises(IntegrityError):
        store(TUESDAY, TINY)


def test_the_database_refuses_all_eight_twins():
    store(MONDAY, TINY)
    rows = TINY.rows
    for _ in range(4):
        rows = tuple("".join(column) for column in zip(*rows[::-1], strict=True))
        for twin in (rows, rows[::-1]):
            with pytest.raises(IntegrityError), transaction.atomic():
                store(TUESDAY, Board(twin))


def test_a_generator_that_only_makes_twins_ends_in_an_error(monkeypatch):
    store(MONDAY)
    monkeypatch.setattr(schedule, "generate", lambda *_: Puzzle(EASY, 0, Level.EASY))
    with pytest.raises(GenerationError, match="twin"):
        schedule.ensure_day(TUESDAY)


def test_the_loser_of_a_race_keeps_the_winners_board(monkeypatch):
    def generate_while_another_stores(*_):
        store(TUESDAY, TINY)
        return Puzzle(EASY, 0, Level.EASY)

    monkeypatch.setattr(schedule, "generate", generate_while_another_stores)
    assert not schedule.ensure_day(TUESDAY)
    assert DailyBoard.objects.get().board == TINY


def move_to_the_future(daily):
    daily.day += timedelta(30)
    daily.save()


@pytest.mark.parametrize(
    "change",
    [
        lambda daily: daily.save(),
        lambda daily: daily.delete(),
        move_to_the_future,
        lambda daily: DailyBoard.objects.update(grid=str(TINY)),
        lambda daily: DailyBoard.objects.all().delete(),
        lambda daily: DailyBoard.objects.bulk_update([daily], ["note"]),
    ],
)
def test_a_board_freezes_at_midnight_even_if_it_was_loaded_before(clock, change):
    daily = store(TUESDAY)
    daily.note = "changed"
    clock.move_to(datetime(2026, 11, 3, tzinfo=UTC))
    with pytest.raises(FrozenBoardError), transaction.atomic():
        change(daily)
    assert DailyBoard.objects.values_list("day", "grid", "note").get() == (TUESDAY, str(EASY), "")


def test_a_future_board_cannot_be_moved_onto_a_published_day():
    daily = store(TUESDAY)
    with pytest.raises(FrozenBoardError):
        DailyBoard.objects.update(day=MONDAY)
    daily.day = MONDAY
    with pytest.raises(FrozenBoardError):
        daily.save()


def test_the_task_fans_out_the_missing_days_and_notes_success_once_none_is_left(monkeypatch):
    days = schedule.missing_days()
    assert (days[0], days[-1]) == (date(2026, 10, 24), date(2027, 11, 2))
    store_many(days[:-16])
    batches = []
    monkeypatch.setattr(tasks.fill_days, "delay", batches.append)
    tasks.fill_schedule()
    assert [len(batch) for batch in batches] == [14, 2]
    tasks.fill_days(batches[0])
    assert schedule.last_success() is None
    tasks.fill_days(batches[1])
    assert (schedule.last_success().date(), schedule.days_stocked()) == (MONDAY, 365)


def test_the_command_reports_what_it_made():
    output = StringIO()
    call_command("schedule", days=1, stdout=output)
    call_command("schedule", days=1, stdout=output)
    assert output.getvalue().splitlines() == [
        "Boards made: 11. Days stocked: 1.",
        "Boards made: 0. Days stocked: 1.",
    ]


@pytest.mark.parametrize("days", [-1, 10**9])
def test_the_command_refuses_impossible_days(days):
    with pytest.raises(CommandError, match="--days must be"):
        call_command("schedule", days=days)

from datetime import UTC, datetime, timedelta
from io import StringIO

import pytest
from django.conf import settings as site_settings
from django.core.management import CommandError, call_command
from django.db import IntegrityError, transaction

from puzzles.engine.board import GenerationError, Labelled
from puzzles.game.registry import game_named
from puzzles.games.lamps.engine.board import Board
from puzzles.models import DailyBoard, FrozenBoardError
from puzzles.schedule import dailies
from tests.puzzles.boards import (
    EASY,
    EASY_LAMPS,
    LAMPS,
    MONDAY,
    TINY,
    judged,
    marks,
    store,
    store_many,
)

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]
TUESDAY = MONDAY + timedelta(1)


@pytest.fixture(autouse=True)
def _lamps_alone(settings):
    settings.LAMPSITE_GAMES = ["lamps"]


def days_of(slug):
    return list(DailyBoard.objects.filter(game=slug).values_list("day", flat=True))


def test_every_day_from_the_first_gets_a_sound_board_of_its_weekday():
    assert dailies.fill(4) == 14
    week = [("easy", 7)] * 2 + [("middle", 8)] * 2 + [("hard", 9)] * 2 + [("sunday", 9)]
    for number, daily in enumerate(DailyBoard.objects.all(), 1):
        verdict = judged(daily.board)
        assert daily.number == number
        assert (verdict.level, daily.board.width) == week[daily.day.weekday()]
        answer = LAMPS.play.read(daily.board, daily.answer)
        assert (daily.level, answer) == (verdict.level, verdict.answer)


@pytest.mark.parametrize("slug", site_settings.GAME_APPS)
def test_the_game_that_is_on_is_filled_and_no_other(settings, slug):
    settings.LAMPSITE_GAMES, settings.LAMPSITE_FIRST_DAY = [slug], MONDAY
    assert (dailies.fill(1), dailies.fill(1), dailies.days_stocked()) == (2, 0, 1)
    game = game_named(slug)
    for daily in DailyBoard.objects.all():
        assert (daily.game, daily.level) == (slug, game.maker.level_for(daily.day))
        assert game.play.describe(daily.board, game.play.read(daily.board, daily.answer)).solved


def test_a_game_switched_on_later_gets_its_past_and_one_switched_off_keeps_it(settings):
    dailies.fill(1)
    settings.LAMPSITE_GAMES = ["lamps", "switch"]
    assert dailies.days_stocked() == 0
    settings.LAMPSITE_GAMES = ["switch"]
    assert dailies.fill(2) == 12
    assert days_of("switch") == [*days_of("lamps"), MONDAY + timedelta(2)]


@pytest.mark.parametrize("failure", [GenerationError("No luck."), KeyError("bug")])
def test_a_game_that_fails_is_named_and_stops_no_other(settings, monkeypatch, failure):
    def fail(*_):
        raise failure

    settings.LAMPSITE_GAMES = ["lamps", "switch"]
    monkeypatch.setattr(LAMPS.maker, "generate", fail)
    with pytest.raises(CommandError, match=f"^Lamps .*{failure.args[0]}"):
        call_command("schedule", days=1, verbosity=0)
    assert (len(days_of("lamps")), len(days_of("switch"))) == (0, 11)


def test_today_comes_first_and_then_the_nearest_days():
    assert [(day - MONDAY).days for day in dailies.missing_days(2)[:6]] == [0, -1, 1, -2, 2, -3]


def test_filling_again_mends_a_gap_and_changes_nothing_else():
    dailies.fill(5)
    DailyBoard.objects.filter(day=MONDAY + timedelta(3)).delete()
    before = set(DailyBoard.objects.values_list("day", "grid"))
    assert dailies.days_stocked() == 2
    assert dailies.fill(5) == 1
    assert before < set(DailyBoard.objects.values_list("day", "grid"))
    assert dailies.days_stocked() == 5


def test_a_gap_in_the_past_is_missing_too():
    gap = MONDAY - timedelta(4)
    store_many(day for day in dailies.missing_days(0) if day != gap)
    assert dailies.missing_days(1) == [TUESDAY, gap]
    dailies.ensure_board(LAMPS, gap)
    assert dailies.missing_days(1) == [TUESDAY]


def test_a_stored_board_carries_its_answer_and_figures():
    daily = store(MONDAY)
    assert daily.answer == marks(lamps=EASY_LAMPS)
    counts = {"walls": 11, "numbers": 5, "lamps": 9, "longest_chain": 0}
    assert daily.figures.items() >= counts.items()
    assert sum(daily.figures[rule] for rule in LAMPS.wording.titles) == daily.figures["steps"]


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


def test_the_loser_of_a_race_keeps_the_winners_board(monkeypatch):
    def generate_while_another_stores(*_):
        store(TUESDAY, TINY)
        return Labelled(EASY)

    monkeypatch.setattr(LAMPS.maker, "generate", generate_while_another_stores)
    monkeypatch.setattr(LAMPS.maker, "efforts", {})
    assert not dailies.ensure_board(LAMPS, TUESDAY)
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

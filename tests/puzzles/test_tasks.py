"""The worker's turns, run one after another as a single worker would."""

from collections import Counter, deque
from datetime import timedelta

import pytest
from django.conf import settings as site_settings

from puzzles import tasks
from puzzles.engine.board import GenerationError
from puzzles.engine.budget import Budget
from puzzles.game.registry import game_named
from puzzles.models import DailyBoard, PracticeBoard
from puzzles.schedule import dailies, practice
from tests.puzzles.boards import LAMPS, MONDAY

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]
DAYS = 4


class Queue(deque):
    def run(self, turns=1000):
        for _ in range(turns):
            if self:
                task, arguments = self.popleft()
                task(*arguments)


@pytest.fixture(autouse=True)
def queue(monkeypatch, settings):
    """A small site, on which each turn makes one board."""
    settings.LAMPSITE_GAMES = ["lamps", "switch"]
    settings.LAMPSITE_FIRST_DAY = MONDAY - timedelta(1)
    monkeypatch.setattr(dailies.missing_days_of, "__defaults__", (DAYS - 2,))
    monkeypatch.setattr(practice, "STOCK_OF_EACH_KIND", 2)
    monkeypatch.setattr(practice, "kinds_of", lambda game, every=practice.kinds_of: every(game)[:2])
    monkeypatch.setattr(tasks, "SECONDS_PER_TURN", -1)
    monkeypatch.setattr(tasks, "SECONDS_PER_ROUND", 3600)
    queue = Queue()
    for task in (tasks.fill_game, tasks.stock_practice):
        monkeypatch.setattr(task, "delay", lambda *given, task=task: queue.append((task, given)))
    return queue


def held(model):
    return Counter(model.objects.values_list("game", flat=True))


def fail_lamps(monkeypatch, error, when=lambda level, size: True):
    working = LAMPS.maker.generate

    def generate(level, size, *more):
        if when(level, size):
            raise error
        return working(level, size, *more)

    monkeypatch.setattr(LAMPS.maker, "generate", generate)


def test_the_games_take_turns_from_today_outwards_and_success_is_noted_at_the_end(queue):
    tasks.fill_schedule()
    queue.run(turns=2)
    assert set(DailyBoard.objects.values_list("game", "day")) == {
        ("lamps", MONDAY),
        ("switch", MONDAY),
    }
    assert dailies.last_success() is None
    queue.run()
    assert held(DailyBoard) == {"lamps": DAYS, "switch": DAYS}
    assert (dailies.last_success().date(), len(queue)) == (MONDAY, 0)


def test_with_nothing_missing_a_round_only_notes_its_success(queue, clock):
    dailies.fill(DAYS)
    clock.shift(3600)
    tasks.fill_schedule()
    assert (dailies.last_success().hour, len(queue)) == (13, 0)


def test_turns_end_with_their_round_so_that_they_do_not_pile_up(queue, clock):
    tasks.fill_schedule()
    tasks.stock_practice()
    clock.shift(tasks.SECONDS_PER_ROUND + 1)
    queue.run(turns=3)
    assert not queue
    assert dailies.missing_days(1)


def test_a_game_that_is_off_has_no_jobs_even_if_they_were_queued(queue, settings):
    tasks.fill_schedule()
    settings.LAMPSITE_GAMES = ["switch"]
    tasks.stock_practice()
    queue.run()
    assert {*held(DailyBoard), *held(PracticeBoard)} == {"switch"}
    assert dailies.last_success()


def test_a_day_that_fails_is_logged_and_holds_back_no_other(queue, monkeypatch, caplog):
    fail_lamps(monkeypatch, GenerationError("No luck."), when=lambda level, size: level == "sunday")
    tasks.fill_schedule()
    queue.run()
    assert held(DailyBoard) == {"lamps": DAYS - 1, "switch": DAYS}
    assert caplog.messages == ["Lamps has no board for 2026-11-01: No luck."]
    assert (dailies.last_success(), len(queue)) == (None, 0)


def test_a_broken_game_stops_no_other(queue, monkeypatch, caplog):
    fail_lamps(monkeypatch, KeyError("bug"))
    tasks.fill_schedule()
    with pytest.raises(KeyError):  # The worker logs it, and takes the next task.
        queue.run()
    tasks.stock_practice()
    queue.run()
    assert (held(DailyBoard), held(PracticeBoard)) == ({"switch": DAYS}, {"switch": 4})
    assert (len(caplog.messages), len(queue)) == (1, 0)


def test_a_kind_that_cannot_be_made_starves_no_other(queue, monkeypatch):
    settled = practice.kinds_of(LAMPS)[0].size
    fail_lamps(monkeypatch, GenerationError(), when=lambda level, size: size == settled)
    tasks.stock_practice()
    queue.run()
    assert (held(PracticeBoard), len(queue)) == ({"lamps": 2, "switch": 4}, 0)


@pytest.mark.parametrize("slug", site_settings.GAME_APPS)
def test_any_game_is_stocked_with_sound_boards_that_are_given_once(queue, settings, slug):
    settings.LAMPSITE_GAMES = [slug]
    game = game_named(slug)
    kind = practice.kinds_of(game)[0]
    for _round in range(5):  # A small kind's board may by chance be a twin.
        tasks.stock_practice()
        queue.run()
    assert practice.short_kinds() == []
    *boards, third = (practice.take_from_stock(kind) for _ in range(3))
    assert {game.judge(board, Budget.for_command()).level for board in boards} == {kind.level}
    assert third is None

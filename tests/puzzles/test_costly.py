"""Costly work has one lane, is done once, and weighs on the visitor's limit."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from lampsite.core import limits, memory
from puzzles.engine.budget import REQUEST_WORK
from puzzles.games.lamps.engine.board import Board
from puzzles.models import DailyBoard
from puzzles.play import work_limit
from puzzles.schedule import dailies
from tests.puzzles.boards import EASY, EASY_LAMPS, LAMPS, MONDAY, TINY, marks, store

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]
HTMX = {"HX-Request": "true"}
LINKED = "/lamps/board/4x3-1dB0dB/"


class Work:
    """Spends so much, and counts how often it got to its end."""

    def __init__(self, cost, meanwhile=lambda: None):
        self.cost, self.meanwhile, self.done = cost, meanwhile, 0

    def __call__(self, budget):
        budget.spend(self.cost)
        self.meanwhile()
        self.done += 1
        return "result"


@pytest.fixture
def ask(rf):
    results = work_limit.Results(most=4)
    return lambda key, work, address="203.0.113.1": results.of(
        rf.get("/", REMOTE_ADDR=address), key, work
    )


@pytest.fixture
def all_work_is_slow(monkeypatch):
    monkeypatch.setattr(work_limit, "QUICK_WORK", 0)


def test_while_one_board_is_worked_others_are_turned_away_and_it_is_worked_once(ask):
    started, may_end = threading.Event(), threading.Event()
    slow = Work(REQUEST_WORK, meanwhile=lambda: (started.set(), may_end.wait(60)))
    with ThreadPoolExecutor(1) as thread:
        first = thread.submit(ask, "board", slow)
        assert started.wait(60)
        for key in ("board", "another board"):
            with pytest.raises(work_limit.BusyError):
                ask(key, slow)
        assert ask("small board", Work(work_limit.QUICK_WORK)) == "result"
        may_end.set()
    with work_limit.slow_lane():
        assert (first.result(), ask("board", slow), slow.done) == ("result", "result", 1)


def test_many_quick_results_push_no_slow_one_out(ask):
    slow = Work(REQUEST_WORK)
    for number in range(20):
        ask("board", slow)
        ask(number, Work(1))
    assert slow.done == 1


@pytest.mark.parametrize("wrap", [str, lambda text: {"steps": [text]}, lambda text: lambda: text])
def test_results_are_bounded_in_bytes_whatever_holds_them(monkeypatch, wrap):
    monkeypatch.setattr(memory, "MOST_BYTES", 35_000)
    kept = memory.DayMemory(most=100)
    for number in range(12):
        kept.keep(number, wrap(f"{number:10000}"))
    kept.keep("huge", wrap(" " * 35_000))
    assert [key for key in (*range(12), "huge") if kept.get(key)] == [9, 10, 11]


def test_in_a_rush_quick_tries_are_short_and_count_against_no_board(ask):
    budgets = []

    def costly_work(budget):
        budgets.append(budget.left)
        budget.spend(REQUEST_WORK)

    with work_limit.slow_lane():
        for number in range(16):
            with pytest.raises(work_limit.BusyError):
                ask(number, costly_work)
        assert ask("a hint", Work(1000)) == "result"
        with pytest.raises(work_limit.BusyError):
            ask("a verdict", Work(work_limit.QUICK_WORK))
    assert sum(budgets) < 5 * work_limit.QUICK_WORK
    with work_limit.slow_lane():
        assert ask("a verdict", Work(work_limit.QUICK_WORK)) == "result"


def test_threads_switch_quickly_until_the_last_lane_is_free():
    usual = sys.getswitchinterval()
    with work_limit.slow_lane():
        with work_limit.todays_lane():
            pass
        assert sys.getswitchinterval() < usual
    assert sys.getswitchinterval() == usual


def test_work_that_crashes_gives_the_lane_back(ask):
    with pytest.raises(ZeroDivisionError):
        ask("one", Work(REQUEST_WORK, meanwhile=lambda: 1 / 0))
    assert ask("two", Work(REQUEST_WORK)) == "result"


@pytest.mark.parametrize(
    ("cost", "allowed"), [(REQUEST_WORK, 13), (work_limit.QUICK_WORK + 1, 241)]
)
def test_the_limit_weighs_work(ask, clock, cost, allowed):
    work = Work(cost)
    for number in range(allowed):
        ask(number, work)
    with pytest.raises(work_limit.OverLimitError):
        ask("one more", work)
    assert ask(allowed - 1, work) == ask("other", work, address="203.0.113.2") == "result"
    clock.shift(61)
    assert ask("one more", work) == "result"


def test_a_board_too_costly_for_any_request_is_refused_and_not_tried_again(client, monkeypatch):
    monkeypatch.setattr(
        work_limit.Budget, "for_request", lambda: work_limit.Budget(2 * work_limit.QUICK_WORK)
    )
    lattice = ("".join(".1"[r % 4 == c % 4 == 1] for c in range(25)) for r in range(25))
    link = LAMPS.link_to(Board(tuple(lattice)))
    first = client.get(link)
    with work_limit.slow_lane():
        second = client.get(link)
    for page in (first, second):
        assert page.status_code == 400
        assert "more work than is allowed" in page.text


@pytest.mark.usefixtures("all_work_is_slow")
@pytest.mark.parametrize(
    ("address", "status"),
    [
        (LINKED, 200),
        ("/lamps/more/new/?level=easy&size=7", 303),
        (f"/lamps/{MONDAY - timedelta(1)}/", 200),
        (f"/lamps/week/{MONDAY - timedelta(7)}/", 200),
    ],
)
def test_a_page_that_is_turned_away_retries_by_itself_and_is_not_kept(client, address, status):
    with work_limit.slow_lane():
        page = client.get(address)
    assert (page.status_code, page["Refresh"]) == (202, "2")
    assert "no-store" in page["Cache-Control"]
    assert client.get(address).status_code == status


@pytest.mark.usefixtures("all_work_is_slow")
def test_waiting_for_the_lane_does_not_use_up_the_limit(client, monkeypatch):
    monkeypatch.setattr(limits, "COSTLY_REQUESTS_PER_MINUTE", 2)
    with work_limit.slow_lane():
        assert {client.get(LINKED).status_code for _ in range(5)} == {202}
    assert client.get(LINKED).status_code == 200


@pytest.mark.usefixtures("all_work_is_slow")
def test_hints_and_replays_are_asked_to_come_back_but_moves_are_answered(client):
    store(MONDAY)
    asked = [
        (f"/lamps/{MONDAY}/move/", {"marks": marks(), "action": "hint"}),
        (f"/lamps/{MONDAY}/replay/", {"marks": marks(EASY, EASY_LAMPS)}),
        (f"{LINKED}move/", {"marks": marks(TINY), "action": "check"}),
        (f"/lamps/{MONDAY}/move/", {"marks": marks()}),
        (f"{LINKED}move/", {"marks": marks(TINY)}),
    ]
    with work_limit.slow_lane():
        replies = [client.post(path, form, headers=HTMX) for path, form in asked]
    assert [reply.status_code for reply in replies] == [202, 202, 202, 200, 200]
    assert replies[0]["Retry-After"] == "1"
    assert {client.post(path, form, headers=HTMX).status_code for path, form in asked} == {200}


@pytest.mark.usefixtures("all_work_is_slow")
def test_a_plain_form_that_is_turned_away_keeps_its_marks(client):
    store(MONDAY)
    for path, position in [
        (f"/lamps/{MONDAY}/", marks(EASY, EASY_LAMPS[:2])),
        (LINKED, marks(TINY, [(1, 4)])),
    ]:
        with work_limit.slow_lane():
            page = client.post(path, {"marks": position, "action": "hint"})
        assert f'value="{position}"' in page.text
        assert "Refresh" not in page


def test_todays_missing_board_is_made_once_and_never_waits_for_the_slow_lane(client, monkeypatch):
    making = dailies.ensure_board

    def make_while_another_asks(game, day):
        assert client.get("/lamps/today/").status_code == 202
        return making(game, day)

    monkeypatch.setattr(dailies, "ensure_board", make_while_another_asks)
    with work_limit.slow_lane():
        assert client.get("/lamps/today/").status_code == 200
    assert DailyBoard.objects.get().day == MONDAY

import pytest
from kombu.exceptions import OperationalError

from puzzles.editing import candidates
from puzzles.editing.candidates import make_candidates, progress_for
from puzzles.engine.board import GenerationError
from puzzles.models import CandidateSearch, ReplacedBoard
from tests.puzzles.boards import judged
from tests.puzzles.desk.samples import (
    EASY,
    LAMPS,
    MIDNIGHT,
    TODAY,
    TUESDAY,
    WEDNESDAY,
    on,
    revisions,
    url,
    whole_schedule,
)
from tests.services.servers import Redis
from tests.services.site import Site


@pytest.fixture
def queue(monkeypatch):
    """The searches that were sent, for the test to run when it likes."""
    sent = []
    monkeypatch.setattr(make_candidates, "delay", sent.append)
    return sent


def test_candidates_arrive_and_one_replaces_the_board(desk, queue):
    original = on(WEDNESDAY).grid
    assert "0 of 4 made" in desk.post(url("replace", WEDNESDAY), follow=True).text
    assert desk.get(url("candidates", WEDNESDAY), {"shown": "0-0"}).status_code == 204
    make_candidates(*queue)
    offer = desk.get(url("candidates", WEDNESDAY), {"shown": "0-0"}).text
    assert "4 of 4 made" in offer
    assert "hx-get" not in offer
    boards = list(map(LAMPS.notation.read, progress_for(LAMPS, WEDNESDAY).grids))
    assert {(board.width, judged(board).level) for board in boards} == {(8, "middle")}
    assert on(WEDNESDAY).grid == original

    desk.post(url("choose", WEDNESDAY), revisions(WEDNESDAY) | {"grid": str(boards[2])})
    assert on(WEDNESDAY).board == boards[2]
    put_back = url("put_back", WEDNESDAY, ReplacedBoard.objects.get().pk)
    desk.post(put_back, revisions(WEDNESDAY))
    assert on(WEDNESDAY).grid == original
    assert "already been put back" in desk.post(put_back, revisions(WEDNESDAY), follow=True).text


def test_a_silent_worker_is_reported_and_still_awaited(desk, queue, clock):
    desk.post(url("replace", TUESDAY))
    clock.shift(candidates.PATIENCE * 2)
    offer = desk.get(url("candidates", TUESDAY), {"shown": "0-0"}).text
    assert "No worker has answered" in offer
    assert "hx-get" in offer
    make_candidates(*queue)
    assert progress_for(LAMPS, TUESDAY).problem == ""


def test_only_the_newest_search_is_worked_on(desk, queue):
    for _ in range(2):
        desk.post(url("replace", TUESDAY))
    make_candidates(queue[0])
    assert CandidateSearch.objects.get().grids == []


def test_a_failed_search_says_why(desk, queue, monkeypatch):
    def give_up(*arguments):
        raise GenerationError("No board was found.")

    monkeypatch.setattr(LAMPS.maker, "generate", give_up)
    desk.post(url("replace", TUESDAY))
    make_candidates(*queue)
    assert progress_for(LAMPS, TUESDAY) == ([], False, "No board was found.", "")


def test_a_choice_must_be_on_offer_and_in_time(desk, queue, clock):
    desk.post(url("replace", TUESDAY))
    make_candidates(*queue)
    before, form = whole_schedule(), revisions(TUESDAY)
    page = desk.post(url("choose", TUESDAY), form | {"grid": str(EASY)}, follow=True)
    assert "Choose again" in page.text
    clock.move_to(MIDNIGHT)
    form["grid"] = progress_for(LAMPS, TUESDAY).grids[0]
    assert "is published" in desk.post(url("choose", TUESDAY), form, follow=True).text
    assert whole_schedule() == before


def test_no_search_starts_for_a_published_day(desk, queue):
    assert "is published" in desk.post(url("replace", TODAY), follow=True).text
    assert queue == []


def test_the_page_explains_a_broker_that_is_down(desk, monkeypatch):
    def refuse(search_id):
        raise OperationalError

    monkeypatch.setattr(make_candidates, "delay", refuse)
    assert "task queue cannot be reached" in desk.post(url("replace", TUESDAY), follow=True).text


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["stop", "freeze"])
def test_asking_gives_up_when_a_real_redis_does_not_answer(tmp_path, fault):
    with Redis() as redis:
        site = Site(tmp_path, CELERY_BROKER_URL=redis.url)
        site.run("migrate")
        getattr(redis, fault)()
        problem = site.python(
            "from datetime import date; from puzzles.editing.candidates import *;"
            "from puzzles.game.registry import games; game = games()[0];"
            "ask_for_candidates(game, date.max); print(progress_for(game, date.max).problem)"
        )
    assert problem == candidates.NO_BROKER


def test_any_of_the_games_levels_can_be_asked_for(desk, queue):
    refusal = desk.post(url("replace", WEDNESDAY), {"level": "beyond"}, follow=True)
    assert "has these levels: easy, middle, hard, sunday." in refusal.text
    page = desk.post(url("replace", WEDNESDAY), {"level": "easy"}, follow=True)
    assert '<option value="easy" selected>' in page.text
    make_candidates(*queue)
    grid = progress_for(LAMPS, WEDNESDAY).grids[0]
    desk.post(url("choose", WEDNESDAY), revisions(WEDNESDAY) | {"grid": grid})
    assert on(WEDNESDAY).level == "easy"

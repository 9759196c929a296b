"""A clock that goes 400 days ahead and comes back. tests/services has it with a real worker."""

import time
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session

from lampsite.celery import app
from lampsite.core import limits
from lampsite.core.clock import today
from lampsite.operations.beat import Scheduler
from lampsite.tasks import forget_old_logins
from puzzles.models import DailyBoard
from tests.puzzles.boards import LAMPS, MONDAY, TINY, TINY_LAMPS, marks, store

pytestmark = pytest.mark.django_db
JUMP = timedelta(400)


def test_beat_sends_every_task_again_when_the_clock_is_back(clock, monkeypatch):
    scheduler, sent = Scheduler(app), []
    monkeypatch.setattr(Scheduler, "producer", None)
    monkeypatch.setattr(scheduler, "apply_entry", lambda entry, producer: sent.append(entry.task))
    for shift in (timedelta(), JUMP, -JUMP, timedelta(minutes=11)):
        clock.shift(shift)
        pauses = [scheduler.tick() for _ in range(10)]
        assert sorted(sent) == sorted(app.conf.beat_schedule)
        assert 0 < pauses[-1] <= 5
        sent.clear()


@pytest.mark.parametrize("asked_meanwhile", [True, False])
def test_a_board_replaced_since_it_looked_published_is_not_served(client, clock, asked_meanwhile):
    day = MONDAY + JUMP
    store(day)
    clock.shift(JUMP)
    assert LAMPS.notation.encode(TINY) not in client.get("/lamps/today/").text
    clock.shift(-JUMP)
    if asked_meanwhile:
        assert client.get(f"/lamps/{day}/").status_code == 404
    # Past the models, which would read the clock: the editor's process is another one.
    DailyBoard._base_manager.update(grid=str(TINY), answer=marks(TINY, TINY_LAMPS))
    # The days pass as they should, so the process sees the same date as when it was last asked.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("time.monotonic", lambda real=time.monotonic: real() + JUMP.total_seconds())
        clock.shift(JUMP)
        assert LAMPS.notation.encode(TINY) in client.get("/lamps/today/").text


def test_a_limit_and_a_lockout_from_the_future_end(clock, rf):
    clock.shift(JUMP)
    today()
    assert not limits.charge(rf.get("/"), 1000)
    AccessAttempt.objects.create(username="editor", failures_since_start=5)
    SessionStore().save()
    clock.shift(-JUMP)
    today()
    forget_old_logins()
    assert limits.charge(rf.get("/"), 1)
    assert not AccessAttempt.objects.exists()
    assert not Session.objects.exists()

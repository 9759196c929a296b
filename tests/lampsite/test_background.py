"""The embedded broker, beat's schedule and the site's own task."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty

import pytest
from axes.models import AccessAttempt
from celery.beat import Scheduler
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from kombu import Connection

from lampsite.celery import app
from lampsite.operations.broker import Transport
from lampsite.tasks import forget_old_logins


@pytest.fixture
def open_queue(tmp_path):
    def open_queue():
        options = {"data_folder_in": str(tmp_path)}
        return Connection(transport=Transport, transport_options=options).SimpleQueue(
            "jobs", no_ack=True
        )

    return open_queue


def drain(queue):
    received = []
    with suppress(Empty):
        while True:
            received.append(queue.get_nowait().payload)
    return received


def test_messages_keep_their_order_and_an_unreadable_one_is_dropped(open_queue, tmp_path):
    queue = open_queue()
    (tmp_path / "0_cut-short.jobs.msg").write_text('{"body": "')
    for number in range(5):
        queue.put(number)
    assert drain(queue) == list(range(5))
    assert list(tmp_path.iterdir()) == []


def test_rival_workers_get_each_message_once_while_it_is_still_being_filled(open_queue):
    def send():
        queue = open_queue()
        for number in range(300):
            queue.put(number)

    def work():
        queue, received = open_queue(), []
        while not sending.done():
            received += drain(queue)
        return received + drain(queue)

    with ThreadPoolExecutor(4) as threads:
        sending = threads.submit(send)
        workers = [threads.submit(work) for _ in range(3)]
    assert sorted(number for worker in workers for number in worker.result()) == list(range(300))


def test_every_task_on_the_beat_exists_is_due_at_once_and_does_not_pile_up():
    app.loader.import_default_modules()
    entries = Scheduler(app).schedule.values()
    assert {"puzzles.tasks.fill_schedule", "puzzles.tasks.stock_practice"} <= {
        entry.task for entry in entries
    }
    for entry in entries:
        assert entry.task in app.tasks
        assert entry.is_due().is_due
        assert entry.options["expires"] <= entry.schedule.seconds


@pytest.mark.django_db
def test_logins_are_forgotten_only_once_they_are_over(clock):
    def record_logins(name):
        session = SessionStore()
        session.set_expiry(600)
        session.save()
        AccessAttempt.objects.create(username=name, failures_since_start=1)
        return session.session_key

    record_logins("old")
    clock.shift(3600)
    recent = record_logins("recent")
    forget_old_logins()
    assert (Session.objects.get().pk, AccessAttempt.objects.get().username) == (recent, "recent")

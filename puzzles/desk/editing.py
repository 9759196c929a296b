"""Every change that an editor can make to the schedule.

A row stays with its day, and a change rewrites it in one transaction, so no day is ever empty.
Each change names the revision that the editor saw, and is refused if the day has moved on or has
been published since. Each is written to the admin's history.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from datetime import date
from typing import NamedTuple

from django.conf import settings
from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from lampsite.core import clock
from puzzles.desk.verdict import Verdict, judge, scheduled_twin
from puzzles.models import DailyBoard, FrozenBoardError, PracticeBoard, ReplacedBoard

EMPTY_DAY = 0  # The revision of a day with no board.
UNTOUCHED = 1  # The revision of a board as the scheduler stored it.
LONGEST_CREDIT = 80
LONGEST_NOTE = 2000
MOST_YEARS_AHEAD = 100


class EditError(Exception):
    """A change that was not made. The message says why."""


class Seen(NamedTuple):
    """A day as an editor last saw it."""

    day: date
    revision: int


def approve(editor: User, seen: Seen) -> DailyBoard:
    with _editing(seen) as [daily]:
        daily.review, daily.note = DailyBoard.Review.APPROVED, ""
        return _record(editor, _stored(daily), "Approved.")


def flag(editor: User, seen: Seen, note: str) -> DailyBoard:
    with _editing(seen) as [daily]:
        if not note.strip():
            raise EditError("A flag needs a note that says what is wrong.")
        if len(note) > LONGEST_NOTE or "\0" in note:
            raise EditError(f"A note is plain text of at most {LONGEST_NOTE} characters.")
        daily.review, daily.note = DailyBoard.Review.FLAGGED, note.strip()
        return _record(editor, _stored(daily), f"Flagged: {daily.note}")


def place(
    editor: User, seen: Seen, verdict: Verdict, *, author: str = "", action: str
) -> DailyBoard:
    """Put a board on a day, keeping the one that was there. `action` opens the history's entry."""
    analysis = verdict.analysis
    if verdict.problem or not (analysis and analysis.level and analysis.explanation):
        raise EditError(verdict.problem)
    author = clean_credit(author)
    with _editing(seen) as [daily]:
        twin = scheduled_twin(verdict.board)
        if twin and twin.day != seen.day:
            raise EditError(f"This board is a twin of {twin}.")
        if daily.pk:
            kept = ("day", "grid", "fingerprint", "level", "author")
            ReplacedBoard.objects.create(**{field: getattr(daily, field) for field in kept})
        daily.hold(verdict.board, analysis.level, analysis.explanation)
        daily.author, daily.review, daily.note = author, DailyBoard.Review.UNREVIEWED, ""
        ReplacedBoard.objects.filter(day=daily.day, grid=daily.grid, author=author).delete()
        PracticeBoard.objects.filter(fingerprint=daily.fingerprint).delete()
        credit = f", by {author}" if author else ""
        size = f"{verdict.board.width}×{verdict.board.height}"
        return _record(editor, daily, f"{action} ({size}, {daily.level}{credit}).")


def put_back(editor: User, seen: Seen, replaced: ReplacedBoard) -> DailyBoard:
    verdict = judge(replaced.board)
    return place(editor, seen, verdict, author=replaced.author, action="Put back an earlier board")


def swap(editor: User, one: Seen, other: Seen) -> tuple[DailyBoard, DailyBoard]:
    """Exchange two days' boards. Credits and notes go with the boards."""
    if one.day == other.day:
        raise EditError("Choose two different days.")
    with _editing(one, other) as [first, second]:
        onto_first, onto_second = _moved(second, onto=first), _moved(first, onto=second)
        # The database allows no twins, even for a moment.
        DailyBoard.objects.filter(pk=second.pk).update(fingerprint=f"leaving {second.day}")
        return (
            _record(editor, onto_first, f"Swapped with {second}."),
            _record(editor, onto_second, f"Swapped with {first}."),
        )


def clean_credit(author: str) -> str:
    """One line of text, which pages show as it stands."""
    author = " ".join(author.split())
    if len(author) > LONGEST_CREDIT:
        raise EditError(f"An author’s credit has at most {LONGEST_CREDIT} characters.")
    # Some scripts are spelt with the two joiners.
    if not author.replace("\u200c", "").replace("\u200d", "").isprintable():
        raise EditError("An author’s credit cannot hold control characters.")
    return author


def check_day(day: date) -> None:
    if day < settings.LAMPSITE_FIRST_DAY:
        raise EditError(f"{day} is before puzzle No. 1, on {settings.LAMPSITE_FIRST_DAY}.")
    if day <= clock.today():
        raise EditError(f"The board of {day} is published, so it cannot change.")
    if day.year > clock.today().year + MOST_YEARS_AHEAD:
        raise EditError(f"{day} is more than {MOST_YEARS_AHEAD} years away.")


@contextmanager
def _editing(*seen: Seen) -> Iterator[list[DailyBoard]]:
    """Lock the days, and give their rows if they are still in the future and as they were seen."""
    try:
        with transaction.atomic():
            locked = DailyBoard.objects.select_for_update().filter(day__in=[s.day for s in seen])
            rows = {daily.day: daily for daily in locked}
            for day, revision in seen:
                check_day(day)
                if revision != (rows[day].revision if day in rows else EMPTY_DAY):
                    raise EditError(_conflict(day, rows.get(day)))
            yield [rows.get(day) or DailyBoard(day=day) for day, _ in seen]
    except FrozenBoardError as error:  # Midnight came after the check.
        raise EditError(str(error)) from error
    except IntegrityError as error:
        raise EditError("Someone else just took that day or that board. Look again.") from error


def _conflict(day: date, daily: DailyBoard | None) -> str:
    entry = daily and history_of(daily).first()
    change = f" The last change was by {entry.user}: {entry.change_message}" if entry else ""
    return f"{day} has changed since you opened it, so nothing was saved.{change}"


def history_of(daily: DailyBoard) -> QuerySet[LogEntry]:
    """The newest entry first."""
    entries = LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(DailyBoard), object_id=str(daily.pk)
    )
    return entries.select_related("user").order_by("-pk")


def _stored(daily: DailyBoard) -> DailyBoard:
    if daily.pk is None:
        raise EditError(f"{daily.day} has no board yet.")
    return daily


def _moved(daily: DailyBoard, *, onto: DailyBoard) -> DailyBoard:
    moved = copy(_stored(daily))
    moved.pk, moved.day, moved.revision = onto.pk, onto.day, onto.revision
    moved.review = DailyBoard.Review.UNREVIEWED
    return moved


def _record(editor: User, daily: DailyBoard, message: str) -> DailyBoard:
    kind = CHANGE if daily.pk else ADDITION
    daily.revision += 1
    daily.save()
    LogEntry.objects.log_actions(editor.pk, [daily], kind, message, single_object=True)
    return daily

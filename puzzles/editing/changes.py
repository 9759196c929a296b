"""Every change that an editor can make to the schedule.

A row stays with its day, and a change rewrites it in one transaction, so no day is ever empty.
Each change names the revision that the editor saw, and is refused if the day has moved on or has
been published since. Each is written to the admin's history. A flag belongs to its board, and goes
wherever the board goes until someone approves it.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from datetime import date
from typing import NamedTuple

from django.conf import settings
from django.contrib.admin.models import CHANGE, DELETION
from django.contrib.auth.models import User
from django.db import IntegrityError

from lampsite.core import clock
from puzzles.editing import history, labels, placing
from puzzles.editing.history import history_of
from puzzles.editing.verdict import Judged, is_beyond_schedule, judge_stored, scheduled_twin
from puzzles.game.interface import AnyGame
from puzzles.models import DailyBoard, FrozenBoardError, ReplacedBoard
from puzzles.schedule import dailies

EMPTY_DAY = 0  # The revision of a day with no board.
UNTOUCHED = 1  # The revision of a board as the scheduler stored it.
LONGEST_NOTE = 2000
MOST_YEARS_AHEAD = 100

Review = DailyBoard.Review


class EditError(Exception):
    """A change that was not made. The message says why."""


class OvertakenError(EditError):
    """The day has changed since the editor saw it. The message lists how."""


class Seen(NamedTuple):
    """One game's day, as an editor last saw it."""

    game: AnyGame
    day: date
    revision: int


def approve(editor: User, seen: Seen) -> DailyBoard:
    with _editing(seen) as [daily]:
        if not _is_repeat(editor, seen, _stored(daily), "Approved."):
            _check_unchanged(seen, daily)
            daily.review, daily.note = Review.APPROVED, ""
            _record(editor, daily, "Approved.")
        return daily


def flag(editor: User, seen: Seen, note: str) -> DailyBoard:
    if not note.strip():
        raise EditError("A flag needs a note that says what is wrong.")
    if len(note) > LONGEST_NOTE or "\0" in note:
        raise EditError(f"A note is plain text of at most {LONGEST_NOTE} characters.")
    message = f"Flagged: {note.strip()}"
    with _editing(seen) as [daily]:
        if not _is_repeat(editor, seen, _stored(daily), message):
            _check_unchanged(seen, daily)
            daily.review, daily.note = Review.FLAGGED, note.strip()
            _record(editor, daily, message)
        return daily


def place(editor: User, seen: Seen, judged: Judged, *, action: str, **texts: str) -> DailyBoard:
    """Put a board on a day, keeping the one that was there. `action` opens the history's entry.

    `texts` are its title, author and licence. If the board stays, so do those that are left out.
    """
    game, board, _verdict = judged
    texts = check_placeable(judged, texts)
    with _editing(seen) as [daily]:
        copies = ReplacedBoard.objects.filter(game=game.slug, grid=game.notation.write(board))
        earlier = copies | ReplacedBoard.twins_of(game, board)
        planned = placing.plan(daily, judged, texts, action, earlier)
        if daily.holds(board) and _is_repeat(editor, seen, daily, planned.facts):
            return daily
        _check_unchanged(seen, daily)
        twin = scheduled_twin(game, board)
        if twin and twin.day != seen.day and not daily.holds(board):
            raise EditError(f"This board is a twin of {twin}.")
        placing.store(editor, [planned])
        return planned.daily


def put_back(editor: User, seen: Seen, replaced: ReplacedBoard) -> DailyBoard:
    judged = judge_stored(seen.game, replaced.grid)
    texts = {name: getattr(replaced, name) for name in labels.LABELS}
    return place(editor, seen, judged, action="Put back an earlier board", **texts)


def take_off(editor: User, seen: Seen) -> ReplacedBoard:
    """Empty a day that the scheduler has not reached, such as one in a mistyped year."""
    if not is_beyond_schedule(seen.day):
        raise EditError("Within a year, every day needs a board. Replace or swap this one.")
    with _editing(seen) as [daily]:
        _check_unchanged(seen, _stored(daily))
        history.record(editor, [(daily, DELETION, "Taken off.")])
        kept = placing.as_replaced(daily)
        kept.save()
        daily.delete()
        return kept


def swap(editor: User, one: Seen, other: Seen) -> None:
    """Exchange two days' boards. Titles, credits, licences and flags go with the boards."""
    if one.day == other.day:
        raise EditError("Choose two different days.")
    with _editing(one, other) as [first, second]:
        if _is_repeat(editor, one, first, f"Swapped with {second}."):
            return
        _check_unchanged(one, first)
        _check_unchanged(other, second)
        onto_first, onto_second = _moved(second, onto=first), _moved(first, onto=second)
        # The database allows no twins, even for a moment.
        DailyBoard.objects.filter(pk=second.pk).update(fingerprint=None)
        _record(editor, onto_first, f"Swapped with {second}.")
        _record(editor, onto_second, f"Swapped with {first}.")


def check_placeable(judged: Judged, texts: Mapping[str, str]) -> dict[str, str]:
    """Refuse an unsound board, and give its labels as they would be stored."""
    if judged.verdict.problem:
        raise EditError(judged.verdict.problem)
    return {name: clean_label(name, text) for name, text in texts.items()}


def clean_label(name: str, text: str) -> str:
    """One line of text, which pages show as it stands."""
    (what, longest), text = labels.LABELS[name], " ".join(text.split())
    if len(text) > longest:
        raise EditError(f"{what} has at most {longest} characters.")
    if not labels.is_plain(text):
        raise EditError(f"{what} cannot hold control characters.")
    return text


def check_day(day: date) -> None:
    if day < settings.LAMPSITE_FIRST_DAY:
        raise EditError(f"{day} is before puzzle No. 1, on {settings.LAMPSITE_FIRST_DAY}.")
    if day <= clock.today():
        raise EditError(f"The board of {day} is published, so it cannot change.")
    if day.year > clock.today().year + MOST_YEARS_AHEAD:
        raise EditError(f"{day} is more than {MOST_YEARS_AHEAD} years away.")


def revision_of(daily: DailyBoard | None) -> int:
    return daily.revision if daily and daily.pk else EMPTY_DAY


def changes_since(seen: Seen, daily: DailyBoard | None) -> str:
    """Every change that the editor has not seen, the oldest first. Each made one revision."""
    if not (daily and daily.pk):
        return "Its board was taken off."
    count = daily.revision - max(seen.revision, UNTOUCHED)
    entries = list(history_of(daily)[: count if 0 < count < daily.revision else None])[::-1]
    changes = (f"Changed by {entry.user}: {entry.change_message}" for entry in entries)
    return " ".join(text if text[-1] in ".!?" else f"{text}." for text in changes)


@contextmanager
def locked() -> Iterator[None]:
    """One transaction under the schedule's lock, in which a lost race is an EditError."""
    try:
        with dailies.one_writer_at_a_time():
            yield
    except FrozenBoardError as error:  # Midnight came after the check.
        raise EditError(str(error)) from error
    except IntegrityError as error:
        raise EditError("Someone else just took that day or that board. Look again.") from error


@contextmanager
def _editing(*seen: Seen) -> Iterator[list[DailyBoard]]:
    """Take the schedule's lock, and give the days' rows if they are still in the future."""
    with locked():
        rows = []
        for game, day, _revision in seen:
            check_day(day)
            stored = DailyBoard.objects.of(game).filter(day=day).first()
            rows.append(stored or DailyBoard(game=game.slug, day=day))
        yield rows


def _check_unchanged(seen: Seen, daily: DailyBoard) -> None:
    if seen.revision != revision_of(daily):
        refusal = f"{daily} has changed since you opened it, so nothing was saved."
        raise OvertakenError(f"{refusal} {changes_since(seen, daily)}".strip())


def _is_repeat(editor: User, seen: Seen, daily: DailyBoard, message_ending: str) -> bool:
    """Whether this very change is the only one since the form was drawn: a double click."""
    if revision_of(daily) != max(seen.revision, UNTOUCHED) + 1:
        return False
    entry = history_of(daily).first()
    return bool(entry and entry.user == editor and entry.change_message.endswith(message_ending))


def _stored(daily: DailyBoard) -> DailyBoard:
    if daily.pk is None:
        raise EditError(f"{daily.day} has no board yet.")
    return daily


def _moved(daily: DailyBoard, *, onto: DailyBoard) -> DailyBoard:
    moved = copy(_stored(daily))
    moved.pk, moved.day, moved.revision = onto.pk, onto.day, onto.revision
    moved.untouched_revision = onto.untouched_revision
    if moved.review == Review.APPROVED:
        moved.review = Review.UNREVIEWED
    return moved


def _record(editor: User, daily: DailyBoard, message: str) -> None:
    daily.revision += 1
    daily.save()
    history.record(editor, [(daily, CHANGE, message)])

"""Putting many boards on the schedule at once: all of them, or none."""

from datetime import date, timedelta
from typing import NamedTuple

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.db import transaction

from puzzles.desk import editing, overview
from puzzles.desk.verdict import Verdict, weekday_warning
from puzzles.models import fingerprint_of

# The admin's history needs an account. This one cannot log in, and no form accepts its name.
COMMAND_LINE = "(command line)"


class Outcome(NamedTuple):
    accepted: bool
    report: str


def import_boards(
    verdicts: list[Verdict], *, start: date | None, author: str, dry_run: bool
) -> list[Outcome]:
    """Fill the days from `start` in turn or, without it, the next free day for each level."""
    outcomes = []
    numbers: dict[str, int] = {}
    with transaction.atomic():
        editor, _ = User.objects.get_or_create(
            username=COMMAND_LINE, defaults={"is_active": False, "password": make_password(None)}
        )
        for number, verdict in enumerate(verdicts, 1):
            first = numbers.setdefault(fingerprint_of(verdict.board), number)
            if first == number:
                day = start and start + timedelta(number - 1)
                outcomes.append(_place(editor, verdict, day, author))
            else:
                outcomes.append(Outcome(False, f"This board is a twin of board {first}."))
        if dry_run or not all(outcome.accepted for outcome in outcomes):
            transaction.set_rollback(True)
    return outcomes


def _place(editor: User, verdict: Verdict, day: date | None, author: str) -> Outcome:
    if verdict.problem or not verdict.level:
        return Outcome(False, verdict.problem)
    seen = overview.as_it_stands(day or overview.next_free_day(verdict.level))
    try:
        daily = editing.place(editor, seen, verdict, author=author, action="Imported a board")
    except editing.EditError as error:
        return Outcome(False, str(error))
    report = (
        f"One answer, level {daily.level}, for {daily.day:%A} {daily.day} (No. {daily.number})."
    )
    if seen.revision > editing.UNTOUCHED:
        report += " It replaces a board that an editor has worked on."
    if warning := weekday_warning(verdict.board, daily.level, daily.day):
        report += f" Warning: {warning}"
    return Outcome(True, report)

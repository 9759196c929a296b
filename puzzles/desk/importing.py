"""Putting many boards of one game on the schedule at once: all of them, or none."""

from datetime import date
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import transaction

from puzzles import schedule
from puzzles.desk import editing, history, overview
from puzzles.desk.verdict import Judged, soundness, warnings_for
from puzzles.models import fingerprint_of

COMMAND_LINE = "(command line)"


class Entry(NamedTuple):
    judged: Judged
    title: str
    author: str


class Outcome(NamedTuple):
    accepted: bool
    report: str


def import_boards(
    entries: list[Entry], *, start: date | None, every: int | None, dry_run: bool
) -> list[Outcome]:
    """Fill days from `start`, `every` apart. With neither, the next free day for each level."""
    outcomes = []
    numbers: dict[str, int] = {}
    with schedule.one_writer_at_a_time():
        editor = history.stand_in(COMMAND_LINE)
        if every and not start:
            game, _board, verdict = entries[0].judged
            start = overview.next_free_day(game, verdict.level)
        for number, entry in enumerate(entries, 1):
            fingerprint = fingerprint_of(entry.judged.game, entry.judged.board)
            if fingerprint and (first := numbers.setdefault(fingerprint, number)) != number:
                outcomes.append(Outcome(False, f"This board is a twin of board {first}."))
            else:
                day = start and _later(start, (number - 1) * (every or 1))
                outcomes.append(_place(editor, entry, day))
        if dry_run or not all(outcome.accepted for outcome in outcomes):
            transaction.set_rollback(True)
    return outcomes


def _later(day: date, days: int) -> date:
    return date.fromordinal(min(day.toordinal() + days, date.max.toordinal()))


def _place(editor: User, entry: Entry, day: date | None) -> Outcome:
    judged, title, author = entry
    game, board, verdict = judged
    seen = overview.as_it_stands(game, day or overview.next_free_day(game, verdict.level))
    try:
        daily = editing.place(
            editor, seen, judged, title=title, author=author, action="Imported a board"
        )
    except editing.EditError as error:
        return Outcome(False, str(error))
    report = [
        f"{soundness(judged)}, level {daily.level}, "
        f"for {daily.day:%A} {daily.day} (No. {daily.number})."
    ]
    if title:
        report.append(f"Title: “{title}”.")
    if seen.revision > editing.UNTOUCHED:
        report.append("It replaces a board that an editor has worked on.")
    report += (f"Warning: {text}" for text in warnings_for(game, board, daily.level, daily.day))
    return Outcome(True, " ".join(report))

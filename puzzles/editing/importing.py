"""Putting many boards of one game on the schedule at once: all of them, or none.

Players write to the database too, so everything is worked out before its lock is taken.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from puzzles.editing import changes, history, overview, placing
from puzzles.editing.changes import EditError
from puzzles.editing.verdict import Judged, soundness, warnings_for
from puzzles.game.interface import AnyGame
from puzzles.models import DailyBoard, ReplacedBoard, fingerprint_of


class Entry(NamedTuple):
    judged: Judged
    labels: dict[str, str]


class Outcome(NamedTuple):
    accepted: bool
    report: str


def import_boards(
    entries: Sequence[Entry], *, start: date | None, every: int | None, dry_run: bool
) -> list[Outcome]:
    """Fill days from `start`, `every` apart. With neither, the next free day for each level."""
    draft = _Draft(entries, start, every)
    if draft.is_sound and not dry_run:
        with changes.locked():
            if draft.revisions != _revisions(draft.game):
                draft = _Draft(entries, start, every)
            if draft.is_sound:
                editor = history.stand_in(history.COMMAND_LINE)
                placing.store(editor, list(draft.placings.values()))
    return [draft.outcome(number, entry.judged) for number, entry in enumerate(entries, 1)]


def _revisions(game: AnyGame) -> list[tuple[int, int]]:
    return list(DailyBoard.objects.of(game).values_list("pk", "revision"))


class _Draft:
    """A game's schedule in memory, as the entries would leave it. They count from 1."""

    def __init__(self, entries: Sequence[Entry], start: date | None, every: int | None) -> None:
        self.game = game = entries[0].judged.game
        self.revisions = _revisions(game)
        self.placings: dict[int, placing.Placing] = {}
        self._refusals: dict[int, str] = {}
        self._on = {daily.day: daily for daily in DailyBoard.objects.of(game)}
        self._edited = {day for day, daily in self._on.items() if daily.is_edited}
        self._days = {daily.fingerprint: day for day, daily in self._on.items()}
        self._numbers: dict[str, int] = {}
        self._earlier: defaultdict[str, list[ReplacedBoard]] = defaultdict(list)
        for old in ReplacedBoard.objects.filter(game=game.slug):
            self._earlier[old.twin_key].append(old)

        days = self._days_for(entries, start, every)
        for number, (entry, day) in enumerate(zip(entries, days, strict=True), 1):
            try:
                self.placings[number] = self._place(number, entry, day)
            except EditError as error:
                self._refusals[number] = str(error)
        self.is_sound = not self._refusals

    def outcome(self, number: int, judged: Judged) -> Outcome:
        if number in self._refusals:
            return Outcome(False, self._refusals[number])
        daily = self.placings[number].daily
        report = [
            f"{soundness(judged)}, level {daily.level}, "
            f"for {daily.day:%A} {daily.day} (No. {daily.number})."
        ]
        if daily.title:
            report.append(f"Title: “{daily.title}”.")
        if daily.licence:
            report.append(f"Licence: “{daily.licence}”.")
        if daily.day in self._edited:
            report.append("It replaces a board that an editor has worked on.")
        warnings = warnings_for(self.game, judged.board, daily.level, daily.day, within=self._on)
        return Outcome(True, " ".join([*report, *(f"Warning: {text}" for text in warnings)]))

    def _days_for(
        self, entries: Sequence[Entry], start: date | None, every: int | None
    ) -> Iterator[date]:
        free = overview.free_days(self.game, self._edited)
        levels = [entry.judged.verdict.level for entry in entries]
        if not (start or every):
            return (next(free[level]) for level in levels)
        first, last = (start or next(free[levels[0]])).toordinal(), date.max.toordinal()
        return (date.fromordinal(min(first + n * (every or 1), last)) for n in range(len(levels)))

    def _place(self, number: int, entry: Entry, day: date) -> placing.Placing:
        game, board, _verdict = entry.judged
        fingerprint = fingerprint_of(game, board)
        if fingerprint and (first := self._numbers.setdefault(fingerprint, number)) != number:
            raise EditError(f"This board is a twin of board {first}.")
        labels = changes.check_placeable(entry.judged, entry.labels)
        if not labels["licence"]:  # A file that names none takes none away.
            del labels["licence"]
        changes.check_day(day)
        if fingerprint and (taken := self._days.get(fingerprint, day)) != day:
            raise EditError(f"This board is a twin of {self._on[taken]}.")
        before = self._on.get(day) or DailyBoard(game=game.slug, day=day)
        earlier = self._earlier[fingerprint or game.notation.write(board)]
        planned = placing.plan(before, entry.judged, labels, "Imported a board", earlier)
        self._on[day] = planned.daily
        if old := planned.displaced:
            self._days.pop(old.fingerprint, None)
            self._earlier[old.twin_key].insert(0, old)
        return planned

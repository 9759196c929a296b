"""What is to be printed: the dailies of some days, or fresh boards for a class."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from itertools import cycle, islice
from typing import NamedTuple

from django.urls import reverse

from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.game.interface import AnyGame
from puzzles.game.registry import games
from puzzles.models import DailyBoard, DayNote
from puzzles.play.puzzle import Puzzle, Setting
from puzzles.schedule import practice
from puzzles.schedule.series import distinct_boards

MOST_DAYS = 366
MOST_FRESH_BOARDS = 200


class PrintError(ValueError):
    """Says why there is nothing to print."""


class Contents(NamedTuple):
    total: int
    puzzles: Iterable[Puzzle]  # Read or made as they are needed, once.
    notes: Mapping[date, str] = {}


def stored_between(start: date, end: date, game: AnyGame | None) -> list[DailyBoard]:
    """Day by day, with the games in the operator's order."""
    if end < start:
        raise PrintError(f"The last day, {end}, is before the first, {start}.")
    if (days := (end - start).days + 1) > MOST_DAYS:
        raise PrintError(f"That is {days:,} days. Print at most a year ({MOST_DAYS}) at a time.")
    slugs = [one.slug for one in ([game] if game else games())]
    dailies = DailyBoard.objects.filter(game__in=slugs, day__range=(start, end))
    if not dailies:
        raise PrintError(f"There is no board from {start} to {end}.")
    return sorted(dailies, key=lambda daily: (daily.day, slugs.index(daily.game)))


def cautions(
    dailies: Sequence[DailyBoard], start: date, end: date, game: AnyGame | None
) -> Iterator[str]:
    """What an editor should know before these go to the printer."""
    stored = {(daily.game, daily.day) for daily in dailies}
    days = [start + timedelta(offset) for offset in range((end - start).days + 1)]
    for one in [game] if game else games():
        if missing := [day for day in days if (one.slug, day) not in stored]:
            more = f" and {len(missing) - 1} more" if missing[1:] else ""
            yield f"Left out, with no board: {one.name} on {missing[0]}{more}."
    for daily in dailies:
        if daily.review == DailyBoard.Review.FLAGGED and not daily.is_published:
            yield f"Flagged: {daily}."


def of_dailies(dailies: Sequence[DailyBoard]) -> Contents:
    puzzles = (
        Puzzle.of_daily(one, Setting.DAILY, reverse("puzzles:day", args=[one.game, one.day]))
        for one in dailies
    )
    notes = DayNote.objects.filter(day__in={one.day for one in dailies}).exclude(text="")
    return Contents(len(dailies), puzzles, dict(notes.values_list("day", "text")))


def worksheet(
    game: AnyGame | None, level: Level, count: int, size: int | None = None, seed: str | None = None
) -> Contents:
    """With no game, those that suit a pencil take turns."""
    if not 1 <= count <= MOST_FRESH_BOARDS:
        raise PrintError(f"The count must be from 1 to {MOST_FRESH_BOARDS}, not {count}.")
    offered = [game] if game else [one for one in games() if one.display.prints] or games()
    if not (chosen := [one for one in offered if level in one.levels]):
        raise PrintError(f"The levels of {offered[0].name} are {', '.join(offered[0].levels)}.")
    return Contents(count, islice(_fresh(chosen, level, size, seed), count))


def _fresh(
    chosen: Sequence[AnyGame], level: Level, size: int | None, seed: str | None
) -> Iterator[Puzzle]:
    rng = random.Random(None if seed is None else seed.encode(errors="surrogateescape"))
    series = {
        game: distinct_boards(
            game, level, game.maker.daily_sizes[level] if size is None else size, rng
        )
        for game in chosen
    }
    for number, game in enumerate(cycle(chosen), 1):
        made = next(one for one in series[game] if not practice.is_daily(game, one.board))
        yield Puzzle(
            game,
            made.board,
            game.judge(made.board, Budget.for_command()).answer,
            level,
            Setting.PRACTICE,
            game.link_to(made.board),
            number=number,
            author=made.author,
            title=made.title or game.notation.title_of(made.board),
            licence=made.licence,
        )

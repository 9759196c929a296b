"""What the desk says about a board before it goes on a day."""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from lampsite.core import clock
from puzzles.engine.budget import Budget
from puzzles.game.interface import AnyGame
from puzzles.game.notation import LONGEST_SIDE
from puzzles.game.verdicts import Verdict
from puzzles.models import DailyBoard, PracticeBoard, ReplacedBoard
from puzzles.schedule import dailies
from puzzles.schedule.week import level_on

ONE_ANSWER = "One answer"


class Judged(NamedTuple):
    game: AnyGame
    board: Any
    verdict: Verdict[Any]


def judge(game: AnyGame, board: Any, budget: Budget | None = None) -> Judged:
    """By default, uses one request's work at most, as a player's hint must."""
    if max(game.maker.shape(board)) > LONGEST_SIDE:
        problem = f"Too large: the site plays boards up to {LONGEST_SIDE}×{LONGEST_SIDE}."
        return Judged(game, board, Verdict(problem=problem))
    return Judged(game, board, game.judge(board, budget or Budget.for_request()))


@lru_cache(maxsize=16)
def judge_stored(game: AnyGame, grid: str) -> Judged:
    """For a board that the site made or has accepted before: it gets the scheduler's budget."""
    return judge(game, game.notation.read(grid), Budget.for_command())


def soundness(judged: Judged) -> str:
    """A few words for a board with no problem."""
    par = judged.game.play.count_moves(judged.verdict.answer)
    return ONE_ANSWER if par is None else f"Par {par}"


def scheduled_twin(game: AnyGame, board: Any) -> DailyBoard | None:
    twin: DailyBoard | None = DailyBoard.twins_of(game, board).first()
    return twin


def unscheduled_twins(game: AnyGame, board: Any) -> list[str]:
    """The names of twins that do not stand in this board's way."""
    names = [str(twin) for twin in ReplacedBoard.twins_of(game, board)[:3]]
    if PracticeBoard.twins_of(game, board).exists():
        names.append("a practice board in stock, which this one would take out of stock")
    return names


def is_beyond_schedule(day: date) -> bool:
    return day > clock.today() + timedelta(dailies.DAYS_AHEAD)


def warnings_for(
    game: AnyGame,
    board: Any,
    level: str,
    day: date,
    *,
    leaving: date | None = None,
    within: Mapping[date, DailyBoard] | None = None,
) -> list[str]:
    """What an editor should know about this board on this day. None of it is a refusal.

    `within` stands in for the stored schedule.
    """
    warnings = []
    if is_beyond_schedule(day):
        warnings.append(f"{day.day} {day:%B %Y} is more than a year away. Is the year right?")
    usual = level_on(game, day)
    size = game.maker.daily_sizes[usual]
    if level != usual or game.maker.size_of(board) != size:
        warnings.append(
            f"This board does not suit a {day:%A}: it is {game.maker.describe_size(board)}, "
            f"level {level}, and players expect {game.maker.name_size(size)}, level {usual}."
        )
    if themes := game.maker.themes(board):
        days = [day + timedelta(n) for n in range(-game.maker.rest_days, game.maker.rest_days + 1)]
        if within is None:
            stored = DailyBoard.objects.of(game).filter(day__range=(days[0], days[-1]))
            within = {daily.day: daily for daily in stored}
        near = (within[one] for one in days if one in within and one not in (day, leaving))
        warnings.extend(
            f"“{min(shared)}” is also in {other}."
            for other in near
            if (shared := themes & _themes_in(game, other.grid))
        )
    return warnings


@lru_cache(maxsize=1024)
def _themes_in(game: AnyGame, grid: str) -> frozenset[str]:
    return game.maker.themes(game.notation.read(grid))

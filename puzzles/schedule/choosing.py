"""Chooses a day's board among fresh ones: in season, and of the effort that its weekday wants."""

import random
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Any

from puzzles.engine.board import GenerationError, Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.game.interface import AnyGame
from puzzles.game.maker import Efforts
from puzzles.game.verdicts import Verdict
from puzzles.schedule import variety
from puzzles.schedule.week import level_on

_MOST_CANDIDATES = 30
_WORK_FOR_A_SEASON = 100_000


def choose_board(
    game: AnyGame, day: date, resting: Sequence[frozenset[str]], level: Level | None = None
) -> tuple[Labelled[Any], Verdict[Any]]:
    """`resting` has the themes of the dailies nearby, the furthest first."""
    maker, level = game.maker, level or level_on(game, day)
    efforts = maker.efforts.get(level, Efforts(0))
    least, most = efforts.wanted_on(day)
    misses = []
    for tries in range(_MOST_CANDIDATES):
        made = _generate(game, day, level, resting, is_seasonal=tries < _MOST_CANDIDATES // 3)
        verdict = game.judge(made.board, Budget.for_command())
        effort, suits = verdict.figures.get("effort", least), maker.suits_daily(made.board, day)
        # A subject in season has few boards to choose from, so it need only not be flat.
        is_timely = maker.themes(made.board) & maker.in_season(day) and effort >= efforts.flattest
        if suits and (is_timely or least <= effort <= most):
            return made, verdict
        misses.append(((not suits, effort < efforts.flattest, abs(effort - least)), made, verdict))
    _miss, made, verdict = min(misses, key=lambda miss: miss[0])
    return made, verdict


def _generate(
    game: AnyGame, day: date, level: Level, resting: Sequence[frozenset[str]], *, is_seasonal: bool
) -> Labelled[Any]:
    # An unseeded Random takes its state from the system, afresh for each board.
    maker, size, rng = game.maker, game.maker.daily_sizes[level], random.Random()
    if is_seasonal and (wanted := maker.in_season(day).difference(*resting)):
        with suppress(GenerationError):
            others = maker.all_themes() - wanted
            return maker.generate(level, size, rng, Budget(_WORK_FOR_A_SEASON), others)
    return variety.generate(game, level, size, rng, resting, never=maker.out_of_season(day))

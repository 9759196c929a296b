"""The stock of practice boards: a few of every level, size and drill, none of them a daily."""

import random
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from django.db import DatabaseError, IntegrityError, transaction

from puzzles.engine.board import GenerationError
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.levels import Level
from puzzles.game.drills import drill_in
from puzzles.game.interface import AnyGame
from puzzles.game.logic_game import AnyLogicGame, LogicGame
from puzzles.game.registry import games
from puzzles.models import DailyBoard, PracticeBoard

STOCK_OF_EACH_KIND = 10
_MOST_DRAWS = 50


class Kind(NamedTuple):
    game: AnyGame
    level: Level
    size: int
    rule: str = ""  # For a drill.

    def __str__(self) -> str:
        return f"{self.game} {self.level} {self.size} {self.rule}".strip()

    @property
    def columns(self) -> dict[str, str | int]:
        return self._asdict() | {"game": self.game.slug, "level": self.level.value}


def kinds_of(game: AnyGame) -> list[Kind]:
    kinds = [Kind(game, level, size) for level in game.levels for size in game.maker.sizes(level)]
    if isinstance(game, LogicGame):
        kinds += [drill_kind(game, rule) for rule in game.wording.titles]
    return kinds


def drill_kind(game: AnyLogicGame, rule: str) -> Kind:
    level = game.solver.rules_type.level_to_practise(rule)
    return Kind(game, level, game.maker.daily_sizes[level], rule)


def short_kinds() -> list[Kind]:
    """The kinds that are short of boards: the emptiest first, and of those the smallest."""
    rows = Counter(PracticeBoard.objects.values_list("game", "level", "size", "rule"))
    kinds = (kind for game in games() for kind in kinds_of(game))
    held = {kind: rows[kind.game.slug, kind.level.value, kind.size, kind.rule] for kind in kinds}
    short = [kind for kind, count in held.items() if count < STOCK_OF_EACH_KIND]
    return sorted(short, key=lambda kind: (held[kind], kind.size))


def add_to_stock(kind: Kind) -> bool:
    """Try to stock one more board; False if the search failed or found a twin."""
    if (board := make(kind, Budget.for_command())) is not None:
        with suppress(IntegrityError), transaction.atomic():
            PracticeBoard.objects.create(grid=kind.game.notation.write(board), **kind.columns)
            return True
    return False


def take_from_stock(kind: Kind) -> Any | None:
    for stocked in PracticeBoard.objects.filter(**kind.columns).order_by("pk"):
        # Whoever deletes the row has the board, so no two players are given the same one.
        try:
            taken, _ = PracticeBoard.objects.filter(pk=stocked.pk).delete()
        except DatabaseError:  # Busy, full or read-only. A board can still be made on the spot.
            return None
        if taken and not is_daily(kind.game, stocked.board):
            return stocked.board
    return None


def make(kind: Kind, budget: Budget) -> Any | None:
    """A new board, if the budget finds one that is no daily."""
    try:
        return draw(kind.game, partial(deal, kind, random.Random(), budget))
    except (GenerationError, OutOfBudget):
        return None


def deal(kind: Kind, rng: random.Random, budget: Budget) -> Any:
    game, level, size, rule = kind
    if not (rule and isinstance(game, LogicGame)):
        return game.maker.generate(level, size, rng, budget, frozenset()).board
    while not drill_in(game, board := game.maker.for_drill(rule, level, rng, budget), rule, budget):
        pass
    return board


def draw(game: AnyGame, deal: Callable[[], Any]) -> Any | None:
    """The first board dealt that is no daily, if one turns up."""
    boards = (deal() for _ in range(_MOST_DRAWS))
    return next((board for board in boards if not is_daily(game, board)), None)


def is_daily(game: AnyGame, board: Any) -> bool:
    """Whether it or a twin is scheduled. A game whose boards come back keeps only those to come."""
    if not game.maker.allows_twins:
        return DailyBoard.twins_of(game, board).exists()
    # These rows have no fingerprints, but twins share their figures, which leaves few to read.
    figures = game.judge(board, Budget.for_request()).figures
    alike = {f"figures__{name}": figure for name, figure in figures.items()}
    grids = DailyBoard.objects.of(game).future().filter(**alike).values_list("grid", flat=True)
    return game.notation.canonical(board) in (
        game.notation.canonical(game.notation.read(grid)) for grid in grids
    )

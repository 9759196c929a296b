"""How a game's boards are made, and what the schedule needs to know of them."""

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from datetime import date
from math import inf
from typing import Generic, NamedTuple

from puzzles.engine.board import Board, GenerationError, Labelled
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.grids import Grid
from puzzles.engine.levels import Level, level_for


class Efforts(NamedTuple):
    """What makes the week climb within a level. Each is a percentile of its generated boards."""

    flattest: float  # The 15th. No daily is below it.
    first_day_at_most: float = inf  # The 75th.
    second_day_at_least: float = 0  # The 40th.

    def wanted_on(self, day: date) -> tuple[float, float]:
        if day.weekday() % 2:
            return max(self.flattest, self.second_day_at_least), inf
        return self.flattest, self.first_day_at_most


class Maker(ABC, Generic[Board]):
    daily_sizes: Mapping[Level, int]
    other_sizes: Sequence[int] = ()  # If practice has a choice, all that it offers.
    rest_days = 0  # How long a daily's themes stay away.
    allows_twins = False
    efforts: Mapping[Level, Efforts] = {}  # For a logic game.

    @abstractmethod
    def make(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[Board]:
        """A board of exactly this level, with none of the themes to `avoid`."""

    def generate(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[Board]:
        """Or GenerationError. The same state of `rng` gives the same board."""
        if level not in self.daily_sizes:
            raise GenerationError(f"The level must be one of {', '.join(self.daily_sizes)}.")
        if size not in (sizes := self.sizes(level)):
            raise GenerationError(
                f"The size must be from {sizes[0]} to {sizes[-1]}, not {size}."
                if len(sizes) > 1
                else f"At level {level} there is one size: {self.name_size(sizes[0])}."
            )
        try:
            return self.make(Level(level), size, rng, budget, avoid)
        except OutOfBudget:
            kind = f"{level} {self.name_size(size)}"
            raise GenerationError(f"No {kind} board was found within the work budget.") from None

    def for_drill(self, rule: str, level: Level, rng: random.Random, budget: Budget) -> Board:
        """A board that may need this rule. `level` is that of the rule's row in the table."""
        return self.generate(level, self.daily_sizes[level], rng, budget, frozenset()).board

    def level_for(self, day: date) -> Level:
        return level_for(day)

    def fixed_daily(self, day: date) -> Board | None:
        """The board of a published day that has none stored, if its date settles that."""
        return None

    def themes(self, board: Board) -> frozenset[str]:
        """What players would notice coming back too soon, such as a word."""
        return frozenset()

    def in_season(self, day: date) -> frozenset[str]:
        """The themes to try first on this day."""
        return frozenset()

    def all_themes(self) -> frozenset[str]:
        """Needed with `in_season`: its themes are tried by avoiding all the others."""
        return frozenset()

    def out_of_season(self, day: date) -> frozenset[str]:
        """The themes that are never scheduled on this day."""
        return frozenset()

    def suits_daily(self, board: Board, day: date) -> bool:
        """For a game that asks more of a daily than of a practice board."""
        return True

    def sizes(self, level: Level) -> Sequence[int]:
        return self.other_sizes or [self.daily_sizes[level]]

    def shape(self, board: Board) -> tuple[int, int]:
        """Rows and columns. A game whose board is no Grid says so itself."""
        assert isinstance(board, Grid)
        return board.height, board.width

    def size_of(self, board: Board) -> int | None:
        """The size that `generate` would be asked for, if any gives this shape."""
        rows, columns = self.shape(board)
        return rows if rows == columns else None

    def name_size(self, size: int) -> str:
        return f"{size}×{size}"

    def describe_size(self, board: Board) -> str:
        size = self.size_of(board)
        return self.name_size(size) if size else "{1}×{0}".format(*self.shape(board))

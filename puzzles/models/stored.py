"""What every stored board has: its game, its line, its level and a fingerprint that twins share."""

import hashlib
from typing import Any

from django.db import models

from puzzles.engine.levels import Level
from puzzles.game.interface import AnyGame
from puzzles.game.registry import game_named


def fingerprint_of(game: AnyGame, board: Any) -> str | None:
    """None for a game that allows twins: the database takes no two nulls for equal."""
    if game.maker.allows_twins:
        return None
    return hashlib.sha256(game.notation.canonical(board).encode()).hexdigest()


def full_licence(game: AnyGame, board: Any, stored: str) -> str:
    """All that licences ask to be shown with a board: its game's words, and those it came with."""
    built_in = game.notation.credit_for(board)
    return stored if built_in in stored else f"{built_in}. {stored}" if stored else built_in


class OfAGame(models.Model):
    game = models.CharField(max_length=20, editable=False)

    class Meta:
        abstract = True

    def get_game(self) -> AnyGame:
        """The game that `game` names."""
        return game_named(self.game)


class StoredBoard(OfAGame):
    grid = models.TextField(editable=False, help_text="The board, as its game writes it.")
    fingerprint = models.CharField(max_length=64, null=True, editable=False)  # noqa: DJ001
    level = models.CharField(
        max_length=8, choices=[(level.value, level.title()) for level in Level], editable=False
    )

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        # A daily that repeats an old one, for want of any other, was stored with none.
        if self._state.adding or self.fingerprint:
            self.fingerprint = fingerprint_of(self.get_game(), self.board)
        super().save(**options)

    @property
    def board(self) -> Any:
        return self.get_game().notation.read(self.grid)

    @property
    def twin_key(self) -> str:
        """What it shares with its twins or, in a game that allows those, with its copies."""
        return self.fingerprint or self.grid

    def holds(self, board: Any) -> bool:
        """Whether this is that board, which as text may have lost the title in its code."""
        if self.grid == self.get_game().notation.write(board):
            return True
        return (
            bool(self.grid) and self.board == board and not self.get_game().notation.title_of(board)
        )

    @classmethod
    def twins_of(cls, game: AnyGame, board: Any) -> "models.QuerySet[Any]":
        rows, fingerprint = cls._default_manager, fingerprint_of(game, board)
        return rows.filter(game=game.slug, fingerprint=fingerprint) if fingerprint else rows.none()


class LabelledBoard(StoredBoard):
    """A board with the words that players see beside it."""

    title = models.CharField(max_length=80, blank=True)
    author = models.CharField(max_length=80, blank=True)
    licence = models.TextField(blank=True, help_text="The credit that its licence asks for.")

    class Meta:
        abstract = True

    @property
    def full_title(self) -> str:
        return self.title or self.get_game().notation.title_of(self.board)

    @property
    def full_licence(self) -> str:
        return full_licence(self.get_game(), self.board, self.licence)

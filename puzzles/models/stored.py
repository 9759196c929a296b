"""What every stored board has: its game, its line, its level and a fingerprint that twins share."""

import hashlib
from typing import Any

from django.db import models

from puzzles.game import AnyGame
from puzzles.registry import game_named
from puzzles.toolkit.levels import Level


def fingerprint_of(game: AnyGame, board: Any) -> str | None:
    """None for a game that allows twins: the database takes no two nulls for equal."""
    if game.allows_twins:
        return None
    return hashlib.sha256(game.canonical(board).encode()).hexdigest()


class OfAGame(models.Model):
    game = models.CharField(max_length=20, editable=False)

    class Meta:
        abstract = True

    @property
    def rules(self) -> AnyGame:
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
        self.fingerprint = fingerprint_of(self.rules, self.board)
        super().save(**options)

    @property
    def board(self) -> Any:
        return self.rules.read(self.grid)

    @property
    def built_in_title(self) -> str:
        return self.rules.title_of(self.board)

    @classmethod
    def twins_of(cls, game: AnyGame, board: Any) -> "models.QuerySet[Any]":
        rows, fingerprint = cls._default_manager, fingerprint_of(game, board)
        return rows.filter(game=game.slug, fingerprint=fingerprint) if fingerprint else rows.none()

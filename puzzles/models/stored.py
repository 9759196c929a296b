"""What every stored board has: its squares, its level and a fingerprint that its twins share."""

import hashlib
from typing import Any

from django.db import models

from puzzles.games.lamps.engine.board import Board
from puzzles.toolkit.levels import Level


def fingerprint_of(board: Board) -> str:
    return hashlib.sha256(board.canonical().encode()).hexdigest()


class StoredBoard(models.Model):
    grid = models.TextField(editable=False, help_text="Rows, with slashes between them.")
    fingerprint = models.CharField(max_length=64, unique=True, editable=False)
    level = models.CharField(
        max_length=8, choices=[(level.value, level.title()) for level in Level], editable=False
    )

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        self.fingerprint = fingerprint_of(self.board)
        super().save(**options)

    @property
    def board(self) -> Board:
        return Board.from_line(self.grid)

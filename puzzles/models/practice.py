from django.db import models

from puzzles.models.stored import StoredBoard


class PracticeBoard(StoredBoard):
    """A board in stock. It leaves the table when a player takes it: its link holds it whole."""

    size = models.PositiveSmallIntegerField()

    class Meta:
        indexes = [models.Index(fields=["level", "size"], name="practice_kind")]

    def __str__(self) -> str:
        return f"{self.level} {self.size}×{self.size}"

from django.db import models

from puzzles.models.stored import StoredBoard


class PracticeBoard(StoredBoard):
    """A board in stock. It leaves the table when a player takes it: its link holds it whole."""

    size = models.PositiveSmallIntegerField()
    rule = models.CharField(
        max_length=20, blank=True, default="", help_text="If it is for a drill."
    )

    class Meta:
        indexes = [models.Index(fields=["game", "level", "size"], name="practice_kind")]
        constraints = [
            models.UniqueConstraint(fields=["game", "fingerprint"], name="no_practice_twins")
        ]

    def __str__(self) -> str:
        return f"{self.game}, {self.level}, size {self.size}"

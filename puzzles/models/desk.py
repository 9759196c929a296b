"""What the editors' desk keeps beside the schedule."""

from django.db import models
from django.utils import timezone

from puzzles.games.lamps.engine.board import Board


class ReplacedBoard(models.Model):
    """A board that an editor took off a day, kept so that it can be put back."""

    day = models.DateField(db_index=True)
    grid = models.TextField()
    fingerprint = models.CharField(max_length=64, db_index=True)
    level = models.CharField(max_length=8)
    author = models.CharField(max_length=80, blank=True)
    replaced_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"the board taken off {self.day}"

    @property
    def board(self) -> Board:
        return Board.from_line(self.grid)


class CandidateSearch(models.Model):
    """An editor's request for fresh boards. The worker reports its progress here."""

    day = models.DateField(unique=True)
    grids = models.JSONField(default=list)
    last_news_at = models.DateTimeField(default=timezone.now)
    problem = models.TextField(blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Candidates for {self.day}"

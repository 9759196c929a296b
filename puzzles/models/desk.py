"""What the editors' desk keeps beside the schedule."""

from django.db import models
from django.utils import timezone

from puzzles.models.stored import LabelledBoard, OfAGame


class ReplacedBoard(LabelledBoard):
    """A board that an editor took off a day, kept so that it can be put back."""

    day = models.DateField(db_index=True)
    note = models.TextField(blank=True, help_text="Its flag’s note, if it was flagged.")
    replaced_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"the board taken off {self.day}"


class CandidateSearch(OfAGame):
    """An editor's request for fresh boards. The worker reports its progress here."""

    day = models.DateField()
    level = models.CharField(max_length=8, blank=True, help_text="If it is not the day’s own.")
    grids = models.JSONField(default=list)
    last_news_at = models.DateTimeField(default=timezone.now)
    problem = models.TextField(blank=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["game", "day"], name="one_search_a_day")]

    def __str__(self) -> str:
        return f"Candidates for {self.day}"

from django.db import models


class Tally(models.Model):
    """How often a page was viewed, or an event happened, on one day. Nothing says by whom."""

    day = models.DateField()
    name = models.CharField(max_length=200, help_text="An event’s name, or a page’s path.")
    count = models.PositiveBigIntegerField()

    class Meta:
        verbose_name_plural = "tallies"
        default_permissions = ["view"]
        constraints = [models.UniqueConstraint(fields=["day", "name"], name="one_tally_a_day")]

    def __str__(self) -> str:
        return f"{self.day} {self.name}: {self.count}"

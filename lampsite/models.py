from django.db import models


class TimeZoneInUse(models.Model):
    """One row: the zone that the site last ran in. lampsite/operations/zones.py keeps it."""

    name = models.CharField(max_length=64)
    day_reached = models.DateField(help_text="The latest day that began in any earlier zone.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name

"""What an editor says to players about a day's set."""

from datetime import date, datetime
from typing import Any

from django.core.cache import cache
from django.db import models

LONGEST_NOTE = 400
_LAST_EDIT = "notes:last-edit"
_SECONDS_UNTIL_SEEN = 30


class DayNote(models.Model):
    """Plain text. Unlike a board, it can be corrected once its day is published."""

    day = models.DateField(unique=True)
    text = models.TextField(blank=True, max_length=LONGEST_NOTE)
    edited_at = models.DateTimeField(auto_now=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"The note of {self.day}"

    def save(self, **options: Any) -> None:
        super().save(**options)
        cache.delete(_LAST_EDIT)


def note_for(day: date) -> str:
    """Of any day, so a public page must first know that the day is published."""
    return DayNote.objects.filter(day=day).values_list("text", flat=True).first() or ""


def last_note_edit() -> datetime | None:
    """As this process last heard, so that a kept page costs no query."""
    edits = DayNote.objects.order_by("-edited_at").values_list("edited_at", flat=True)
    return cache.get_or_set(_LAST_EDIT, edits.first, _SECONDS_UNTIL_SEEN)

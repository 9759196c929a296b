"""Writing a day's note for players."""

from datetime import date

from django.conf import settings
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import User

from puzzles.editing import changes, labels
from puzzles.models import DayNote, note_for
from puzzles.models.notes import LONGEST_NOTE


def write_note(editor: User, day: date, text: str, *, seen: str) -> None:
    """`seen` is the note that the editor's form began with. An empty text takes the note away."""
    text = _tidied(text)
    if day < settings.LAMPSITE_FIRST_DAY:
        raise changes.EditError(f"{day} is before puzzle No. 1.")
    if len(text) > LONGEST_NOTE:
        raise changes.EditError(f"A note has at most {LONGEST_NOTE} characters, not {len(text)}.")
    if not labels.is_plain("".join(text.split())):
        raise changes.EditError("A note cannot hold control characters.")
    with changes.locked():
        if (stored := note_for(day)) == text:
            return
        if stored != _tidied(seen):
            raise changes.OvertakenError(
                f"Someone has changed the note to “{stored}”. Save again to replace it with yours."
            )
        note, _ = DayNote.objects.update_or_create(day=day, defaults={"text": text})
        LogEntry.objects.log_actions(editor.pk, [note], CHANGE, text)


def _tidied(text: str) -> str:
    return "\n".join(" ".join(line.split()) for line in text.strip().splitlines())

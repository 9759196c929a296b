"""A published day's set, as a page and as data."""

from functools import partial

from lampsite.core.pages import same_all_day
from puzzles.models.notes import last_note_edit

# For pages with an editor's note, which may be written or corrected during the day.
same_until_noted = partial(same_all_day, version=last_note_edit)

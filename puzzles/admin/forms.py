"""The fields that editors fill in."""

import json
import random
from contextlib import suppress
from datetime import date
from typing import Any

from django import forms

from lampsite.core import language
from puzzles.editing import changes, labels
from puzzles.engine.board import BoardError, GenerationError, Labelled
from puzzles.engine.formats import split_lines
from puzzles.files import games_that_read, read_brought
from puzzles.game.interface import AnyGame
from puzzles.game.notation import LONGEST_SIDE
from puzzles.game.registry import games
from puzzles.game.subject_maker import SubjectMaker

MOST_BYTES = 1_000_000
MOST_IMAGE_BYTES = 5_000_000
IMAGE_TOO_LARGE = f"An image may be up to {MOST_IMAGE_BYTES // 1_000_000} MB."
MOST_BOARDS = 400
_TOO_MUCH = "Bring a larger collection in with `lampsite import_boards`."


class DayField(forms.DateField):
    """A day that can still be edited. Only ISO dates, since 01/02 could be either month."""

    input_formats = ["%Y-%m-%d"]
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")

    def validate(self, value: date | None) -> None:
        super().validate(value)
        try:
            if value:
                changes.check_day(value)
        except changes.EditError as error:
            raise forms.ValidationError(str(error)) from error


class OpenedField(forms.Field):
    """Texts by name, which the page wrote as JSON."""

    widget = forms.HiddenInput

    def to_python(self, value: str | None) -> dict[str, str]:
        try:
            return {name: str(text) for name, text in json.loads(value or "{}").items()}
        except (ValueError, AttributeError, RecursionError) as error:
            raise forms.ValidationError("The form is damaged. Open it again.") from error


class OwnBoardForm(forms.Form):
    """Cleans to the `boards` of the file, or else of the text, and to the one that is `found`.

    A `subject` or an `image` is turned into boards, which then go on as text, as a file's do.
    What is `drawn` stands in for the chosen board, and leaves the text as it was brought.
    """

    text = forms.CharField(
        label="Paste a board",
        required=False,
        strip=False,  # Tabs at either end are a spreadsheet's empty squares.
        widget=forms.Textarea({"rows": 7, "cols": 30, "spellcheck": "false", "wrap": "off"}),
    )
    file = forms.FileField(label="Upload a file", required=False)
    subject = forms.CharField(
        label="Search the subjects",
        max_length=labels.LONGEST_LABEL,
        required=False,
        widget=forms.SearchInput({"list": "subjects"}),
    )
    image = forms.FileField(
        label="Trace a PNG or JPEG",
        required=False,
        widget=forms.FileInput(
            {
                "accept": "image/png,image/jpeg",
                "data-most-bytes": MOST_IMAGE_BYTES,
                "data-too-large": IMAGE_TOO_LARGE,
            }
        ),
    )
    drawn = forms.CharField(required=False, widget=forms.HiddenInput)
    which = forms.IntegerField(min_value=1, required=False)
    day = DayField(required=False)
    title = forms.CharField(max_length=labels.LONGEST_LABEL, required=False)
    author = forms.CharField(
        label="Author’s credit", max_length=labels.LONGEST_LABEL, required=False
    )
    licence = forms.CharField(max_length=labels.LONGEST_LICENCE, required=False)
    # What Edit filled the form with, so that only what this editor changed is saved.
    opened = OpenedField(label="What was opened", required=False)

    def __init__(self, game: AnyGame, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.game = game
        self.maker = game.maker if isinstance(game.maker, SubjectMaker) else None
        self.uploaded = ""  # A browser cannot be handed its file back, so it goes on as text.
        self.takers: list[AnyGame] = []  # Other games that read what this one cannot.

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        cleaned |= {"boards": [], "found": None}
        try:
            self._read_what_was_brought()
        except (BoardError, GenerationError) as error:
            upload = cleaned.get("image") or cleaned.get("file")
            if not cleaned.get("drawn"):
                self.add_error(None, f"{upload.name}: {error}" if upload else str(error))
        if drawn := cleaned.get("drawn"):
            brought, cleaned["found"] = cleaned["found"] or Labelled(None), None
            try:
                cleaned["found"] = brought._replace(board=self._read(drawn)[0].board)
            except BoardError as error:
                self.add_error(None, str(error))
        return cleaned

    def opened_board(self) -> Any:
        """The board that Edit began with, while the form is still for that day."""
        opened = self.cleaned_data.get("opened") or {}
        if opened.get("day") == str(self.cleaned_data.get("day")):
            with suppress(BoardError):
                return self.game.formats.read(opened.get("text", ""), LONGEST_SIDE)[0].board
        return None

    def subjects(self) -> list[str]:
        with language.for_players():
            subjects = self.maker.subjects().values() if self.maker else ()
            return sorted(subject.names[0] for subject in subjects)

    def _candidates(self) -> str:
        """The boards for the image or the subject, as text."""
        image, words = self.cleaned_data.get("image"), self.cleaned_data.get("subject")
        if not (self.maker and (image or words)):
            return ""
        if not image:
            with language.for_players():
                return self.game.formats.write(self.maker.offer(str(words), random.Random()))
        if image.size > MOST_IMAGE_BYTES:
            raise BoardError(IMAGE_TOO_LARGE)
        return self.game.formats.write(list(map(Labelled, self.maker.trace(image.read()))))

    def _read_what_was_brought(self) -> None:
        cleaned, made = self.cleaned_data, self._candidates()
        upload = cleaned.get("file")
        data = made or (upload.read(MOST_BYTES + 1) if upload else cleaned.get("text", ""))
        if not (upload or data.strip()):
            return
        boards = self._read(data)
        which = min(cleaned.get("which") or 1, len(boards))
        cleaned |= {"boards": boards, "which": which, "found": boards[which - 1]}
        if made or upload:
            self.uploaded = "\n".join(line.typed for line in split_lines(data))

    def _read(self, data: str | bytes) -> list[Labelled[Any]]:
        if len(data) > MOST_BYTES:
            raise BoardError(f"The desk reads up to {MOST_BYTES // 1_000_000} MB. {_TOO_MUCH}")
        try:
            boards = read_brought(self.game, data, LONGEST_SIDE)
        except BoardError as error:
            others = (game for game in games() if game is not self.game)
            self.takers = list(games_that_read(data, others, LONGEST_SIDE))
            if names := " or ".join(str(taker.name) for taker in self.takers):
                advice = f"If it is a board of {names}, choose that above."
                raise BoardError(f"{error} ({advice})") from error
            raise
        if len(boards) > MOST_BOARDS:
            raise BoardError(f"The desk reads up to {MOST_BOARDS} boards at once. {_TOO_MUCH}")
        return boards

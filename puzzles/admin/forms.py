"""The fields that editors fill in."""

from datetime import date
from typing import Any

from django import forms

from puzzles.desk import editing
from puzzles.desk.verdict import LONGEST_SIDE
from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.formats import read_boards
from puzzles.toolkit.errors import BoardError

MOST_BYTES = 1_000_000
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
                editing.check_day(value)
        except editing.EditError as error:
            raise forms.ValidationError(str(error)) from error


class OwnBoardForm(forms.Form):
    """Cleans to `boards`, read from the file if there is one and otherwise from the text."""

    text = forms.CharField(
        label="Paste a board",
        required=False,
        strip=False,  # Tabs at either end are a spreadsheet's white squares.
        widget=forms.Textarea({"rows": 7, "cols": 30, "spellcheck": "false", "wrap": "off"}),
    )
    file = forms.FileField(label="Upload a file", required=False)
    which = forms.IntegerField(min_value=1, required=False)
    day = DayField(required=False)
    author = forms.CharField(
        label="Author’s credit", max_length=editing.LONGEST_CREDIT, required=False
    )

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        upload = cleaned.get("file")
        data = upload.read(MOST_BYTES + 1) if upload else cleaned.get("text", "")
        cleaned["boards"] = []
        try:
            if upload or data.strip():
                cleaned["boards"] = _read(data)
        except BoardError as error:
            raise forms.ValidationError(
                f"{upload.name}: {error}" if upload else str(error)
            ) from error
        return cleaned


def _read(data: str | bytes) -> list[Board]:
    if len(data) > MOST_BYTES:
        raise BoardError(f"The desk reads up to {MOST_BYTES // 1_000_000} MB. {_TOO_MUCH}")
    boards = read_boards(data, max_side=LONGEST_SIDE)
    if len(boards) > MOST_BOARDS:
        raise BoardError(f"The desk reads up to {MOST_BOARDS} boards at once. {_TOO_MUCH}")
    return boards

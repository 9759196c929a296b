"""The public forms: choosing a practice board, bringing one's own, and going to a day."""

from typing import Any

from django import forms

from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.formats import read_boards
from puzzles.games.lamps.engine.generator import SIZES
from puzzles.play import links
from puzzles.toolkit.errors import BoardError
from puzzles.toolkit.levels import PLAYABLE_LEVELS, Level


class PracticeForm(forms.Form):
    level = forms.TypedChoiceField(
        choices=[(level.value, level.title()) for level in PLAYABLE_LEVELS],
        coerce=Level,
        error_messages=dict.fromkeys(
            ("required", "invalid_choice"), f"Choose a level: {', '.join(PLAYABLE_LEVELS)}."
        ),
    )
    size = forms.TypedChoiceField(
        choices=[(size, f"{size}×{size}") for size in SIZES],
        coerce=int,
        error_messages=dict.fromkeys(
            ("required", "invalid_choice"), f"Choose a size from {SIZES[0]} to {SIZES[-1]}."
        ),
    )


class OwnBoardForm(forms.Form):
    """One board with one answer, pasted or uploaded in any format that the reader knows."""

    # Not stripped: a spreadsheet's first and last squares may be empty cells between tabs.
    text = forms.CharField(required=False, strip=False)
    file = forms.FileField(required=False)

    def clean(self) -> dict[str, Any] | None:
        if not self.errors:
            self.cleaned_data["board"] = self._read_board()
        return self.cleaned_data

    def _read_board(self) -> Board:
        text, file = self.cleaned_data["text"], self.cleaned_data["file"]
        if file and text.strip():
            raise forms.ValidationError("Paste a board or choose a file, but not both.")
        try:
            boards = read_boards(file.read() if file else text, max_side=links.LONGEST_SIDE)
        except BoardError as error:
            raise forms.ValidationError(str(error)) from error
        if len(boards) > 1:
            raise forms.ValidationError(f"That is {len(boards)} boards. Bring one at a time.")
        if problem := links.check(boards[0]).problem:
            raise forms.ValidationError(problem)
        return boards[0]


class DayForm(forms.Form):
    day = forms.DateField(input_formats=["%Y-%m-%d"])

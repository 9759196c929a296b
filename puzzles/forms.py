"""The public forms: choosing a practice board, bringing one's own, and going to a day."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from django.urls import reverse
from django.utils.datastructures import MultiValueDict
from django.utils.html import escape
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from puzzles.engine.board import BoardError
from puzzles.engine.levels import Level
from puzzles.files import games_that_read, read_brought
from puzzles.game.interface import AnyGame
from puzzles.game.notation import LONGEST_SIDE
from puzzles.game.registry import games
from puzzles.schedule.practice import Kind

_ONE_BOARD = 4096  # Anyone can post, so nothing longer is read again by each other game.


class PracticeForm(forms.Form):
    """With no size, the level's daily one."""

    level = forms.CharField(required=False)
    size = forms.CharField(required=False)

    def __init__(self, game: AnyGame, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.game = game

    def clean(self) -> dict[str, Any]:
        game, level, size = self.game, self.cleaned_data.get("level"), self.cleaned_data.get("size")
        if level not in game.levels:
            sentence = _("Choose a level: %(levels)s.")
            raise forms.ValidationError(sentence % {"levels": ", ".join(game.levels)})
        level = Level(str(level))
        sizes = {str(size): size for size in game.maker.sizes(level)}
        if size and size not in sizes:
            raise forms.ValidationError(
                _("Choose a size from %(least)s to %(most)s for this level.")
                % {"least": min(sizes.values()), "most": max(sizes.values())}
            )
        return {"kind": Kind(game, level, sizes[size] if size else game.maker.daily_sizes[level])}


class OwnBoardForm(forms.Form):
    """One board, pasted or uploaded in any format that its game reads."""

    # Not stripped: a spreadsheet's first and last squares may be empty cells between tabs.
    text = forms.CharField(required=False, strip=False)
    file = forms.FileField(required=False)

    def __init__(
        self, game: AnyGame, data: QueryDict, files: "MultiValueDict[str, UploadedFile[bytes]]"
    ) -> None:
        super().__init__(data, files)
        self.game = game

    def clean(self) -> dict[str, Any] | None:
        if not self.errors:
            self.cleaned_data["board"] = self._read_board()
        return self.cleaned_data

    def _read_board(self) -> Any:
        text, file = self.cleaned_data["text"], self.cleaned_data["file"]
        if file and text.strip():
            raise forms.ValidationError(_("Paste a board or choose a file, but not both."))
        data = file.read() if file else text
        try:
            found = read_brought(self.game, data, LONGEST_SIDE)
        except BoardError as error:
            raise forms.ValidationError([error.worded(_), *self._directions(data)]) from error
        if len(found) > 1:
            sentence = _("That is %(count)s boards. Bring one at a time.")
            raise forms.ValidationError(sentence % {"count": len(found)})
        return found[0].board

    def _directions(self, data: str | bytes) -> list[str]:
        sentence = _(
            'If it is a board of %(game)s, <a href="%(page)s#own">bring it to its page</a>.'
        )
        others = [game for game in games() if game is not self.game and len(data) <= _ONE_BOARD]
        return [
            mark_safe(
                sentence % {"game": escape(game.name), "page": reverse("puzzles:more", args=[game])}
            )
            for game in games_that_read(data, others, LONGEST_SIDE)
        ]


class DayForm(forms.Form):
    day = forms.DateField(input_formats=["%Y-%m-%d"])

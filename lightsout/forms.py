"""What free play and the solver page send."""

import random
from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lightsout.engine.dealing import PLAY_SIZES, deal
from lightsout.engine.formats import read_pattern, read_patterns
from lightsout.engine.pattern import Pattern
from puzzles.engine.board import BoardError
from puzzles.game.free_play import SizeField
from puzzles.game.replies import PositionError
from puzzles.game.squares import square_in

SOLVER_SIZES = range(3, 13)
USUAL_SIZE = 5


class PatternField(forms.Field):
    def __init__(self, sizes: range = PLAY_SIZES) -> None:
        super().__init__(required=False)
        self.sizes = sizes

    def to_python(self, value: Any) -> Pattern | None:
        if not value:
            return None
        try:
            return read_pattern(value, self.sizes)
        except BoardError as error:
            raise forms.ValidationError(error.worded(gettext)) from error


class TypedPatternField(forms.Field):
    """One pattern, in any form that `switch_solve` reads."""

    def to_python(self, value: Any) -> Pattern:
        if value is None:
            return Pattern(USUAL_SIZE)
        try:
            first, *others = read_patterns(value, SOLVER_SIZES)
        except BoardError as error:
            raise forms.ValidationError(error.worded(gettext)) from error
        if others:
            raise forms.ValidationError(
                _("Give one pattern at a time, with no blank line inside it.")
            )
        return first


class BoardForm(forms.Form):
    cell = forms.IntegerField(min_value=0, required=False)

    @property
    def reason(self) -> str:
        """The first thing that is wrong, for a 400."""
        name, errors = next(iter(self.errors.items()))
        return f"{self[name].label}: {errors[0]}"

    def check_cell(self, board: Pattern) -> None:
        if (self.cleaned_data["cell"] or 0) >= board.size**2:
            self.add_error("cell", _("That is not on the board."))


class DealForm(BoardForm):
    size = SizeField(PLAY_SIZES)
    unlike = PatternField()

    @classmethod
    def dealt(cls, query: Mapping[str, Any]) -> Pattern:
        if not (form := cls(query)).is_valid():
            raise BoardError(form.reason)
        previous = form.cleaned_data["unlike"]
        size = form.cleaned_data["size"] or (USUAL_SIZE if previous is None else previous.size)
        return deal(size, random.SystemRandom(), unlike=previous)


class PaintingForm(BoardForm):
    """The solver's pattern, and a cell to tap, a size to take, a way to fill it or a typed one."""

    pattern = TypedPatternField(required=False)
    # The lights that a smaller size has cut off. They come back with a larger one.
    kept = PatternField(SOLVER_SIZES[-1:])
    size = SizeField(SOLVER_SIZES)
    fill = forms.ChoiceField(choices=[("on", "on"), ("off", "off")], required=False)
    tool = forms.ChoiceField(choices=[("paint", "paint"), ("press", "press")], required=False)

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        if "use" in data:
            self.fields["typed"] = TypedPatternField(label=_("Pattern"), required=False)

    def clean(self) -> None:
        if self.errors:
            return
        lights = self.cleaned_data["pattern"]
        self.check_cell(lights)
        if "square" in self.data:
            try:
                self.cleaned_data["cell"] = square_in(self.data, lights.size, lights.size)
            except PositionError as error:
                self.add_error("cell", str(error))

    def painted(self) -> Pattern:
        data = self.cleaned_data
        size = data["size"] or data["pattern"].size
        if data["fill"]:
            return Pattern.full(size) if data["fill"] == "on" else Pattern(size)
        return data["typed"] if "typed" in data else self._canvas().resized(size)

    def cut_off(self, shown: Pattern) -> Pattern | None:
        data = self.cleaned_data
        if self.errors:
            return data.get("kept")
        return None if data["fill"] or "typed" in data else _outside(self._canvas(), shown.size)

    def _canvas(self) -> Pattern:
        """The tapped pattern in the corner of the largest board, among what was cut off."""
        data, largest = self.cleaned_data, SOLVER_SIZES[-1]
        lights: Pattern = data["pattern"]
        tapped = Pattern.of(lights.size, [] if data["cell"] is None else [data["cell"]])
        lights = lights.after(tapped) if data["tool"] == "press" else lights ^ tapped
        return lights.resized(largest) ^ _outside(data["kept"] or Pattern(largest), lights.size)


def _outside(canvas: Pattern, size: int) -> Pattern:
    return canvas ^ canvas.resized(size).resized(canvas.size)

"""What the pages send. The server keeps no game, so each request carries the whole of one."""

import random
from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lightsout.engine.algebra import system_for
from lightsout.engine.dealing import PLAY_SIZES, deal
from lightsout.engine.formats import read_pattern, read_patterns
from lightsout.engine.pattern import Pattern
from lightsout.engine.play import Round
from puzzles.engine.board import BoardError
from puzzles.game.replies import PositionError
from puzzles.game.squares import square_in

SOLVER_SIZES = range(3, 13)
USUAL_SIZE = 5
MOST_CLICKS = 999_999


class PatternField(forms.Field):
    def __init__(self, sizes: range = PLAY_SIZES, *, required: bool = True) -> None:
        super().__init__(required=required)
        self.sizes = sizes

    def to_python(self, value: Any) -> Pattern | None:
        if not (value or self.required):
            return None
        try:
            return read_pattern(value or "", self.sizes)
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


class SizeField(forms.TypedChoiceField):
    def __init__(self, sizes: range) -> None:
        refusal = format_lazy(
            _("Choose a size from {least} to {most}."), least=sizes[0], most=sizes[-1]
        )
        super().__init__(
            choices=[(size, size) for size in sizes],
            coerce=int,
            empty_value=None,
            required=False,
            error_messages={"invalid_choice": refusal},
        )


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
    unlike = PatternField(required=False)

    def dealt(self, previous: Pattern | None = None) -> Round:
        previous = previous or self.cleaned_data["unlike"]
        size = self.cleaned_data["size"] or (USUAL_SIZE if previous is None else previous.size)
        return Round.begin(deal(size, random.SystemRandom(), unlike=previous))


class RoundForm(DealForm):
    """A round as the first release sent it, and at most one of a cell, a size and an action."""

    start = PatternField()
    pressed = PatternField()
    clicks = forms.IntegerField(min_value=0, max_value=MOST_CLICKS)
    hints = forms.IntegerField(min_value=0, max_value=MOST_CLICKS)
    hinted = forms.BooleanField(required=False)
    action = forms.ChoiceField(
        choices=[(name, name) for name in ("move", "hint", "retry", "new")], required=False
    )

    def clean(self) -> None:
        if self.errors:
            return
        start, pressed = self.cleaned_data["start"], self.cleaned_data["pressed"]
        self.check_cell(start)
        if not system_for(start.size).is_solvable(start):
            self.add_error("start", "No presses turn all of these lights off.")
        if pressed.size != start.size:
            self.add_error("pressed", "These presses are for a board of another size.")
        if self.cleaned_data["clicks"] < len(pressed):
            self.add_error("clicks", "There are fewer clicks than pressed cells.")

    @property
    def deals(self) -> bool:
        return self.cleaned_data["action"] == "new" or self.cleaned_data["size"] is not None

    def played(self) -> Round:
        data = self.cleaned_data
        if self.deals:
            return self.dealt(previous=data["start"])
        before = Round(
            data["start"], data["pressed"], data["clicks"], data["hints"], data["hinted"]
        )
        if data["cell"] is not None:
            return before.press(data["cell"])
        if data["action"] == "hint":
            return before.ask_for_hint()
        return before.retry() if data["action"] == "retry" else before


class PaintingForm(BoardForm):
    """The solver's pattern, and a cell to tap, a size to take, a way to fill it or a typed one."""

    pattern = TypedPatternField(required=False)
    # The lights that a smaller size has cut off. They come back with a larger one.
    kept = PatternField(SOLVER_SIZES[-1:], required=False)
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

"""What the pages send. The server keeps no game, so each request carries the whole of one."""

import random
from typing import Any

from django import forms

from lightsout.engine.algebra import system_for
from lightsout.engine.dealing import PLAY_SIZES, deal
from lightsout.engine.pattern import Pattern
from lightsout.engine.play import Round
from lightsout.engine.reading import PatternError, read_pattern, read_patterns

SOLVER_SIZES = range(3, 13)
USUAL_SIZE = 5
MOST_CLICKS = 999_999


class PatternField(forms.Field):
    def to_python(self, value: Any) -> Pattern:
        try:
            return read_pattern(value or "", PLAY_SIZES)
        except PatternError as error:
            raise forms.ValidationError(str(error)) from error


class TypedPatternField(forms.Field):
    """One pattern, in any form that `switch_solve` reads."""

    def to_python(self, value: Any) -> Pattern:
        if value is None:
            return Pattern(USUAL_SIZE)
        try:
            first, *others = read_patterns(value, SOLVER_SIZES)
        except PatternError as error:
            raise forms.ValidationError(str(error)) from error
        if others:
            raise forms.ValidationError("Give one pattern at a time, with no blank line inside it.")
        return first


class SizeField(forms.TypedChoiceField):
    def __init__(self, sizes: range) -> None:
        super().__init__(
            choices=[(size, size) for size in sizes],
            coerce=int,
            empty_value=None,
            required=False,
            error_messages={"invalid_choice": f"Choose a size from {sizes[0]} to {sizes[-1]}."},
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
            self.add_error("cell", "That is not on the board.")


class DealForm(BoardForm):
    size = SizeField(PLAY_SIZES)

    def dealt(self, previous: Pattern | None = None) -> Round:
        size = self.cleaned_data["size"] or (USUAL_SIZE if previous is None else previous.size)
        return Round.begin(deal(size, random.SystemRandom(), unlike=previous))


class RoundForm(DealForm):
    """A round as it stands, and at most one thing to do to it: a cell, a size or an action."""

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
    """The solver's pattern, and a cell to flip, a size to take or a way to fill it."""

    pattern = TypedPatternField(required=False)
    size = SizeField(SOLVER_SIZES)
    fill = forms.ChoiceField(choices=[("on", "on"), ("off", "off")], required=False)

    def clean(self) -> None:
        if not self.errors:
            self.check_cell(self.cleaned_data["pattern"])

    def painted(self) -> Pattern:
        data = self.cleaned_data
        lights: Pattern = data["pattern"]
        if data["cell"] is not None:
            lights ^= Pattern.of(lights.size, [data["cell"]])
        size = data["size"] or lights.size
        if data["fill"]:
            return Pattern.full(size) if data["fill"] == "on" else Pattern(size)
        return lights.resized(size)

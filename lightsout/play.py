"""Light Switch as a player meets it. Its marks are the pressed cells and the moves: `01-00:3`."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lightsout.engine.formats import read_pattern
from lightsout.engine.pattern import Pattern, flipped_by
from puzzles.engine.board import BoardError
from puzzles.game.play import Constraints, Form, Play
from puzzles.game.replies import PositionError, Reply
from puzzles.game.squares import square_in

_MOST_CLICK_DIGITS = 6


@dataclass(frozen=True)
class Round:
    start: Pattern
    pressed: Pattern  # The cells pressed an odd number of times, which is all that lights remember.
    clicks: int = 0

    @cached_property
    def lights(self) -> Pattern:
        return self.start.after(self.pressed)

    def press(self, cell: int) -> "Round":
        return Round(
            self.start, self.pressed ^ Pattern.of(self.start.size, [cell]), self.clicks + 1
        )


class SwitchPlay(Play[Pattern, Round]):
    def start(self, board: Pattern) -> Round:
        return Round(board, Pattern(board.size))

    def write(self, board: Pattern, position: Round) -> str:
        return f"{position.pressed}:{position.clicks}"

    def read(self, board: Pattern, marks: str) -> Round:
        cells, _colon, clicks = marks.partition(":")
        try:
            pressed = read_pattern(cells, range(board.size, board.size + 1))
        except BoardError as error:
            raise PositionError(_("These presses are not for this board.")) from error
        is_count = clicks.isascii() and clicks.isdecimal() and len(clicks) <= _MOST_CLICK_DIGITS
        if not is_count or int(clicks) < len(pressed):
            raise PositionError(_("The count of clicks does not fit these presses."))
        return Round(board, pressed, int(clicks))

    def move(self, board: Pattern, position: Round, form: Form) -> Round:
        return position.press(square_in(form, board.size, board.size))

    def count_moves(self, position: Round) -> int:
        return position.clicks

    def constraints(self, board: Pattern) -> Constraints:
        # A cell is flipped by just the presses that a press on it would flip.
        flips = enumerate(flipped_by(board.size))
        return {"lights": [{"kind": "parity", "of": of, "odd": at in board} for at, of in flips]}

    def describe(self, board: Pattern, position: Round) -> Reply:
        if not position.lights:
            sentence = ngettext(
                "All the lights are out, in %(clicks)s click.",
                "All the lights are out, in %(clicks)s clicks.",
                position.clicks,
            )
            return Reply(sentence % {"clicks": position.clicks}, solved=True)
        lit = len(position.lights)
        sentence = ngettext("%(count)s light is on.", "%(count)s lights are on.", lit)
        return Reply(sentence % {"count": lit}, spoken=True)

"""Light Switch, as the site sees it."""

import random
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import accumulate
from typing import Any

from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lightsout import guide
from lightsout.display import SwitchDisplay
from lightsout.engine import dealing
from lightsout.engine.algebra import shortest_solution, system_for
from lightsout.engine.formats import FORMATS, read_pattern
from lightsout.engine.pattern import Pattern
from lightsout.forms import DealForm
from lightsout.play import Round, SwitchPlay
from puzzles.engine.board import BoardError, Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.grids import turns_of
from puzzles.engine.levels import Level
from puzzles.game.drawing_tool import DrawingTool, Ink, Sketch
from puzzles.game.interface import Guide
from puzzles.game.maker import Maker
from puzzles.game.notation import Notation, damaged_link
from puzzles.game.par_game import ParGame
from puzzles.game.replies import Reply, add_look
from puzzles.game.verdicts import Exhibit, Verdict

_LEVEL_OF_SIZE = dict(zip(dealing.PLAY_SIZES, (Level.EASY, Level.MIDDLE, Level.HARD), strict=True))


class SwitchNotation(Notation[Pattern]):
    def read(self, line: str) -> Pattern:
        return read_pattern(line)

    def canonical(self, board: Pattern) -> str:
        return min("-".join(map("".join, rows)) for rows in turns_of(board.rows))

    def encode(self, board: Pattern) -> str:
        return str(board)

    def decode(self, code: str) -> Pattern:
        try:
            return read_pattern(code)
        except BoardError as error:
            raise damaged_link(error) from error


class SwitchMaker(Maker[Pattern]):
    daily_sizes = {level: size for size, level in _LEVEL_OF_SIZE.items()}
    allows_twins = True  # There are too few 4×4 boards for years of Mondays and Tuesdays.

    def make(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[Pattern]:
        return Labelled(dealing.deal(size, rng))

    def level_for(self, day: date) -> Level:
        return _LEVEL_OF_SIZE[dealing.SIZE_BY_WEEKDAY[day.weekday()]]

    def suits_daily(self, board: Pattern, day: date) -> bool:
        return len(shortest_solution(board)) >= board.size

    def fixed_daily(self, day: date) -> Pattern:
        return dealing.daily(day)

    def shape(self, board: Pattern) -> tuple[int, int]:
        return board.size, board.size


class Lights(DrawingTool[Pattern, Round]):
    inks = (Ink("0", "off", "solid"), Ink("1", "on", "lit"))
    help = "A click turns one light on or off, and a drag paints."
    is_square = True

    def sketch(self, board: Pattern, verdict: Verdict[Round]) -> Sketch:
        return board.rows


class LightSwitch(ParGame[Pattern, Round]):
    slug = "switch"
    hue = "lime"
    card_script = "lightsout/card.js"
    name = _("Light Switch")
    tagline = _("Turn every light off")
    summary = _("Lights Out: turn every light off, in as few presses as you can.")
    levels = {
        Level.EASY: _("4×4, with 16 solutions"),
        Level.MIDDLE: _("5×5, with 4 solutions"),
        Level.HARD: _("6×6, with just one"),
    }
    figure_names = {"lights": _("Lights on"), "presses": _("Fewest presses")}
    urlconf = "lightsout.urls"

    formats = FORMATS
    notation = SwitchNotation()
    maker = SwitchMaker()
    play = SwitchPlay()
    display = SwitchDisplay()
    drawing_tool = Lights()
    guide = Guide(context=guide.contents)
    deal = staticmethod(DealForm.dealt)
    free_sizes = {size: f"{size}×{size}" for size in dealing.PLAY_SIZES}

    def pages(self) -> Mapping[str, str]:
        return {**super().pages(), gettext("Solver"): reverse("switch:solver")}

    def shortest_way(self, board: Pattern, position: Round, budget: Budget) -> Sequence[Round]:
        if not system_for(board.size).is_solvable(board):
            return []
        return list(accumulate(shortest_solution(position.lights), Round.press, initial=position))

    def flaw(self, board: Pattern, way: Sequence[Round]) -> str:
        if board.size not in dealing.PLAY_SIZES:
            sentence = gettext("This pattern is %(size)s. Play sizes are 4×4, 5×5 and 6×6.")
            return sentence % {"size": self.maker.describe_size(board)}
        if not board:
            return gettext("Every light in this pattern is off, so there is nothing to play.")
        return "" if way else gettext("No answer: no presses turn all of these lights off.")

    def level_of(self, board: Pattern, par: int) -> Level:
        return _LEVEL_OF_SIZE[board.size]

    def measure(self, board: Pattern, par: int) -> dict[str, int]:
        return {"lights": len(board), "presses": par}

    def exhibits(self, board: Pattern, way: Sequence[Round]) -> Sequence[Exhibit[Round]]:
        start = self.play.start(board)
        if way:
            looks = add_look({}, way[-1].pressed, outline="press")
            return [Exhibit(start, looks, "The answer", "A shortest solution is outlined.")]
        if quiet := system_for(board.size).obstacle(board):
            why = "Presses flip an even number of the outlined cells, but an odd number are lit."
            return [Exhibit(start, add_look({}, quiet, outline="quiet"), "A quiet pattern", why)]
        return []

    def tell(self, board: Pattern, before: Round, after: Round, left: int) -> Reply:
        [cell] = before.pressed ^ after.pressed
        row, column = board.place(cell)
        sentence = gettext(
            "Press row %(row)s, column %(column)s. It is part of a shortest solution from here."
        )
        return Reply(sentence % {"row": row, "column": column}, looks={cell: {"hint": "target"}})

    def as_json(self, board: Pattern, way: Sequence[Round]) -> dict[str, Any]:
        presses = [board.place(cell) for cell in way[-1].pressed] if way else []
        return {"size": board.size, "solvable": bool(way), "presses": presses}

    def as_text(self, board: Pattern, way: Sequence[Round], *, count_only: bool) -> str:
        system = system_for(board.size)
        title = f"({board.size}×{board.size})"
        if quiet := system.obstacle(board):
            return (
                f"{title}: no solution.\n{_beside(board, quiet, 'Quiet pattern')}\n"
                f"The quiet pattern covers {len(quiet & board)} of the lights. Every press flips "
                "an even number of its cells,\nso that count stays odd and never reaches 0."
            )
        if not board:
            return f"{title}: already dark, so it needs 0 presses."
        presses = way[-1].pressed
        solutions = system.solutions_each
        among = (
            "the only solution" if solutions == 1 else f"the fewest among {solutions:,} solutions"
        )
        places = " ".join("({},{})".format(*board.place(cell)) for cell in presses)
        return (
            f"{title}: {len(presses)} press{pluralize(len(presses), 'es')}, {among}.\n"
            f"{_beside(board, presses, 'Presses')}\nPress (row,column), in any order: {places}"
        )


def _beside(lights: Pattern, marked: Pattern, heading: str) -> str:
    width = max(2 * lights.size, len("Lights")) + 3
    left = ["Lights", *(" ".join(row) for row in lights.rows)]
    right = [heading, *(" ".join(row).replace("0", ".").replace("1", "x") for row in marked.rows)]
    return "\n".join(f"  {a:<{width}}{b}" for a, b in zip(left, right, strict=True))


GAME = LightSwitch()

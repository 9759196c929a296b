"""Light Switch, as the site sees it. Marks are the pressed cells and the clicks: 01-00:3."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from lightsout import diagram, guide, report, sketching
from lightsout.drawing import Drawing
from lightsout.engine import dealing, formats
from lightsout.engine.algebra import shortest_solution, system_for
from lightsout.engine.formats import ALL_SIZES, read_pattern
from lightsout.engine.pattern import Pattern, flipped_by
from lightsout.engine.play import Round
from puzzles.engine.board import BoardError, GenerationError, Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.engine.twins import turns_of
from puzzles.game.diagram import Diagram
from puzzles.game.interface import Game
from puzzles.game.replies import PositionError, Reply, add_look
from puzzles.game.squares import Scene, square_in
from puzzles.game.verdicts import Exhibit, Report, Verdict

_LEVEL_OF_SIZE = dict(zip(dealing.PLAY_SIZES, (Level.EASY, Level.MIDDLE, Level.HARD), strict=True))
_MOST_CLICK_DIGITS = 6


class LightSwitch(Game[Pattern, Round]):
    slug = "switch"
    folder = "lightsout"
    name = _("Light Switch")
    tagline = _("Turn every light off")
    summary = _("Lights Out: turn every light off, in as few presses as you can.")
    rules_in_a_line = _(
        "Turn every light off, in as few presses as you can. A press flips a cell and its "
        "neighbours above, below, left and right."
    )
    answer_note = _("Press each dot, in any order.")
    levels = {
        Level.EASY: _("4×4, with 16 solutions"),
        Level.MIDDLE: _("5×5, with 4 solutions"),
        Level.HARD: _("6×6, with just one"),
    }
    daily_sizes = {level: size for size, level in _LEVEL_OF_SIZE.items()}
    figure_names = {"lights": _("Lights on"), "presses": _("Fewest presses")}
    urlconf = "lightsout.urls"
    drawing_tool = sketching.Lights()
    allows_twins = True  # There are too few 4×4 boards for years of Mondays and Tuesdays.

    def pages(self) -> Mapping[str, str]:
        return {
            gettext("Free play"): reverse("switch:free"),
            gettext("Solver"): reverse("switch:solver"),
        }

    def guide_context(self) -> Mapping[str, object]:
        return guide.contents()

    def generate(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[Pattern]:
        if _LEVEL_OF_SIZE.get(size) != level:
            raise GenerationError("Light Switch is 4×4 at easy, 5×5 at middle and 6×6 at hard.")
        return Labelled(dealing.deal(size, rng))

    def level_for(self, day: date) -> Level:
        return _LEVEL_OF_SIZE[dealing.SIZE_BY_WEEKDAY[day.weekday()]]

    def fixed_daily(self, day: date) -> Pattern:
        return dealing.daily(day)

    def judge(self, board: Pattern, budget: Budget) -> Verdict[Round]:
        start = Round.begin(board)
        if board.size not in dealing.PLAY_SIZES:
            sentence = gettext("This pattern is %(size)s. Play sizes are 4×4, 5×5 and 6×6.")
            return Verdict(problem=sentence % {"size": self.name_size(board.size)})
        if not board:
            dark = gettext("Every light in this pattern is off, so there is nothing to play.")
            return Verdict(problem=dark)
        if quiet := system_for(board.size).obstacle(board):
            why = "Presses flip an even number of the outlined cells, but an odd number are lit."
            proof = Exhibit(start, add_look({}, quiet, outline="quiet"), "A quiet pattern", why)
            problem = gettext("No answer: no presses turn all of these lights off.")
            return Verdict(problem=problem, exhibits=lambda: [proof])
        presses = shortest_solution(board)
        looks = add_look({}, presses, outline="press")
        shown = Exhibit(start, looks, "The answer", "A shortest solution is outlined.")
        figures = {"lights": len(board), "presses": len(presses)}
        answer = Round(board, presses, len(presses))
        return Verdict(answer, _LEVEL_OF_SIZE[board.size], figures, exhibits=lambda: [shown])

    def report(self, board: Pattern, budget: Budget, *, count_only: bool) -> Report:
        return Report(report.as_json(board), report.as_text(board))

    def write(self, board: Pattern) -> str:
        return str(board)

    def read(self, line: str) -> Pattern:
        return read_pattern(line)

    def canonical(self, board: Pattern) -> str:
        return min("-".join(map("".join, rows)) for rows in turns_of(board.rows))

    def encode(self, board: Pattern) -> str:
        return self.write(board)

    def decode(self, code: str) -> Pattern:
        return self.read(code)

    def read_file(self, data: str | bytes, max_side: int | None = None) -> list[Labelled[Pattern]]:
        return formats.read_file(data, ALL_SIZES[:max_side])

    def write_file(self, boards: Sequence[Labelled[Pattern]], format: str) -> str:
        return formats.write_file(boards)

    def shape(self, board: Pattern) -> tuple[int, int]:
        return board.size, board.size

    def start(self, board: Pattern) -> Round:
        return Round.begin(board)

    def write_position(self, board: Pattern, position: Round) -> str:
        return f"{position.pressed}:{position.clicks}"

    def read_position(self, board: Pattern, marks: str) -> Round:
        cells, _colon, clicks = marks.partition(":")
        try:
            pressed = read_pattern(cells, range(board.size, board.size + 1))
        except BoardError as error:
            raise PositionError(gettext("These presses are not for this board.")) from error
        is_count = clicks.isascii() and clicks.isdecimal() and len(clicks) <= _MOST_CLICK_DIGITS
        if not is_count or int(clicks) < len(pressed):
            raise PositionError(gettext("The count of clicks does not fit these presses."))
        return Round(board, pressed, int(clicks))

    def move(self, board: Pattern, position: Round, form: Mapping[str, Any]) -> Round:
        return position.press(square_in(form, board.size, board.size))

    def count_moves(self, position: Round) -> int:
        return position.clicks

    def constraints(self, board: Pattern) -> Mapping[str, Sequence[Mapping[str, object]]]:
        # A cell is flipped by just the presses that a press on it would flip.
        flips = enumerate(flipped_by(board.size))
        return {"lights": [{"kind": "parity", "of": of, "odd": at in board} for at, of in flips]}

    def draw(self, board: Pattern, position: Round, scene: Scene) -> SafeString:
        label = gettext("Light Switch board, %(size)s by %(size)s. Arrows move; Space presses.")
        if scene.label and position.solved:  # A dark board alone says nothing of its answer.
            scene = replace(scene, looks=add_look({}, position.pressed, outline="press"))
        return Drawing(position.lights).draw(scene, label % {"size": board.size})

    def diagram(self, board: Pattern, position: Round) -> Diagram:
        return diagram.draw(position)

    def describe(self, board: Pattern, position: Round) -> Reply:
        if position.solved:
            sentence = ngettext(
                "All the lights are out, in %(clicks)s click.",
                "All the lights are out, in %(clicks)s clicks.",
                position.clicks,
            )
            return Reply(sentence % {"clicks": position.clicks}, solved=True)
        lit = len(position.lights)
        sentence = ngettext("%(count)s light is on.", "%(count)s lights are on.", lit)
        return Reply(sentence % {"count": lit}, spoken=True)

    def hint(
        self, board: Pattern, position: Round, answer: Round, budget: Budget, earlier: int
    ) -> Reply:
        cell = min(shortest_solution(position.lights))
        row, column = board.place(cell)
        sentence = gettext(
            "Press row %(row)s, column %(column)s. It is part of a shortest solution from here."
        )
        return Reply(
            sentence % {"row": row, "column": column},
            gettext("Hint"),
            add_look({}, [cell], hint="target"),
            applied=self.write_position(board, position.press(cell)),
        )


GAME = LightSwitch()

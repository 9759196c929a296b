"""A Sudoku on the page, on paper and in a terminal.

Help's own looks are `area`, a `ghost` digit, and candidates that are `used`, `barred` or `struck`.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.engine.deduction.steps import Mark, Step
from puzzles.game.diagram import THICK, Diagram, Line, Shape, Text, in_square, ruled_grid
from puzzles.game.display import LogicDisplay, as_table
from puzzles.game.replies import Looks, add_look
from puzzles.game.squares import Cell, Scene, draw_grid
from puzzles.games.sudoku.engine.board import DIGITS, Board, Position, repeats
from puzzles.games.sudoku.engine.reasoning import SudokuStep

_LETTERED = ("two-links", "xy-wing", "xyz-wing")  # Their squares play different parts.


class SudokuDisplay(LogicDisplay[Board, Position, Mark]):
    rules_in_a_line = gettext_lazy(
        "Fill the grid so that every row, every column and every 3×3 box has the digits 1 to 9."
    )

    def draw(self, board: Board, position: Position, scene: Scene) -> SafeString:
        clashing = {square for pair in repeats(position.digits) for square in pair}
        cells = []
        for square, (given, digit, notes) in enumerate(zip(board.squares, *position, strict=True)):
            data = {"mark": "given" if given else "digit" if digit else "empty"}
            noted = [str(note) for note in DIGITS if notes >> note - 1 & 1]
            if digit:
                text, spoken = str(digit), [str(digit), *([_("given")] if given else [])]
            else:
                text = _candidates(noted, scene.looks.get(square, {}))
                spoken = [
                    _("notes %(digits)s") % {"digits": " ".join(noted)} if noted else _("empty")
                ]
            if square in clashing:
                data["state"] = "clashing"
                spoken.append(_("clashing"))
            cells.append(Cell(data, spoken, text, is_button=not given))
        label = _("Sudoku board. Arrows move; a digit fills a square, and with Shift notes it.")
        return draw_grid(cells, 9, scene, css_class="sudoku", label=label)

    def diagram(self, board: Board, position: Position) -> Diagram:
        shapes: list[Shape] = []
        for at in (3, 6):
            shapes += Line(at, 0, at, 9, THICK), Line(0, at, 9, at, THICK)
        for square, digit in enumerate(position.digits):
            if digit:
                text = Text(0, 0, str(digit), is_bold=square in board.numbers)
                shapes += in_square(square, 9, text)
        return ruled_grid(9, 9, shapes)

    def outline(self, looks: Looks, board: Board, marks: Iterable[Mark], hint: str) -> None:
        for square, digit in marks:
            add_look(looks, [square], hint=hint, ghost=str(digit) if hint == "target" else "")

    def trace(self, looks: Looks, board: Board, step: Step[Mark], link: str = "") -> None:
        _add_candidates(looks, "barred", step.rules_out)
        for square, digit in step.draws:
            add_look(looks, [square], ghost=str(digit), link=link)

    def show_working(self, looks: Looks, board: Board, step: Step[Mark]) -> None:
        assert isinstance(step, SudokuStep)
        add_look(looks, step.area, area=True)
        if step.rule in _LETTERED:
            for square, letter in zip(step.causes, "ABCD", strict=False):
                add_look(looks, [square], link=letter)
        _add_candidates(looks, "used", step.uses)
        _add_candidates(looks, "barred", step.barred)
        _add_candidates(looks, "struck", step.rules_out)

    def as_text(self, board: Board, position: Position) -> str:
        return as_table(board, [str(digit or ".") for digit in position.digits])

    def as_json(self, board: Board, answer: Position | None) -> dict[str, Any]:
        rows = board.in_rows(answer.digits) if answer else ()
        return {"answer": ["".join(map(str, row)) for row in rows]}

    def step_as_json(self, board: Board, step: Step[Mark]) -> dict[str, Any]:
        return {
            name: [[*board.place(square), digit] for square, digit in marks]
            for name, marks in (("placed", step.draws), ("removed", step.rules_out))
        }

    def step_as_text(self, board: Board, step: Step[Mark]) -> str:
        lost = ("{} at ({},{})".format(digit, *board.place(at)) for at, digit in step.rules_out)
        return f"Struck out: {', '.join(lost)}." if step.rules_out else ""


def _add_candidates(looks: Looks, name: str, marks: Iterable[Mark]) -> None:
    for square, digit in marks:
        add_look(looks, [square], **{name: looks.get(square, {}).get(name, "") + str(digit)})


def _candidates(noted: Iterable[str], look: Mapping[str, str]) -> str:
    """The player's notes, under those that help shows. game.js draws them in the same way."""
    kinds = dict.fromkeys(noted, "noted")
    for kind in ("barred", "used", "struck"):
        kinds |= dict.fromkeys(look.get(kind, ""), kind)
    return format_html_join("", '<i class="{1}" data-note="{0}"></i>', sorted(kinds.items()))

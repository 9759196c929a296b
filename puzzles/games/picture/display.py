"""A Picture board on the page, on paper and in a terminal."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import ceil
from typing import Any

from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.engine.bits import members
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.steps import Mark, Step
from puzzles.game import diagram
from puzzles.game.diagram import (
    Diagram,
    Text,
    Tone,
    in_square,
    moved,
    ruled_grid,
    tile,
)
from puzzles.game.display import LogicDisplay, as_table, list_squares
from puzzles.game.replies import Looks, add_look
from puzzles.game.squares import Cell, Scene, draw_grid
from puzzles.games.picture.engine.board import CROSS, FILL, Board, Line, Position
from puzzles.games.picture.engine.colours import runs_of
from puzzles.games.picture.engine.formats import FORMATS
from puzzles.games.picture.engine.rules import LineRules
from puzzles.games.picture.play import assess, certain_runs

# In squares, as game.css sets them: a number above the board, and a digit or a space beside it.
_NUMBER_HEIGHT, _CHARACTER_WIDTH = 0.7, 0.33
_SLACK = 0.25  # What the page can spare above the board.
_GHOSTS = {FILL: "filled", CROSS: "crossed"}

# On paper:
_STEP = 0.8  # From one number of a clue to the next.
_CLEARANCE = 0.1
_SIZE = 0.56
_FIFTH = 0.07  # Every fifth line is heavier, to count by.


class PictureDisplay(LogicDisplay[Board, Position, Mark]):
    rules_in_a_line = gettext_lazy(
        "Fill squares to uncover a picture. The numbers are the runs of filled squares in each "
        "row and column, in order, with gaps between."
    )

    def draw(self, board: Board, position: Position, scene: Scene) -> SafeString:
        standing = assess(board, position)
        states = dict.fromkeys(standing.finished, "finished")
        states |= dict.fromkeys(standing.clashing, "clashing")
        rows, columns = board.lines[: board.height], board.lines[board.height :]
        said = {line: _say(line, states.get(line)) for line in board.lines}
        spoken = _spoken()
        squares = []
        for square in range(board.area):
            mark = _mark_at(position, square)
            ghost = scene.looks.get(square, {}).get("ghost")
            clues = said[rows[square // board.width]], said[columns[square % board.width]]
            coming = [spoken[f"to be {ghost}"]] if ghost else []
            squares.append(Cell({"mark": mark}, [spoken[mark], *coming, *clues]))
        label = _(
            "Picture board, %(rows)s rows by %(columns)s columns. "
            "Arrows move; Space marks a square, and with Shift makes the other mark."
        ) % {"rows": board.height, "columns": board.width}
        reveal = in_colour(board) if standing.solved and board.colours and not scene.label else ""
        grid = draw_grid(
            squares, board.width, scene, css_class="pixels", label=label, beneath=reveal
        )
        if scene.label and standing.solved:  # An answer to look at needs no clues.
            return format_html("<div data-revealed>{}</div>", grid)
        certain = certain_runs(board, position)
        return format_html(
            '<div class="clue-room"{}><div class="nonogram"{}>{}{}{}</div></div>',
            flatatt(_room_for_clues(board)),
            flatatt(
                {
                    "data-rows": board.height,
                    "data-columns": board.width,
                    "data-revealed": standing.solved,
                    "data-colours": (not scene.label and board.colours) or False,
                }
            ),
            _clues(columns, states, certain, scene, _("Clues of the columns")),
            _clues(rows, states, certain, scene, _("Clues of the rows")),
            grid,
        )

    def diagram(self, board: Board, position: Position) -> Diagram:
        height, width = board.height, board.width
        if position.filled:  # An answer to look at needs no clues, and nothing to count by.
            squares = members(position.filled)
            pixels = [shape for at in squares for shape in in_square(at, width, tile(Tone.INK))]
            return ruled_grid(height, width, pixels)
        shapes: list[diagram.Shape] = [
            *(diagram.Line(0, y, width, y, _FIFTH) for y in range(5, height, 5)),
            *(diagram.Line(x, 0, x, height, _FIFTH) for x in range(5, width, 5)),
        ]
        for line in board.lines:
            along = line.number - 0.5
            for place, run in enumerate(reversed(line.clue or (0,))):
                away = -_CLEARANCE - _STEP * (place + 0.5)
                x, y = (away, along) if line.kind == "row" else (along, away)
                shapes.append(Text(x, y, str(run), _SIZE))
        left, top = (
            _CLEARANCE + _STEP * max(1, *map(len, clues)) for clues in (board.rows, board.columns)
        )
        grid = ruled_grid(height, width, shapes)
        return Diagram(left + width, top + height, list(moved(grid.shapes, left, top)))

    def outline(self, looks: Looks, board: Board, marks: Iterable[Mark], hint: str) -> None:
        for square, value in marks:
            add_look(looks, [square], hint=hint, ghost=_GHOSTS[value] if hint == "target" else "")

    def trace(self, looks: Looks, board: Board, step: Step[Mark], link: str = "") -> None:
        for square, value in step.draws:
            add_look(looks, [square], ghost=_GHOSTS[value], link=link)

    def show_working(self, looks: Looks, board: Board, step: Step[Mark]) -> None:
        add_look(looks, step.causes or step.broken, line=step.reason.code.partition("-")[0])

    def as_text(self, board: Board, position: Position) -> str:
        if not position.filled:
            return FORMATS.writers["tatham"](board)
        return as_table(board, "".join(board.picture(position.filled)))

    def as_json(self, board: Board, answer: Position | None) -> dict[str, Any]:
        sweeps = LineRules(board, Budget.for_command()).sweep().sweeps
        return {"answer": board.picture(answer.filled) if answer else [], "sweeps": sweeps}

    def step_as_json(self, board: Board, step: Step[Mark]) -> dict[str, Any]:
        return {
            name: [board.place(mark.place) for mark in step.draws if mark.value == value]
            for value, name in _GHOSTS.items()
        }

    def step_as_text(self, board: Board, step: Step[Mark]) -> str:
        return " ".join(
            f"{name} {list_squares(board, squares)}"
            for name, value in (("Filled:", FILL), ("Crossed out:", CROSS))
            if (squares := [mark.place for mark in step.draws if mark.value == value])
        )


def in_colour(board: Board) -> SafeString:
    """The picture that a win reveals, as colours.js draws it."""
    paths = defaultdict[str, str](str)
    squares = (colour for colour, length in runs_of(board.colours) for _ in range(length))
    for square, colour in enumerate(squares):
        paths[colour] += f"M{square % board.width} {square // board.width}h1v1h-1z"
    return format_html(
        '<svg class="colours" viewBox="0 0 {} {}" preserveAspectRatio="none" '
        'shape-rendering="crispEdges" aria-hidden="true">{}</svg>',
        board.width,
        board.height,
        format_html_join("", '<path fill="#{}" d="{}"/>', paths.items()),
    )


def _room_for_clues(board: Board) -> dict[str, int]:
    above = _NUMBER_HEIGHT * max(1, *map(len, board.columns))
    beside = _CHARACTER_WIDTH * max(len(line.spelt) + 1 for line in board.lines[: board.height])
    return {"data-rows": ceil(above - _SLACK), "data-columns": round(beside)}


def _clues(
    lines: Sequence[Line],
    states: dict[Line, str],
    certain: dict[Line, set[int]],
    scene: Scene,
    label: str,
) -> SafeString:
    def state_of(line: Line) -> str:
        looks = (scene.looks.get(at, {}) for at in line.squares)
        is_hinted = all(it.get("line") == line.kind or it.get("hint") == "nudge" for it in looks)
        return "hinted" if is_hinted else states.get(line, "open")

    def numbers_of(line: Line) -> SafeString:
        numbers = (
            (flatatt({"data-certain": at in certain[line], "data-tens": run > 9}), run)
            for at, run in enumerate(line.clue or [0])
        )
        return format_html_join(" ", "<b{}>{}</b>", numbers)

    items = ((state_of(line), numbers_of(line)) for line in lines)
    return format_html(
        '<ol data-clues="{}" aria-label="{}">{}</ol>',
        lines[0].kind,
        label,
        format_html_join("", '<li data-state="{}">{}</li>', items),
    )


def _mark_at(position: Position, square: int) -> str:
    if position.filled >> square & 1:
        return "filled"
    return "crossed" if position.crossed >> square & 1 else "empty"


def _say(line: Line, state: str | None) -> str:
    """A screen reader gives each square its two clues, since it cannot glance at them."""
    clue = _("row clue %(clue)s") if line.kind == "row" else _("column clue %(clue)s")
    return ", ".join([clue % {"clue": line.spelt}, *([_spoken()[state]] if state else [])])


def _spoken() -> dict[str, str]:
    return {
        "empty": _("empty"),
        "filled": _("filled"),
        "crossed": _("crossed out"),
        "finished": _("finished"),
        "clashing": _("clashing"),
        "to be filled": _("shown as filled"),
        "to be crossed": _("shown as crossed out"),
    }

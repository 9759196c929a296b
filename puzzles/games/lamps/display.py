"""A Lamps board on the page, on paper and in a terminal."""

from collections.abc import Iterable
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.engine.bits import members
from puzzles.engine.deduction.steps import Mark, Step
from puzzles.game.diagram import (
    Circle,
    Diagram,
    Shape,
    Text,
    Tone,
    in_square,
    ruled_grid,
    tile,
)
from puzzles.game.display import LogicDisplay, as_table, list_squares
from puzzles.game.replies import Looks, add_look
from puzzles.game.squares import Cell, Scene, draw_grid
from puzzles.games.lamps.engine.board import (
    DOT,
    LAMP,
    WALL,
    WHITE,
    Board,
    Position,
    Standing,
    assess,
)

_LAMP = Circle(0, 0, 0.3, Tone.LIGHT, stroke=0.08)


class LampsDisplay(LogicDisplay[Board, Position, Mark]):
    rules_in_a_line = gettext_lazy(
        "Place lamps to light every white square. A lamp shines along its row and column, up to a "
        "wall, and may not light another. A number counts the lamps on its four sides."
    )
    terminal_key = "Each * is a lamp."

    def draw(self, board: Board, position: Position, scene: Scene) -> SafeString:
        standing = assess(board, position.lamps)
        spoken = _spoken()
        squares = [
            _white(square, position, standing, scene, spoken)
            if symbol == WHITE
            else _wall(square, symbol, standing, spoken)
            for square, symbol in enumerate(board.symbols)
        ]
        label = _(
            "Lamps board, %(rows)s rows by %(columns)s columns. "
            "Arrows move; Space cycles lamp, dot, empty."
        ) % {"rows": board.height, "columns": board.width}
        return draw_grid(squares, board.width, scene, css_class="lamps", label=label)

    def diagram(self, board: Board, position: Position) -> Diagram:
        shapes: list[Shape] = []
        for square, symbol in enumerate(board.symbols):
            if symbol != WHITE:
                shapes += in_square(square, board.width, tile(Tone.INK))
            if symbol not in (WHITE, WALL):
                shapes += in_square(square, board.width, Text(0, 0, symbol, tone=Tone.PAPER))
        for square in members(position.lamps):
            shapes += in_square(square, board.width, _LAMP)
        return ruled_grid(board.height, board.width, shapes)

    def outline(self, looks: Looks, board: Board, marks: Iterable[Mark], hint: str) -> None:
        add_look(looks, (mark.place for mark in marks), hint=hint)

    def trace(self, looks: Looks, board: Board, step: Step[Mark], link: str = "") -> None:
        for square, value in step.draws:
            add_look(looks, [square], ghost="lamp" if value == LAMP else "dot", link=link)
            add_look(looks, members(board.sight[square] * value), glow=True)

    def as_text(self, board: Board, position: Position) -> str:
        lamps = position.lamps
        return as_table(
            board, ["*" if lamps >> at & 1 else s for at, s in enumerate(board.symbols)]
        )

    def as_json(self, board: Board, answer: Position | None) -> dict[str, Any]:
        lamps = members(answer.lamps if answer else 0)
        return {"grid": board.rows, "lamps": [board.place(square) for square in lamps]}

    def step_as_json(self, board: Board, step: Step[Mark]) -> dict[str, Any]:
        return {
            name: [board.place(mark.place) for mark in step.draws if mark.value == value]
            for name, value in (("lamps", LAMP), ("dots", DOT))
        }

    def step_as_text(self, board: Board, step: Step[Mark]) -> str:
        return list_squares(board, (mark.place for mark in step.draws if len(step.draws) > 1))


def _spoken() -> dict[str, str]:
    return {
        "empty": _("empty"),
        "lamp": _("lamp"),
        "dot": _("dot"),
        "lit": _("lit"),
        "dark": _("dark"),
        "clashing": _("clashing"),
        "satisfied": _("satisfied"),
        "overfull": _("overfull"),
        "wall": _("wall"),
        "numbered wall": _("wall %(number)s"),
        "supposed lamp": _("supposed lamp"),
        "supposed dot": _("supposed dot"),
    }


def _white(
    square: int, position: Position, standing: Standing, scene: Scene, spoken: dict[str, str]
) -> Cell:
    here = 1 << square
    mark = "lamp" if position.lamps & here else "dot" if position.dots & here else "empty"
    data, said = {"mark": mark}, [mark, "lit" if standing.lit & here else "dark"]
    if standing.lit & here:
        data["lit"] = ""
    if standing.glare & here:
        data["state"] = "clashing"
        said.append("clashing")
    if ghost := scene.looks.get(square, {}).get("ghost"):
        said.append(f"supposed {ghost}")
    return Cell(data, [spoken[word] for word in said])


def _wall(square: int, symbol: str, standing: Standing, spoken: dict[str, str]) -> Cell:
    data = {"wall": symbol}
    said = [spoken["wall"] if symbol == WALL else spoken["numbered wall"] % {"number": symbol}]
    if square in standing.satisfied_walls or square in standing.overfull_walls:
        data["state"] = "satisfied" if square in standing.satisfied_walls else "overfull"
        said.append(spoken[data["state"]])
    return Cell(data, said, is_button=False)

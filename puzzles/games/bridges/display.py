"""A Bridges board on the page, on paper and in a terminal."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.engine.deduction.steps import Mark, Step
from puzzles.game import diagram
from puzzles.game.diagram import (
    Circle,
    Diagram,
    Line,
    Text,
    Tone,
    in_square,
)
from puzzles.game.display import as_table
from puzzles.game.number_grids import TwoPressDisplay
from puzzles.game.replies import Looks, add_look
from puzzles.game.squares import Cell
from puzzles.game.underlay import Shape, add_shapes
from puzzles.games.bridges.engine.board import CLOSED, Board, Chart, Position, assess, chart_of

_MARGINS = {CLOSED: 0, 1: 0, 2: 10}  # Two bridges are the long sides of one rectangle.
_BAND = 24
_ISLAND = Circle(0, 0, 0.42, Tone.PAPER, stroke=0.06)
_WATER = Circle(0, 0, 0.03, Tone.FAINT)  # It leads the eye along a row.
_BRIDGE = 0.07
_OFFSETS = {1: [0.0], 2: [-0.12, 0.12]}


class BridgesDisplay(TwoPressDisplay[Position, Mark]):
    css_class = "bridges"
    rules_in_a_line = gettext_lazy(
        "Join the islands into one group with bridges that run across or down, at most two between "
        "a pair, and never crossing. A number counts its island’s bridges."
    )
    terminal_key = 'One bridge is - or |, and two are = or ". A dot is open water.'

    def can_pick(self, board: Board, square: int) -> bool:
        return square in board.numbers

    def label(self, board: Board) -> str:
        return _(
            "Bridges board, %(rows)s rows by %(columns)s columns. Arrows move; Shift with an "
            "arrow builds from an island; Space on water cycles one bridge, two, none."
        ) % {"rows": board.height, "columns": board.width}

    def paint(
        self, board: Board, position: Position, picked: int | None
    ) -> tuple[list[Cell], list[Shape]]:
        chart, standing = chart_of(board), assess(board, position)
        crossed = {link for pair in standing.crossings for link in pair}
        closed_off = {island for group in standing.closed_off for island in group}
        said = _said_of_links(board, position)
        squares = [Cell({}, [_("water"), *links]) for links in said]
        for square, links in chart.links_over.items():
            if len(links) > 1 and all(position[link] > 0 for link in links):
                squares[square] = Cell(
                    {"state": "crossing"}, [*squares[square].spoken, _("crossing")]
                )
        states = {"full": _("full"), "overfull": _("overfull"), "closed-off": _("closed off")}
        for island, (square, number) in enumerate(board.numbers.items()):
            data, name = {"island": str(number)}, _("island %(number)s") % {"number": number}
            spoken = [name, *said[square]]
            if standing.bridges[island] >= number:
                is_over = standing.bridges[island] > number
                data["state"] = (
                    "overfull" if is_over else "closed-off" if island in closed_off else "full"
                )
                spoken.append(states[data["state"]])
            if square == picked:
                data["picked"] = ""
                spoken.append(_("chosen"))
            squares[square] = Cell(data, spoken, str(number))
        marks = (Mark(link, count) for link, count in enumerate(position) if count)
        return squares, [
            _shape(chart, m, "crossed" if m.place in crossed else "built") for m in marks
        ]

    def diagram(self, board: Board, position: Position) -> Diagram:
        chart = chart_of(board)
        shapes: list[diagram.Shape] = []
        spanned: set[int] = set()
        for link, count in zip(chart.links, position, strict=True):
            length = len(link.water) + 1
            for aside in _OFFSETS.get(count, []):
                across = Line(0, aside, length, aside, _BRIDGE)
                bridge = across if link.is_across else Line(aside, 0, aside, length, _BRIDGE)
                shapes += in_square(chart.islands[link.one], board.width, bridge)
                spanned.update(link.water)
        for square, number in enumerate(board.squares):
            if number:
                shapes += in_square(square, board.width, _ISLAND, Text(0, 0, str(number), 0.55))
            elif square not in spanned:
                shapes += in_square(square, board.width, _WATER)
        return Diagram(board.width, board.height, shapes)

    def outline(self, looks: Looks, board: Board, marks: Iterable[Mark], hint: str) -> None:
        chart = chart_of(board)
        for mark in marks:
            if water := chart.links[mark.place].water:
                add_look(looks, water, hint=hint, within=True)
            else:
                add_look(looks, chart.ends(mark.place), hint=hint)
            band = Shape(*chart.ends(mark.place), _BAND, f"{hint}-band")
            add_shapes(looks, [band, _shape(chart, mark, hint)])

    def trace(self, looks: Looks, board: Board, step: Step[Mark], link: str = "") -> None:
        super().trace(looks, board, step, link)
        self.show_working(looks, board, step)
        add_shapes(looks, (_shape(chart_of(board), mark, "supposed") for mark in step.draws))

    def show_working(self, looks: Looks, board: Board, step: Step[Mark]) -> None:
        add_shapes(looks, (_shape(chart_of(board), mark, "ruled-out") for mark in step.rules_out))

    def as_text(self, board: Board, position: Position) -> str:
        """Islands that touch have no water to draw on, so their bridges are listed."""
        chart, listed = chart_of(board), []
        squares = [str(number or ".") for number in board.squares]
        for link, count in enumerate(position):
            _one, _other, water, is_across = chart.links[link]
            for square in water if count else ():
                squares[square] = ("-=" if is_across else '|"')[count - 1]
            if count and not water:
                listed.append(_name_link(board, link, count))
        touching = f"\nBetween islands that touch: {', '.join(listed)}."
        return as_table(board, squares) + (touching if listed else "")

    def as_json(self, board: Board, answer: Position | None) -> dict[str, Any]:
        built = [Mark(link, count) for link, count in enumerate(answer or ()) if count > 0]
        return {"answer": _placed(board, built)}

    def step_as_json(self, board: Board, step: Step[Mark]) -> dict[str, Any]:
        built = [mark for mark in step.draws if mark.value > 0]
        limits = [Mark(link, count - 1) for link, count in step.rules_out]
        limits += [Mark(link, 0) for link, count in step.draws if count < 0]
        return {"at_least": _placed(board, built), "at_most": _placed(board, limits)}

    def step_as_text(self, board: Board, step: Step[Mark]) -> str:
        return " ".join(_name_link(board, *mark) for mark in step.draws)


def _shape(chart: Chart, mark: Mark, look: str) -> Shape:
    name = f"{look}-closed" if mark.value == CLOSED else look
    return Shape(*chart.ends(mark.place), _MARGINS[mark.value], name)


def _said_of_links(board: Board, position: Position) -> list[list[str]]:
    """For each square, the marks on the links that start from it or pass over it."""
    chart = chart_of(board)
    sentences = {
        CLOSED: _("closed %(way)s"),
        1: _("one bridge %(way)s"),
        2: _("two bridges %(way)s"),
    }
    across = _("to the right"), _("to the left"), _("across")
    down = _("down"), _("up"), _("down")
    said: list[list[str]] = [[] for _square in board.squares]
    for link, count in enumerate(position):
        if count:
            one, other = chart.ends(link)
            ways = across if chart.links[link].is_across else down
            for squares, way in zip(([one], [other], chart.links[link].water), ways, strict=True):
                for square in squares:
                    said[square].append(sentences[count] % {"way": way})
    return said


def _name_link(board: Board, link: int, count: int) -> str:
    one, other = ("({},{})".format(*board.place(end)) for end in chart_of(board).ends(link))
    return one + "x-="[max(0, count)] + other


def _placed(board: Board, marks: Sequence[Mark]) -> list[tuple[int, ...]]:
    ends = (chart_of(board).ends(mark.place) for mark in marks)
    return [
        (*board.place(one), *board.place(other), mark.value)
        for (one, other), mark in zip(ends, marks, strict=True)
    ]

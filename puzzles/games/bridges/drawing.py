"""A Bridges board as squares and shapes, and what a step draws on it."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from puzzles.engine.deduction.solver import Step
from puzzles.game.replies import Looks, add_look
from puzzles.game.squares import Square
from puzzles.game.underlay import Shape, add_shapes
from puzzles.games.bridges.engine.board import CLOSED, Board, Chart, Position, chart_of
from puzzles.games.bridges.engine.play import assess
from puzzles.games.bridges.engine.reasoning import Mark
from puzzles.logic.chains import looks_of_chain

_MARGINS = {CLOSED: 0, 1: 0, 2: 10}  # Two bridges are the long sides of one rectangle.
_BAND = 24


def paint(board: Board, position: Position, picked: int | None) -> tuple[list[Square], list[Shape]]:
    chart, standing = chart_of(board), assess(board, position)
    crossed = {link for pair in standing.crossings for link in pair}
    closed_off = {island for group in standing.closed_off for island in group}
    said = _said_of_links(board, position)
    squares = [Square({}, [_("water"), *links]) for links in said]
    for square, links in chart.links_over.items():
        if len(links) > 1 and all(position[link] > 0 for link in links):
            squares[square] = Square({"state": "crossing"}, [*squares[square].words, _("crossing")])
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
        squares[square] = Square(data, spoken, str(number))
    marks = (Mark(link, count) for link, count in enumerate(position) if count)
    return squares, [_shape(chart, m, "crossed" if m.link in crossed else "built") for m in marks]


def looks_of(board: Board, step: Step[Mark]) -> Looks:
    """What the chain supposes, forces or rules out on other links is drawn thinly."""
    chart, looks = chart_of(board), looks_of_chain(step)
    workings = {
        mark.link: _shape(chart, mark, look)
        for part in step.parts
        for marks, look in ((part.rules_out, "ruled-out"), (part.draws, "supposed"))
        for mark in marks
    }
    targets = {mark.link for mark in step.draws}
    add_shapes(looks, (shape for link, shape in workings.items() if link not in targets))
    return outline(chart, step.draws, "target", looks)


def outline(chart: Chart, marks: Iterable[Mark], hint: str, looks: Looks) -> Looks:
    for mark in marks:
        if water := chart.links[mark.link].water:
            add_look(looks, water, hint=hint, within="")
        else:
            add_look(looks, chart.ends(mark.link), hint=hint)
        band = Shape(*chart.ends(mark.link), _BAND, f"{hint}-band")
        add_shapes(looks, [band, _shape(chart, mark, hint)])
    return looks


def _shape(chart: Chart, mark: Mark, look: str) -> Shape:
    name = f"{look}-closed" if mark.bridges == CLOSED else look
    return Shape(*chart.ends(mark.link), _MARGINS[mark.bridges], name)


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

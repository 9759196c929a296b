"""Bridges as a player meets it. Its marks are a character for each link."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.engine.deduction.steps import Mark
from puzzles.engine.grids import Square
from puzzles.engine.reasons import Reason
from puzzles.game.number_grids import (
    pressed,
)
from puzzles.game.play import Constraints, Form, LogicPlay, about_clashes
from puzzles.game.replies import MoveRefusedError, PositionError, Reply
from puzzles.games.bridges.engine.board import (
    CLOSED,
    MOST_BRIDGES,
    Board,
    Position,
    Standing,
    assess,
    chart_of,
    with_mark,
)

_COUNTS = {"-": 0, "1": 1, "2": 2, "x": CLOSED}
_MARKS = {count: mark for mark, count in _COUNTS.items()}


class BridgesPlay(LogicPlay[Board, Position, Mark]):
    def start(self, board: Board) -> Position:
        return (0,) * len(chart_of(board).links)

    def write(self, board: Board, position: Position) -> str:
        return "".join(_MARKS[count] for count in position)

    def read(self, board: Board, marks: str) -> Position:
        if len(marks) != (links := len(chart_of(board).links)):
            sentence = _("The position has %(found)s links, but the board has %(expected)s.")
            raise PositionError(sentence % {"found": len(marks), "expected": links})
        if stray := marks.lstrip("".join(_COUNTS)):
            sentence = _("Link %(link)s holds %(mark)s, which is no mark.")
            raise PositionError(
                sentence % {"link": links - len(stray) + 1, "mark": ascii(stray[0])}
            )
        return tuple(_COUNTS[mark] for mark in marks)

    def move(self, board: Board, position: Position, form: Form) -> Position:
        """game.js takes a tap the same way."""
        if (link := _link_pressed(board, position, *pressed(board, form))) is None:
            return position
        if form.get("closing"):
            return with_mark(position, link, 0 if position[link] == CLOSED else CLOSED)
        return with_mark(position, link, (max(position[link], 0) + 1) % (MOST_BRIDGES + 1))

    def constraints(self, board: Board) -> Constraints:
        chart = chart_of(board)
        ends = [chart.ends(link) for link in range(len(chart.links))]
        return {
            "islands": [
                {"kind": "sum", "of": [link for link, _neighbour in own], "least": n, "most": n}
                for own, n in zip(chart.neighbours, board.numbers.values(), strict=True)
            ],
            "crossings": [
                {"kind": "exclusive", "of": links, "at": square}
                for square, links in chart.links_over.items()
                if len(links) > 1
            ],
            "joined": [{"kind": "connected", "of": chart.islands, "links": ends}],
        }

    def describe(self, board: Board, position: Position) -> Reply:
        standing = assess(board, position)
        if standing.solved:
            return Reply(_("Solved! All the islands are joined."), solved=True)
        return _clashes(board, standing)

    def with_marks(self, board: Board, position: Position, marks: Iterable[Mark]) -> Position:
        for link, count in marks:
            position = with_mark(position, link, count)
        return position

    def without(self, position: Position, mark: Mark) -> Position:
        return with_mark(position, mark.place, max(0, mark.value - 1))

    def wrong_marks(self, position: Position, answer: Position) -> Sequence[Mark]:
        """One bridge where the answer has two is on the way there, and not wrong."""
        pairs = enumerate(zip(position, answer, strict=True))
        return [
            Mark(at, drawn) for at, (drawn, right) in pairs if drawn > right or drawn < 0 < right
        ]

    def missing_marks(self, position: Position, answer: Position) -> Sequence[Mark]:
        return [Mark(at, right) for at, right in enumerate(answer) if right > max(0, position[at])]

    def count_wrong(self, wrong: Sequence[Mark]) -> str:
        if not wrong:
            return _("No wrong bridges or notes so far.")
        return ngettext(
            "%(count)s link has a wrong bridge or note.",
            "%(count)s links have a wrong bridge or note.",
            len(wrong),
        ) % {"count": len(wrong)}

    def name(self, board: Board, mark: Mark) -> Reason:
        one, other = self.squares_of(board, mark)
        parts = board.parts(one) | board.parts(other, "to_") | {"count": mark.value}
        return Reason("note" if mark.value == CLOSED else "bridge", parts)

    def squares_of(self, board: Board, mark: Mark) -> Sequence[Square]:
        return chart_of(board).ends(mark.place)


def _link_pressed(
    board: Board, position: Position, square: Square, picked: Square | None
) -> int | None:
    """None if the press picks an island, or lets go of it."""
    chart = chart_of(board)
    over = chart.links_over.get(square, [])
    if (picked is None and board.squares[square]) or square == picked:
        return None
    if picked is not None:
        own = [link for link in range(len(position)) if picked in chart.ends(link)]
        over = [link for link in own if link in over or square in chart.ends(link)]
    if not over:
        raise MoveRefusedError(_("A bridge runs straight from one island to the next."))
    if len(over) > 1:
        over = [link for link in over if position[link] > 0]
    if len(over) != 1:
        raise MoveRefusedError(_("Two links cross here. Choose an island, and then its neighbour."))
    return over[0]


def _clashes(board: Board, standing: Standing) -> Reply:
    """Names the first clash of each kind, and counts the rest."""
    chart, named = chart_of(board), []
    for island in standing.overfull[:1]:
        sentence = _("The %(number)s in row %(row)s, column %(column)s has too many bridges.")
        named.append(sentence % board.parts(chart.islands[island]))
    for one, other in standing.crossings[:1]:
        [square] = set(chart.links[one].water) & set(chart.links[other].water)
        named.append(_("Bridges cross in row %(row)s, column %(column)s.") % board.parts(square))
    for group in standing.closed_off[:1]:
        sentence = _(
            "The group with the %(number)s in row %(row)s, column %(column)s is full, "
            "and cut off from the rest."
        )
        named.append(sentence % board.parts(chart.islands[group[0]]))
    clashes = len(standing.overfull) + len(standing.crossings) + len(standing.closed_off)
    return about_clashes(named, clashes)

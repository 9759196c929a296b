"""What a press in a plain form does. game.js takes a tap the same way."""

from django.utils.translation import gettext as _

from puzzles.engine.grids import Square
from puzzles.game.replies import MoveRefusedError
from puzzles.games.bridges.engine.board import CLOSED, MOST_BRIDGES, Board, Position, chart_of
from puzzles.games.bridges.engine.play import with_mark


def link_pressed(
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


def cycled(position: Position, link: int) -> Position:
    return with_mark(position, link, (max(position[link], 0) + 1) % (MOST_BRIDGES + 1))


def closed_or_opened(position: Position, link: int) -> Position:
    return with_mark(position, link, 0 if position[link] == CLOSED else CLOSED)

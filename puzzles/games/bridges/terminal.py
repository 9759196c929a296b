"""A Bridges board for a terminal."""

from puzzles.game.logic_report import draw_table
from puzzles.games.bridges.engine.board import Board, Position, chart_of

KEY = 'One bridge is - or |, and two are = or ". A dot is open water.'


def draw(board: Board, position: Position) -> str:
    """Islands that touch have no water to draw on, so their bridges are listed."""
    chart, listed = chart_of(board), []
    squares = [str(number or ".") for number in board.squares]
    for link, count in enumerate(position):
        _one, _other, water, is_across = chart.links[link]
        for square in water if count else ():
            squares[square] = ("-=" if is_across else '|"')[count - 1]
        if count and not water:
            listed.append(name_link(board, link, count))
    rows = [squares[start : start + board.width] for start in range(0, len(squares), board.width)]
    return draw_table(rows) + (f"\nBetween islands that touch: {', '.join(listed)}." * bool(listed))


def name_link(board: Board, link: int, count: int) -> str:
    one, other = ("({},{})".format(*board.place(end)) for end in chart_of(board).ends(link))
    return one + "x-="[max(0, count)] + other

from puzzles.game.diagram import Circle, Diagram, Line, Shape, Text, Tone, in_square
from puzzles.games.bridges.engine.board import Board, Position, chart_of

_ISLAND = Circle(0, 0, 0.42, Tone.PAPER, stroke=0.06)
_WATER = Circle(0, 0, 0.03, Tone.FAINT)  # It leads the eye along a row.
_BRIDGE = 0.07
_OFFSETS = {1: [0.0], 2: [-0.12, 0.12]}


def draw(board: Board, position: Position) -> Diagram:
    chart = chart_of(board)
    shapes: list[Shape] = []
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

from puzzles.game.diagram import Circle, Diagram, Shape, Text, Tone, in_square, ruled_grid, tile
from puzzles.games.lamps.engine.board import WALL, WHITE, Board, Position, squares_in

_LAMP = Circle(0, 0, 0.3, Tone.LIGHT, stroke=0.08)


def draw(board: Board, position: Position) -> Diagram:
    shapes: list[Shape] = []
    for square, symbol in enumerate(board.symbols):
        if symbol != WHITE:
            shapes += in_square(square, board.width, tile(Tone.INK))
        if symbol not in (WHITE, WALL):
            shapes += in_square(square, board.width, Text(0, 0, symbol, tone=Tone.PAPER))
    for square in squares_in(position.lamps):
        shapes += in_square(square, board.width, _LAMP)
    return ruled_grid(board.height, board.width, shapes)

from puzzles.game.diagram import THICK, Diagram, Rectangle, Shape, Text, in_square, ruled_grid
from puzzles.games.boxes.engine.board import Board, Position


def draw(board: Board, position: Position) -> Diagram:
    shapes: list[Shape] = [
        Rectangle(box.left - 1, box.top - 1, box.width, box.height, stroke=1.7 * THICK)
        for box in sorted(position)
    ]
    for square, number in board.numbers.items():
        size = 0.6 if number < 100 else 0.45
        shapes += in_square(square, board.width, Text(0, 0, str(number), size))
    return ruled_grid(board.height, board.width, shapes)

from puzzles.game.diagram import (
    Diagram,
    Line,
    Shape,
    Text,
    Tone,
    in_square,
    moved,
    ruled_grid,
    tile,
)
from puzzles.games.picture.engine.board import Board, Position, members

_STEP = 0.8  # From one number of a clue to the next.
_CLEARANCE = 0.1
_SIZE = 0.56
_FIFTH = 0.07  # Every fifth line is heavier, to count by.


def draw(board: Board, position: Position) -> Diagram:
    height, width = board.height, board.width
    if position.filled:  # An answer to look at needs no clues, and nothing to count by.
        squares = members(position.filled)
        pixels = [shape for at in squares for shape in in_square(at, width, tile(Tone.INK))]
        return ruled_grid(height, width, pixels)
    shapes: list[Shape] = [
        *(Line(0, y, width, y, _FIFTH) for y in range(5, height, 5)),
        *(Line(x, 0, x, height, _FIFTH) for x in range(5, width, 5)),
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

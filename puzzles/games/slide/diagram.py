from puzzles.game.diagram import (
    THIN,
    Diagram,
    Line,
    Rectangle,
    Shape,
    Text,
    Tone,
    in_square,
    moved,
    tile,
)
from puzzles.games.slide.engine.board import GAP, WIDTH, Board, Tray

_RIM = 0.07
_UNDERLINE = Line(-0.22, 0.3, 0.22, 0.3, stroke=0.045)


def draw(board: Board, tray: Tray) -> Diagram:
    tiles: list[Shape] = []
    for square, (letter, wanted) in enumerate(zip(tray, board.goal, strict=True)):
        if letter == GAP:
            continue
        face = tile(Tone.LIGHT if letter == wanted else Tone.PAPER, 0.88, THIN)
        tiles += in_square(square, WIDTH, face, Text(0, 0, letter.upper(), 0.5))
        if letter == wanted and tray != board.goal:
            tiles += in_square(square, WIDTH, _UNDERLINE)
    width, height = WIDTH + 2 * _RIM, board.rows + 2 * _RIM
    frame = Rectangle(0, 0, width, height, stroke=0.05)
    return Diagram(width, height, [frame, *moved(tiles, _RIM, _RIM)])

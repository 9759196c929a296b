"""A board alone, in colour: a link's preview, and a drawing for any other page."""

from puzzles.game.diagram import Diagram, Rectangle, Text, Tone, moved
from puzzles.play.puzzle import Puzzle
from puzzles.printing.palettes import COLOUR
from puzzles.printing.svg import as_svg
from puzzles.printing.wrapping import wrap

_PREVIEW_WIDTH, _PREVIEW_HEIGHT = 1200, 630
_PREVIEW_BOARD = 560  # It keeps to the middle square, which is all that some apps show.
_SQUARE, _MARGIN = 48, 12  # Of the drawing.
_SMALL_PRINT, _LINE = 11, 15


def board_png(puzzle: Puzzle) -> bytes:
    # Here, so that a process loads Pillow only once it is asked for a preview.
    from puzzles.printing.png import as_png

    board = puzzle.diagram
    square = _PREVIEW_BOARD / max(board.width, board.height)
    left = (_PREVIEW_WIDTH - board.width * square) / 2
    top = (_PREVIEW_HEIGHT - board.height * square) / 2
    shapes = list(moved(board.shapes, left, top, square))
    return as_png(Diagram(_PREVIEW_WIDTH, _PREVIEW_HEIGHT, shapes))


def board_svg(puzzle: Puzzle) -> bytes:
    board = puzzle.diagram
    width, height = (_SQUARE * side + 2 * _MARGIN for side in (board.width, board.height))
    licence = [
        Text(_MARGIN, height + _LINE * row, line, _SMALL_PRINT, is_centred=False)
        for row, line in enumerate(wrap(puzzle.full_licence, (width - 2 * _MARGIN) / _SMALL_PRINT))
    ]
    height += _LINE * len(licence)
    # On its own paper, so that it shows on a dark page too.
    paper = Rectangle(0, 0, width, height, Tone.PAPER)
    shapes = moved(board.shapes, _MARGIN, _MARGIN, _SQUARE)
    drawing = Diagram(width, height, [paper, *shapes, *licence])
    return as_svg(drawing, COLOUR, title=puzzle.heading).encode()

"""A board or its answer alone, in colour: a link's preview, and a drawing for any other page."""

from puzzles.game.diagram import Diagram, Rectangle, Text, Tone, moved
from puzzles.play.puzzle import Puzzle
from puzzles.printing.palettes import COLOUR
from puzzles.printing.svg import as_svg
from puzzles.printing.wrapping import wrap

_PREVIEW_WIDTH, _PREVIEW_HEIGHT = 1200, 630
_PREVIEW_BOARD = 560  # It keeps to the middle square, which is all that some apps show.
_PREVIEW_PRINT, _PREVIEW_LINE = 14, 18
_SQUARE, _MARGIN = 48, 12  # Of the drawing.
_SMALL_PRINT, _LINE = 11, 15


def board_png(puzzle: Puzzle, *, solved: bool = False) -> bytes:
    # Here, so that a process loads Pillow only once it is asked for a preview.
    from puzzles.printing.png import as_png

    board = _diagram(puzzle, solved)
    lines = list(wrap(puzzle.full_licence, _PREVIEW_BOARD / _PREVIEW_PRINT))
    room = _PREVIEW_LINE * len(lines)
    height = _PREVIEW_HEIGHT - room
    square = (_PREVIEW_BOARD - room) / max(board.width, board.height)
    left = (_PREVIEW_WIDTH - board.width * square) / 2
    top = (height - board.height * square) / 2
    licence = (
        Text(_PREVIEW_WIDTH / 2, height + _PREVIEW_LINE * (row - 1), line, _PREVIEW_PRINT)
        for row, line in enumerate(lines)
    )
    shapes = [*moved(board.shapes, left, top, square), *licence]
    return as_png(Diagram(_PREVIEW_WIDTH, _PREVIEW_HEIGHT, shapes))


def board_svg(puzzle: Puzzle, *, solved: bool = False) -> bytes:
    board = _diagram(puzzle, solved)
    width, height = (_SQUARE * side + 2 * _MARGIN for side in (board.width, board.height))
    notes = str(puzzle.game.display.answer_note) if solved else "", puzzle.full_licence
    lines = (line for note in notes for line in wrap(note, (width - 2 * _MARGIN) / _SMALL_PRINT))
    small_print = [
        Text(_MARGIN, height + _LINE * row, line, _SMALL_PRINT, is_centred=False)
        for row, line in enumerate(lines)
    ]
    height += _LINE * len(small_print)
    # On its own paper, so that it shows on a dark page too.
    paper = Rectangle(0, 0, width, height, Tone.PAPER)
    shapes = moved(board.shapes, _MARGIN, _MARGIN, _SQUARE)
    drawing = Diagram(width, height, [paper, *shapes, *small_print])
    return as_svg(drawing, COLOUR, title=puzzle.heading).encode()


def _diagram(puzzle: Puzzle, solved: bool) -> Diagram:
    return puzzle.game.display.diagram(puzzle.board, puzzle.answer) if solved else puzzle.diagram

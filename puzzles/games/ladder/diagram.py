from puzzles.game.diagram import THIN, Diagram, Shape, Text, Tone, in_square, tile
from puzzles.games.ladder.drawing import rungs_on_paper
from puzzles.games.ladder.engine.board import Board, Ladder


def draw(board: Board, ladder: Ladder) -> Diagram:
    letters, rungs = len(board.goal), rungs_on_paper(board, ladder)
    shapes: list[Shape] = []
    for row, rung in enumerate(rungs):
        fill, tone = (Tone.INK, Tone.PAPER) if rung.is_end else (Tone.PAPER, Tone.INK)
        for square, (letter, _is_changed) in enumerate(rung.tiles, row * letters):
            shapes += in_square(square, letters, tile(fill, 0.9, THIN))
            if letter:
                shapes += in_square(square, letters, Text(0, 0, letter.upper(), tone=tone))
    return Diagram(letters, len(rungs), shapes)

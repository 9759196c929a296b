import re

from puzzles.engine.bits import members
from tests.browser.players import Drag, Tap


def moves(board, answer):
    """One tap, then a stroke for each run of what is left."""
    first = next(members(answer.filled))
    yield Tap(*board.place(first))
    for row, symbols in enumerate(board.picture(answer.filled ^ 1 << first), 1):
        for run in re.finditer("#+", symbols):
            start, end = (row, run.start() + 1), (row, run.end())
            yield Tap(*start) if start == end else Drag(start, end)

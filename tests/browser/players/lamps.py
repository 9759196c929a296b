from puzzles.engine.bits import members
from tests.browser.players import Tap


def moves(board, answer):
    return [Tap(*board.place(square)) for square in members(answer.lamps)]

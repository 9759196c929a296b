from puzzles.games.lamps.engine.board import squares_in
from tests.browser.players import Tap


def moves(board, answer):
    return [Tap(*board.place(square)) for square in squares_in(answer.lamps)]

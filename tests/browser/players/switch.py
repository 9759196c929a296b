from tests.browser.players import Tap


def moves(board, answer):
    return [Tap(*board.place(cell)) for cell in answer.pressed]

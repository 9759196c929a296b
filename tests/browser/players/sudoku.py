from tests.browser.players import Fill


def moves(board, answer):
    empty = (square for square, given in enumerate(board.squares) if not given)
    return [Fill(board.place(square), str(answer.digits[square])) for square in empty]

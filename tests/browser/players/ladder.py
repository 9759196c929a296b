from tests.browser.players import Type


def moves(board, answer):
    return [Type(word) for word in answer[1:]]

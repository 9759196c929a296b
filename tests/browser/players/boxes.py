from tests.browser.players import Drag


def moves(board, answer):
    return [Drag((box.top, box.left), (box.bottom, box.right)) for box in sorted(answer)]

from puzzles.games.hanoi.engine.search import shortest_way
from tests.browser.players import Drag


def peg(number):
    return f'[data-peg="{number}"]'


def moves(board, answer):
    way = shortest_way(board, board.start)
    return [Drag((peg(move.source + 1),), (peg(move.target + 1),)) for move in way]

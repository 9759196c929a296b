from puzzles.games.bridges.engine.board import chart_of
from tests.browser.players import Drag


def moves(board, answer):
    ends = [map(board.place, chart_of(board).ends(link)) for link in range(len(answer))]
    return [
        drag for both, count in zip(ends, answer, strict=True) for drag in [Drag(*both)] * count
    ]

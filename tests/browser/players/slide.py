from puzzles.engine.budget import Budget
from puzzles.games.slide.engine.board import WIDTH, trays_along
from puzzles.games.slide.engine.search import shortest_way
from tests.browser.players import Tap


def moves(board, answer):
    """Each tile is tapped where it leaves the gap."""
    _start, *trays = trays_along(
        board.start, shortest_way(board.start, board.goal, Budget.for_command())
    )
    places = (divmod(tray.index("."), WIDTH) for tray in trays)
    return [Tap(row + 1, column + 1) for row, column in places]

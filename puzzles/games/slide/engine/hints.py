from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.reasons import Reason
from puzzles.games.slide.engine.board import Tray
from puzzles.games.slide.engine.search import shortest_way
from puzzles.games.slide.engine.stages import staged_slide


def next_slide(tray: Tray, goal: Tray, budget: Budget) -> Reason:
    """The `letter` to slide in an unsolved tray, and what it leads to."""
    try:
        way = shortest_way(tray, goal, budget)
    except OutOfBudget:
        letter, bound_for_home = staged_slide(tray, goal)
        return Reason("staged", {"letter": letter, "tiles": bound_for_home})
    return Reason("shortest", {"letter": way[0], "left": len(way) - 1})

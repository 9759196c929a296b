"""Finds a board's answers by exhaustive search. It shares no code with the reasoning."""

from puzzles.engine.budget import Budget
from puzzles.games.bridges.engine.board import MOST_BRIDGES, Board, Position, chart_of


def find_answers(board: Board, budget: Budget) -> list[Position]:
    """Up to two."""
    # Every bridge is counted at both of its ends.
    if not board.numbers or sum(board.squares) % 2:
        return []
    return _Search(board, budget).run()


class _Search:
    """Keeps the fewest and the most bridges that each link may have, and halves that range."""

    def __init__(self, board: Board, budget: Budget) -> None:
        self.chart = chart_of(board)
        self.numbers = list(board.numbers.values())
        self.budget = budget
        self.failures = [1] * len(self.numbers)

    def run(self) -> list[Position]:
        links, failures = self.chart.links, self.failures
        answers: list[Position] = []
        fewest, most = bytearray(len(links)), bytearray([MOST_BRIDGES] * len(links))
        waiting = [(fewest, most, set(range(len(self.numbers))))]
        while waiting and len(answers) < 2:
            fewest, most, unsettled = waiting.pop()
            if not self._settle(fewest, most, unsettled) or not self._can_join_up(most):
                continue
            # Guess where the search has failed most, so that it meets a dead end early.
            open_links = [
                (failures[link.one] + failures[link.other], -index)
                for index, link in enumerate(links)
                if fewest[index] < most[index]
            ]
            if not open_links:
                answers.append(tuple(fewest))
                continue
            guess = -max(open_links)[1]
            more, fewer = fewest.copy(), most.copy()
            more[guess], fewer[guess] = fewest[guess] + 1, fewest[guess]
            ends = {links[guess].one, links[guess].other}
            waiting += [(fewest, fewer, ends), (more, most, ends.copy())]
        return answers

    def _settle(self, fewest: bytearray, most: bytearray, unsettled: set[int]) -> bool:
        chart = self.chart
        while unsettled:
            self.budget.spend(2)
            island = unsettled.pop()
            short = self.numbers[island]
            spare = -short
            for link, _ in chart.neighbours[island]:
                short -= fewest[link]
                spare += most[link]
            if short < 0 or spare < 0:
                self.failures[island] += 1
                return False
            for link, neighbour in chart.neighbours[island]:
                low, high = fewest[link], most[link]
                if high - low > short or high - low > spare:
                    fewest[link], most[link] = max(low, high - spare), min(high, low + short)
                    unsettled.add(neighbour)
                for crossed in chart.crossing[link] if fewest[link] else ():
                    if fewest[crossed]:
                        self.failures[island] += 1
                        return False
                    if most[crossed]:
                        most[crossed] = 0
                        unsettled |= {chart.links[crossed].one, chart.links[crossed].other}
        return True

    def _can_join_up(self, most: bytearray) -> bool:
        self.budget.spend(5 + len(most))
        reached, queue = {0}, [0]
        for island in queue:
            for link, neighbour in self.chart.neighbours[island]:
                if most[link] and neighbour not in reached:
                    reached.add(neighbour)
                    queue.append(neighbour)
        if len(reached) < len(self.numbers):
            apart = set(range(len(self.numbers))) - reached
            for island in min(reached, apart, key=len):
                self.failures[island] += 1
        return len(reached) == len(self.numbers)

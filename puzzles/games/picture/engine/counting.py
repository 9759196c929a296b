"""An exhaustive search for answers. It shares no code with the reasoning, so each checks the other.

A clue is an automaton with a state for each filled square and each gap. Running it along a line
from both ends shows which values each square can still take.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from puzzles.engine.bits import set_of
from puzzles.engine.budget import Budget
from puzzles.games.picture.engine.board import Board, Clue, Position

_WHITE, _BLACK, _EITHER = 1, 2, 3
_WORK_PER_LOOK_UP = 2


def find_answers(board: Board, budget: Budget) -> list[Position]:
    """Up to two."""
    if sum(map(sum, board.rows)) != sum(map(sum, board.columns)):
        return []
    return [
        Position(set_of(square for square, value in enumerate(values) if value == _BLACK))
        for values in islice(_Search(board, budget).answers(), 2)
    ]


class _Automaton:
    """A set of states is a bit each. A gap's state may repeat; a filled square's may not."""

    def __init__(self, clue: Clue) -> None:
        self.gaps, self.runs, state = 1, 0, 1
        for run in clue:
            self.runs |= (1 << run) - 1 << state
            self.gaps |= 1 << state + run
            state += run + 1
        self.last_gap = 1 << state - 1
        self.known: dict[bytes, list[tuple[int, int]] | None] = {}

    def narrow(self, values: bytes) -> list[tuple[int, int]] | None:
        """Each open place that has one value left, with that value; None if the clue cannot fit."""
        gaps, runs = self.gaps, self.runs
        allowed = (0, gaps, runs, gaps | runs)
        states = 1
        forward = [states := (states << 1 | states & gaps) & allowed[value] for value in values]
        onward = self.last_gap | self.last_gap >> 1
        if not states & onward:
            return None
        decided, place = [], len(values)
        for states in reversed(forward):
            place -= 1
            states &= onward
            in_gaps = states & gaps
            if values[place] == _EITHER:
                if not in_gaps:
                    decided.append((place, _BLACK))
                elif in_gaps == states:
                    decided.append((place, _WHITE))
            onward = states >> 1 | in_gaps
        return decided


class _Search:
    def __init__(self, board: Board, budget: Budget) -> None:
        self.board, self.budget = board, budget
        self.automata = [_Automaton(line.clue) for line in board.lines]
        self.slices = [slice(s.start, s.stop, s.step) for *_, s in board.lines]

    def answers(self) -> Iterator[bytearray]:
        start = bytearray([_EITHER]) * self.board.area
        waiting = [start] if self._propagate(start, range(len(self.slices))) else []
        while waiting:
            values = waiting.pop()
            if _EITHER in values:
                waiting += self._branches(values)
            else:
                yield values

    def _branches(self, values: bytearray) -> list[bytearray]:
        """Tries both values of every open square, and splits on the one that decides the most."""
        best: list[bytearray] = []
        best_score, forced, open_now = 0, False, values.count(_EITHER)
        for square in range(len(values)):
            if values[square] != _EITHER:
                continue
            tries = [
                tried for value in (_WHITE, _BLACK) if (tried := self._try(values, square, value))
            ]
            if not tries:
                return []
            if len(tries) == 1:
                values, forced = tries[0], True
            elif not forced:
                white, black = (open_now - tried.count(_EITHER) for tried in tries)
                if white * black > best_score:
                    best, best_score = tries, white * black
        return [values] if forced else best

    def _try(self, values: bytearray, square: int, value: int) -> bytearray | None:
        self.budget.spend(_WORK_PER_LOOK_UP)
        tried = values.copy()
        tried[square] = value
        row, column = divmod(square, self.board.width)
        return tried if self._propagate(tried, (row, self.board.height + column)) else None

    def _propagate(self, values: bytearray, changed: Iterable[int]) -> bool:
        height, lines, spend = self.board.height, self.board.lines, self.budget.spend
        queue = list(changed)
        queued = set(queue)
        for index in queue:
            queued.remove(index)
            automaton, line = self.automata[index], bytes(values[self.slices[index]])
            if line in automaton.known:
                spend(_WORK_PER_LOOK_UP)
            else:
                spend(len(line) + _WORK_PER_LOOK_UP)
                automaton.known[line] = automaton.narrow(line)
            if (decided := automaton.known[line]) is None:
                return False
            squares, first_crossing = lines[index].squares, height if index < height else 0
            for place, value in decided:
                values[squares[place]] = value
                if (crossing := first_crossing + place) not in queued:
                    queued.add(crossing)
                    queue.append(crossing)
        return True

"""The patterns that hints call by name."""

import random
from collections import Counter

from puzzles.engine.budget import Budget
from puzzles.games.lamps.game import GAME


def test_each_pattern_is_named_only_where_its_numbers_are():
    rng, seen = random.Random(0), Counter()
    for _ in range(60):
        board = GAME.maker.generate("sunday", 7, rng, Budget.for_command(), frozenset()).board
        [answer] = GAME.find_answers(board, Budget.for_command())
        solver = GAME.solver(board, answer, Budget.for_command())
        for step in solver.explain(GAME.play.start(board)).steps:
            numbers = [board.numbers.get(square) for square in step.causes]
            name = step.pattern.removesuffix("-lamp").removesuffix("-dot")
            seen[name] += 1
            if name in ("one-three", "pair"):
                (row, column), (other_row, other_column) = map(board.place, step.causes)
                assert abs(row - other_row) == abs(column - other_column) == 1
                assert (sorted(numbers) == [1, 3]) == (name == "one-three")
                assert (step.rule, len(step.chain)) == ("what-if", 1)
            elif name:
                assert (step.rule, numbers[0]) == (
                    "diagonal",
                    {"three-corners": 3, "edge-two": 2}[name],
                )
    assert set(seen) == {"", "one-three", "pair", "three-corners", "edge-two"}

"""Boards and yardsticks for the tests of both games."""

import random
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib import import_module

from puzzles.engine.budget import Budget
from puzzles.engine.deduction.grading import grade
from puzzles.engine.levels import PLAYABLE_LEVELS
from tests.games.published import rows_named_by

SLUGS = ("boxes", "bridges")


def oracle(game):
    return import_module(f"tests.games.{game}.oracle")


def naive(game):
    return import_module(f"tests.games.{game}.naive")


def published(game):
    """Each board with its answer; none unless PUBLISHED_BOXES or PUBLISHED_BRIDGES is set."""
    rows = rows_named_by(f"PUBLISHED_{game.slug.upper()}")
    return [(game.notation.read(row["id"]), set(map(tuple, row["answer"]))) for row in rows]


def no_published_boards(game):
    return f"Set PUBLISHED_{game.slug.upper()} to a file of published boards to run these tests."


def solver_of(game, board, answer):
    return game.solver(board, answer, Budget.for_command())


def explain(game, board, answer):
    return solver_of(game, board, answer).explain(game.play.start(board))


def graded(game, board):
    return grade(game.solver.rules_type.of(board, Budget.for_command()))


def as_places(game, board, answer):
    return set(map(tuple, game.display.as_json(board, answer)["answer"]))


def wrong_steps(game, board, steps, answer):
    """Those that contradict an answer, given as places."""
    return [
        s for s in steps if naive(game).contradicts(game.display.step_as_json(board, s), answer)
    ]


@cache
def drafts(game, count, size):
    """Boards that were never graded. Each has an answer, and many have several."""
    rng = random.Random(size)
    levels = (PLAYABLE_LEVELS[number % 4] for number in range(count))
    return [game.maker.new_draft(level, size, rng, Budget.for_command()).board for level in levels]


def with_numbers_swapped(board, rng):
    """The total stays right, so that only a search can tell whether an answer is left."""
    squares = list(board.squares)
    one, other = rng.sample(list(board.numbers), 2)
    squares[one], squares[other] = squares[other], squares[one]
    return replace(board, squares=tuple(squares))


@cache
def with_one_answer(game):
    """Boards of every level, each with its answer."""
    found = []
    rng = random.Random(0)
    sundays = (
        game.maker.generate("sunday", 7, rng, Budget.for_command(), frozenset()).board
        for _ in range(8)
    )
    for board in [*drafts(game, 120, 7), *drafts(game, 30, 9), *sundays]:
        with suppress(ValueError):
            [answer] = game.find_answers(board, Budget.for_command())
            found.append((board, answer))
    return found

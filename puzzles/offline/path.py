"""The solver's path: each hint from the start to the answer, for Hint and Check with no network."""

import json

from django.http import HttpRequest

from puzzles import costly
from puzzles.play.puzzle import Puzzle
from puzzles.toolkit.budget import Budget

_paths: costly.Results[str] = costly.Results(most=128)


def path_json(request: HttpRequest, puzzle: Puzzle) -> str:
    return _paths.of(request, (puzzle.game, puzzle.board), lambda budget: _walk(puzzle, budget))


def _walk(puzzle: Puzzle, budget: Budget) -> str:
    game, board = puzzle.game, puzzle.board
    steps, position = [], game.start(board)
    while not game.describe(board, position).solved:
        hint = game.hint(board, position, puzzle.answer, budget, earlier=0)
        steps.append({"marks": hint.applied, "html": hint.html()})
        position = game.read_position(board, hint.applied)
    return json.dumps(steps, separators=(",", ":"))

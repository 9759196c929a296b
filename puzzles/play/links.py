"""Links that hold a whole board. Anyone can write one, so each is checked before it is played."""

import re
from functools import lru_cache
from typing import NamedTuple

from django.urls import reverse
from django.utils.text import capfirst

from puzzles.games.lamps.engine.board import Board, Squares
from puzzles.games.lamps.engine.counting import find_answers
from puzzles.games.lamps.engine.formats import read_boards, write_board
from puzzles.games.lamps.engine.levels import grade
from puzzles.toolkit.budget import Budget, OutOfBudget
from puzzles.toolkit.errors import BoardError
from puzzles.toolkit.levels import Level

LONGEST_SIDE = 25

# A Tatham ID, with a hyphen for its colon so that chat programs keep the link in one piece.
_CODE = re.compile(r"[0-9]+x[0-9]+-[0-4a-zB]+")


def code_of(board: Board) -> str:
    return write_board(board, "tatham").strip().replace(":", "-")


def link_to(board: Board) -> str:
    return reverse("lamps:board", args=[code_of(board)])


@lru_cache(maxsize=64)
def board_in(code: str) -> Board:
    if not _CODE.fullmatch(code):
        raise BoardError("It does not spell a board; part of it may have been lost or changed.")
    try:
        return read_boards(code.replace("-", ":"), max_side=LONGEST_SIDE)[0]
    except BoardError as error:
        cause = str(error).removeprefix("Line 1: ").replace("game ID", "link")
        raise BoardError(capfirst(cause)) from error


class Verdict(NamedTuple):
    answer: Squares = 0
    level: Level = Level.BEYOND
    problem: str = ""


_MOST_VERDICTS = 512
_verdicts: dict[tuple[str, ...], Verdict] = {}


def is_checked(board: Board) -> bool:
    """Whether `check` has its verdict to hand, and so costs nothing."""
    return board.rows in _verdicts


def check(board: Board) -> Verdict:
    """The board's one answer and level, or why it cannot be played; one request's work at most."""
    verdict = _verdicts.get(board.rows)
    if verdict is None:
        if len(_verdicts) >= _MOST_VERDICTS:
            _verdicts.clear()
        verdict = _verdicts[board.rows] = _judge(board)
    return verdict


def _judge(board: Board) -> Verdict:
    budget = Budget.for_request()
    try:
        answers = find_answers(board, budget)
    except OutOfBudget:
        return Verdict(problem="Counting this board’s answers takes more work than is allowed.")
    if not answers:
        return Verdict(problem="This board has no answer: no set of lamps obeys all the rules.")
    if len(answers) > 1:
        return Verdict(problem="This board has more than one answer, so no reasoning can solve it.")
    if not board.white:
        return Verdict(problem="This board is all walls, so there is nothing to light.")
    try:
        return Verdict(answers[0], grade(board, budget))
    except OutOfBudget:
        return Verdict(answers[0])

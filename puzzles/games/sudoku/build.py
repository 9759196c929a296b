"""Builds engine/data/drills.txt: generated boards, each filled in until a rare rule frees a digit.

One can take many seconds to find, which is too long for a player. All take half an hour:

lampsite shell -c "from puzzles.games.sudoku.build import build; build()"
"""

import random
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from puzzles.engine.budget import Budget
from puzzles.engine.deduction.rules import WHAT_IF, Options, lost_by
from puzzles.game.drills import drill_in
from puzzles.games.sudoku.engine.board import SQUARES, Board, board_of
from puzzles.games.sudoku.engine.counting import find_answers
from puzzles.games.sudoku.engine.drills import DRILLS
from puzzles.games.sudoku.engine.formats import write_line
from puzzles.games.sudoku.engine.generator import generate
from puzzles.games.sudoku.engine.options import ALL, EMPTY, RIVALS, left_by, option_of
from puzzles.games.sudoku.engine.rules import SudokuRules
from puzzles.games.sudoku.game import GAME

RARE = ("naked-triple", "hidden-triple", "x-wing", "swordfish", "xyz-wing", WHAT_IF)
_BOARDS_A_RULE = 30


def build() -> None:
    lines = [
        f"{rule} {write_line(board)}\n"
        for rule in RARE
        for board in islice(boards_for(rule, random.Random(rule)), _BOARDS_A_RULE)
    ]
    DRILLS.write_text("".join(lines))


def boards_for(rule: str, rng: random.Random) -> Iterator[Board]:
    while True:
        budget = Budget.for_command()
        board = generate(SudokuRules.level_to_practise(rule), rng, budget)
        [answer], rules = find_answers(board, budget), SudokuRules(budget)
        givens = _fewest(board.squares, budget) if rule == WHAT_IF else board.squares
        if not (live := _stall(rule, rules, left_by(givens))):
            continue
        for square in rng.sample(SQUARES, 81):
            filled = live & ~RIVALS[option_of(square, answer.digits[square])]
            live = _stall(rule, rules, filled) or live
        board = board_of([0 if live >> EMPTY + at & 1 else answer.digits[at] for at in SQUARES])
        if drill_in(GAME, board, rule, budget):
            yield board


def _fewest(givens: Sequence[int], budget: Budget) -> Sequence[int]:
    """That leave one answer. No daily needs a what-if, but such a board may."""
    for square in SQUARES:
        fewer = [*givens[:square], 0, *givens[square + 1 :]]
        if givens[square] and len(find_answers(board_of(fewer), budget)) == 1:
            givens = fewer
    return givens


def _stall(rule: str, rules: SudokuRules, live: Options) -> Options:
    """Where the easier rules stop, if this one is the way on from there. Otherwise nothing."""
    easier = list(takewhile(lambda row: row.rule != rule, rules.techniques))
    while lost := next(filter(None, (lost_by(row.find(rules, live, ALL)) for row in easier)), 0):
        live ^= lost
    own = rules.techniques[len(easier) :][:1]
    return live if (rules.due(own, live, ALL) if own else not rules.is_finished(live)) else 0

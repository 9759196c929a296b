"""Boards for the engine's tests and benchmarks."""

import random
from functools import cache

from puzzles.engine.bits import members
from puzzles.engine.budget import Budget
from puzzles.engine.deduction import grading
from puzzles.games.lamps.engine.board import Board, Position
from puzzles.games.lamps.engine.counting import find_answers
from puzzles.games.lamps.engine.reasoning import LampSolver
from puzzles.games.lamps.engine.rules import LampRules
from tests.games.published import rows_named_by

EXAMPLE = Board.from_line("....1#./..#..../.0...../.#.3.3./.....0./....#../.##....")
EXAMPLE_LAMPS = [(1, 4), (2, 1), (3, 6), (4, 3), (4, 5), (4, 7), (5, 4), (6, 2), (7, 6)]
# Random boards seldom need a chain of 4 or more; these were bred for it. The rules cannot finish
# the last three.
LONG_CHAINS = [
    "#0...2./......2/.2...../..20..#/...1.../#....1.",
    "...#..../1....1.1/11#...../.#1....1/1....1../..2.....",
    "......../1...12.1/.1.#...1/.2.1..../..21...2/....1...",
    "..1..0/.....0/.2..../#..1..",
    "....../2.2..1/.#..../...2../.1...#",
    "...#.../.3..2../..11.../......1/..1....",
    "......1./...1..0./.1.11.../1......./....#1../#.11.2../...12.../.#......",
    "..1...2./11...2../....2.../......../....2.../..1..##.",
    ".1....1./..1...1./2.1...../.....1../10..#0.#/...#.11.",
    "..1..1./...1.../.....1./.1.#1../.2.#.#./#.20.../.#...#.",
    "#...2.#/1..1.../....1.#/##...../......1/01..1../.......",
    "..1..#.#/...#.1.#/1....01./02...0../..2....1/....1...",
    ".....1../.1..2.#1/...#1.../......1./#1.1..1./..#.....",
    ".00..../......1/...11../.11..../.....1.",
    "1..1.../....#.1/.01#.../.....1./...1...",
]
NO_PUBLISHED_BOARDS = "Set PUBLISHED_AKARI to a file of published boards to run these tests."


def published():
    """Rows with a `grid` and its `lamps`; none unless PUBLISHED_AKARI names their file."""
    return rows_named_by("PUBLISHED_AKARI")


def answers_of(board, budget=None):
    """The lamps of each."""
    return [answer.lamps for answer in find_answers(board, budget or Budget.for_command())]


def grade(board, budget=None):
    return grading.grade(LampRules.of(board, budget or Budget.for_command()))


def solver_of(board, budget=None):
    [answer] = answers_of(board)
    return LampSolver(board, Position(answer), budget or Budget.for_command())


def explain(board, budget=None):
    return solver_of(board, budget).explain(Position())


def from_symbols(symbols, width):
    return Board(tuple("".join(symbols[i : i + width]) for i in range(0, len(symbols), width)))


def random_board(rng, height, width, *, shown=0.7, wrong=0.0):
    """Numbers come from a real set of lamps, but for a share of `wrong` ones."""
    density = rng.uniform(0.1, 0.35)
    symbols = ["0" if rng.random() < density else "." for _ in range(height * width)]
    walls = from_symbols(symbols, width)
    white, lamps = list(members(walls.white)), 0
    for square in rng.sample(white, len(white)):
        if not walls.sight[square] & lamps:
            lamps |= 1 << square
    for wall, sides in walls.sides.items():
        number = rng.randrange(5) if rng.random() < wrong else (sides & lamps).bit_count()
        symbols[wall] = str(number) if rng.random() < shown else "#"
    return from_symbols(symbols, width)


@cache
def sparse_boards(count, side, seed=0):
    """Boards with one answer and no spare number. Made without the reasoning, so of any level."""
    rng, boards = random.Random(seed), []
    while len(boards) < count:
        board = random_board(rng, rng.randint(side - 2, side), side, shown=1)
        if len(answers_of(board)) == 1:
            for wall in rng.sample(list(board.numbers), len(board.numbers)):
                fewer = from_symbols(f"{board.symbols[:wall]}#{board.symbols[wall + 1 :]}", side)
                if len(answers_of(fewer)) == 1:
                    board = fewer
            boards.append(board)
    return boards


def boards_of_all_levels():
    return sparse_boards(90, 7) + sparse_boards(6, 9) + list(map(Board.from_line, LONG_CHAINS))


def turns_and_reflections(board):
    columns = tuple("".join(column) for column in zip(*board.rows, strict=True))
    for lines in (board.rows, columns):
        for across, down in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            yield Board(tuple(line[::across] for line in lines[::down]))


def crowded(side):
    """No answer, as there is one more row to light than there are columns to hold lamps.

    A search that guesses lamps has to try every way of placing them to find that out.
    """
    return Board(("#" * (side + 1), *["." * side + "0"] * side))


CROWDED = crowded(20)

"""Sudoku's engine in CPU time, and its effort against people's times."""

from collections import Counter
from itertools import product

import numpy as np
import pytest

from puzzles.engine.budget import Budget
from puzzles.engine.deduction.effort import effort
from puzzles.games.sudoku.engine.rules import SudokuRules
from puzzles.games.sudoku.game import GAME
from tests.benchmarks.report import Row
from tests.benchmarks.timing import compared, cpu_time, measured
from tests.benchmarks.year import DAYS, make_year
from tests.games import tatham
from tests.games.published import rows_named_by
from tests.games.sudoku.oracle import sat_answers

FOLDS = 5
# What was tuned: the ease of a hidden single in a line, and of a naked single. One in a box has 1.
EASES = list(product((0.3, 0.7, 1), (0.1, 0.3)))


def run():
    yield year_against_tatham()
    if not (rows := rows_named_by("PUBLISHED_SUDOKU")):
        yield Row("Sudoku: published boards", "not measured: set PUBLISHED_SUDOKU", "", None)
        return
    boards = [GAME.notation.read(row["id"]) for row in rows]
    ours = theirs = 0
    for board in boards:
        ours += cpu_time(GAME.find_answers, board, Budget.for_command())
        theirs += cpu_time(sat_answers, board.squares)
    work = f"Sudoku: proving {len(boards)} published boards unique"
    yield Row(work, compared(ours, theirs), "at most 1× CaDiCaL", ours <= theirs)

    solved = []
    each = 1000 * sum(cpu_time(explain, board, solved) for board in boards) / len(boards)
    yield Row(
        "Sudoku: explaining them, effort included",
        f"{each:.1f} ms a board; {sum(solved)} to the end",
        "under 30 ms, 99% to the end",
        each < 30 and sum(solved) >= 0.99 * len(boards),
    )
    yield effort_against_times(boards, rows)


def year_against_tatham():
    work, target = "Sudoku: a year of dailies, proofs included", "at most 4× Tatham's, under 150 MB"
    days = Counter(map(GAME.maker.level_for, DAYS))
    try:
        theirs = sum(
            cpu_time(tatham.generate, "sudoku", days[level], f"3x3{difficulty}#0")
            for level, difficulty in zip(GAME.levels, ("db", "di", "da", "de"), strict=True)
        )
    except pytest.skip.Exception as missing:
        return Row(work, f"not measured: {missing}", target, None)
    ours, megabytes = measured(make_year, "sudoku")
    met = ours <= 4 * theirs and megabytes < 150
    return Row(work, f"{compared(ours, theirs)}, {megabytes:.0f} MB", target, met)


def solver_of(board, solver=GAME.solver):
    return solver(board, GAME.find_answers(board, Budget.for_command())[0], Budget.for_command())


def explain(board, solved):
    solver, start = solver_of(board), GAME.play.start(board)
    solved.append(solver.explain(start).solved)
    effort(solver, start)


def efforts_with(eases, boards):
    in_box, *tuned = SudokuRules.tiers[0]
    singles = (row._replace(ease=ease) for row, ease in zip(tuned, eases, strict=True))

    class Rules(SudokuRules):
        techniques = (in_box, *singles, *SudokuRules.techniques[1 + len(tuned) :])

    class Solver(GAME.solver):
        rules_type = Rules

    return np.array([effort(solver_of(board, Solver), GAME.play.start(board)) for board in boards])


def effort_against_times(boards, rows):
    """Each fold is scored with the eases that did best on the others."""
    seconds = np.array([row["seconds"] for row in rows])
    figures = [efforts_with(eases, boards) for eases in EASES]
    scores = []
    for fold in range(FOLDS):
        held_out = np.arange(len(rows)) % FOLDS == fold
        fits = [rank_correlation(one[~held_out], seconds[~held_out]) for one in figures]
        scores.append(rank_correlation(figures[np.argmax(fits)][held_out], seconds[held_out]))
    peer = rank_correlation(np.array([row["explainer"] for row in rows]), seconds)
    return Row(
        f"Sudoku: effort's rank correlation with people's times, over {FOLDS} folds",
        f"{np.mean(scores):.2f} (Sudoku Explainer: {peer:.2f})",
        "at least 0.67",
        np.mean(scores) >= 0.67,
    )


def rank_correlation(*series):
    """Spearman's. Ties share the mean of their ranks."""
    ranks = (
        sum(np.searchsorted(np.sort(one), one, side) for side in ("left", "right"))
        for one in series
    )
    return np.corrcoef(*ranks)[0, 1]

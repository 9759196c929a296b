"""The Picture engine against CaDiCaL, and a year of its dailies, in CPU time."""

from contextlib import suppress

from puzzles.games.picture.engine.play import wrong_marks

from puzzles.engine.budget import OutOfBudget
from puzzles.games.picture.engine.counting import find_answers
from puzzles.games.picture.engine.formats import read_file
from puzzles.games.picture.engine.reasoning import explain
from tests.benchmarks.lamps_engine import compared, cpu_time, measured
from tests.benchmarks.report import Row
from tests.benchmarks.year import make_year
from tests.games.picture.engine.oracle import sat_answers
from tests.games.picture.engine.samples import NO_PUBLISHED_BOARDS, filled_in, published


def run():
    seconds, megabytes = measured(make_year, "picture")
    yield Row(
        "A year of Pictures, proofs and Django's start included",
        f"{seconds:.1f} s of CPU, {megabytes:.0f} MB",
        "under 10 s and 150 MB",
        seconds < 10 and megabytes < 150,
    )
    puzzles = [(read_file(row["id"])[0].board, filled_in(row["answer"])) for row in published()]
    if puzzles:
        yield proving(puzzles)
        yield explaining(puzzles)
    else:
        yield Row("Proving and explaining published Pictures", NO_PUBLISHED_BOARDS, "", None)


def proving(puzzles):
    """We and the peer take turns, so that a busy spell on the machine slows both."""
    ours, theirs, decided = 0, 0, []

    def prove(board, answer):
        with suppress(OutOfBudget):
            assert find_answers(board) == [answer]
            decided.append(board)

    for board, answer in puzzles:
        ours += cpu_time(prove, board, answer)
        theirs += cpu_time(sat_answers, board.rows, board.columns)
    return Row(
        f"Proving the {len(puzzles)} published Pictures unique",
        f"{compared(ours, theirs)}, {len(decided)} decided",
        "at most 2× CaDiCaL, 98% decided",
        ours <= 2 * theirs and len(decided) >= 0.98 * len(puzzles),
    )


def explaining(puzzles):
    solved = 0
    for board, answer in puzzles:
        with suppress(OutOfBudget):
            explanation = explain(board, answer=answer)
            assert not any(wrong_marks(explanation.position, answer))
            solved += explanation.solved
    work = "Published Pictures explained to the end, what-ifs allowed"
    return Row(work, f"{solved} of {len(puzzles)}", "at least 95%", solved >= 0.95 * len(puzzles))

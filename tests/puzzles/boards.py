"""Known boards, and a way to put them in the schedule."""

from datetime import date

from puzzles.engine.budget import Budget
from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.game import GAME as LAMPS
from puzzles.models import DailyBoard

MONDAY = date(2026, 11, 2)  # The day of the `clock` fixture: No. 10.

EASY = Board.from_line("....1#./..#..../.0...../.#.3.3./.....0./....#../.##....")
EASY_LAMPS = [(1, 4), (2, 1), (3, 6), (4, 3), (4, 5), (4, 7), (5, 4), (6, 2), (7, 6)]
TINY = Board.from_line("1.../.#0./...#")
TINY_LAMPS = [(1, 4), (2, 1), (3, 2)]
SUNDAY = Board.from_line(".1.../...../11.0#/...../...#.")
WORKED_EXAMPLE = Board.from_line(LAMPS.guide.lessons["example"].line)


def judged(board):
    return LAMPS.judge(board, Budget.for_command())


def store(day, board=EASY, **fields):
    daily = DailyBoard(game=LAMPS.slug, day=day, **fields)
    daily.hold(board, judged(board))
    daily.save()
    return daily


def marks(board=EASY, lamps=(), dots=()):
    squares = ["-"] * len(board.symbols)
    for mark, places in (("o", lamps), ("x", dots)):
        for place in places:
            squares[board.square_at(*place)] = mark
    return "".join(squares)


def store_many(days):
    """Rows for counting queries and bytes: one board under many made-up fingerprints."""
    model = store(date(2999, 1, 1))
    fields = {field.name: getattr(model, field.name) for field in model._meta.fields[1:]}
    model.delete()
    DailyBoard.objects.bulk_create(
        DailyBoard(**fields | {"day": day, "fingerprint": str(day)}) for day in days
    )

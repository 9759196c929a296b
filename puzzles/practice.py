"""The stock of practice boards: a few of every level and size, none of them a daily."""

import random
from collections import Counter
from contextlib import suppress

from django.db import IntegrityError, transaction

from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.generator import SIZES, generate
from puzzles.models import DailyBoard, PracticeBoard, fingerprint_of
from puzzles.toolkit.budget import Budget
from puzzles.toolkit.errors import GenerationError
from puzzles.toolkit.levels import PLAYABLE_LEVELS, Level

STOCK_OF_EACH_KIND = 10


def short_kinds() -> list[tuple[Level, int]]:
    """The levels and sizes that are short of boards, the emptiest first."""
    held = Counter(PracticeBoard.objects.values_list("level", "size"))
    kinds = [(level, size) for size in SIZES for level in PLAYABLE_LEVELS]
    short = [kind for kind in kinds if held[kind] < STOCK_OF_EACH_KIND]
    return sorted(short, key=lambda kind: held[kind])


def add_to_stock(level: Level, size: int) -> bool:
    """Try to stock one more board; False if the search failed or found a twin."""
    with suppress(GenerationError, IntegrityError):
        board = generate(level, size, random.Random()).board
        with transaction.atomic():
            PracticeBoard.objects.create(grid=str(board), level=level.value, size=size)
        return True
    return False


def take_from_stock(level: Level, size: int) -> Board | None:
    for stocked in PracticeBoard.objects.filter(level=level.value, size=size).order_by("pk"):
        # Whoever deletes the row has the board, so no two players are given the same one.
        taken, _ = PracticeBoard.objects.filter(pk=stocked.pk).delete()
        if taken and not _is_daily(stocked.board):
            return stocked.board
    return None


def make_while_waiting(level: Level, size: int) -> Board | None:
    """A new board, if the work that one request may do finds one."""
    try:
        board = generate(level, size, random.Random(), Budget.for_request()).board
    except GenerationError:
        return None
    return None if _is_daily(board) else board


def _is_daily(board: Board) -> bool:
    return DailyBoard.objects.filter(fingerprint=fingerprint_of(board)).exists()

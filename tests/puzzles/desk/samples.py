"""Boards, days and accounts for the desk's tests. The `clock` fixture's today is a Monday."""

import random
from datetime import UTC, date, datetime, timedelta
from functools import cache

from django.contrib.auth.models import Group, User
from django.urls import reverse

from puzzles.desk.editing import Seen
from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.generator import generate
from puzzles.games.lamps.engine.levels import DAILY_SIZE
from puzzles.games.lamps.engine.reasoning import explain
from puzzles.models import DailyBoard
from puzzles.toolkit.levels import level_for

TODAY = date(2026, 11, 2)
TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = (TODAY + timedelta(n) for n in range(1, 7))
MIDNIGHT = datetime(2026, 11, 3, tzinfo=UTC)
PASSWORD = "a lamp in every window"

EASY = Board.from_line("....1#./..#..../.0...../.#.3.3./.....0./....#../.##....")
OBLONG = Board.from_line("1.../.#0./...#")
NO_ANSWER = Board.from_line("4../.../...")
SEVERAL = Board.from_line("../..")
LONG_CHAIN = Board.from_line("....1../..1..1./#....../.2...../#.....2/.2..1../.....1.")
STALLS = Board.from_line("....#./.2.2../....1./....../.2.1../......")


def turned(board):
    return Board(tuple("".join(column) for column in zip(*board.rows[::-1], strict=True)))


@cache
def _made_for(day):
    level = level_for(day)
    board = generate(level, DAILY_SIZE[level], random.Random(day.toordinal())).board
    return board, level, explain(board)


def store_days(first, count):
    for day in (first + timedelta(offset) for offset in range(count)):
        daily = DailyBoard(day=day)
        daily.hold(*_made_for(day))
        daily.save()


def make_editor(name):
    editor = User.objects.create_user(name, password=PASSWORD, is_staff=True)
    editor.groups.add(Group.objects.get(name="Editors"))
    return editor


def on(day):
    return DailyBoard.objects.get(day=day)


def seen(day):
    return Seen(day, on(day).revision)


def revisions(*days):
    """The hidden fields of a form that is drawn now."""
    return {f"revision-{on(day).pk}": on(day).revision for day in days}


def url(name, day=None, *more):
    return reverse(f"admin:puzzles_dailyboard_{name}", args=[on(day).pk, *more] if day else [])


def whole_schedule():
    return list(DailyBoard.objects.values())

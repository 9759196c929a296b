"""Boards, days and accounts for the desk's tests. The `clock` fixture's today is a Monday."""

import re
from datetime import UTC, date, datetime, timedelta
from html import unescape
from importlib import import_module
from io import StringIO

from django.contrib.auth.models import Group, User
from django.core.management import call_command
from django.urls import reverse

from puzzles.editing.changes import Seen
from puzzles.editing.verdict import judge
from puzzles.engine.levels import level_for
from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.game import GAME as LAMPS
from puzzles.models import DailyBoard
from tests.contract.samples import sample_of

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


def judged(board):
    return judge(LAMPS, board)


def store_days(first, count):
    for day in (first + timedelta(offset) for offset in range(count)):
        sample_of(LAMPS, level_for(day), seed=day.toordinal()).store(day)


def make_editor(name):
    editor = User.objects.create_user(name, password=PASSWORD, is_staff=True)
    editor.groups.add(Group.objects.get(name="Editors"))
    return editor


def log_in(client, user):
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def only_lamps(settings):
    import_module(
        settings.ROOT_URLCONF
    )  # The addresses are made once, and other tests need every game's.
    settings.LAMPSITE_GAMES = [LAMPS.slug]


def on(day):
    return DailyBoard.objects.of(LAMPS).get(day=day)


def seen(day, game=LAMPS):
    return Seen(game, day, DailyBoard.objects.of(game).get(day=day).revision)


def revisions(*days):
    """The hidden fields of a form that is drawn now."""
    return {f"revision-{on(day).pk}": on(day).revision for day in days}


def url(name, day=None, *more):
    return reverse(f"admin:puzzles_dailyboard_{name}", args=[on(day).pk, *more] if day else [])


def day_url(name, day):
    return reverse(f"admin:puzzles_dailyboard_{name}", args=[day])


def hidden_fields(page):
    """What a browser would send of a page's forms without being told to."""
    pairs = re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', page.text)
    return {name: unescape(value) for name, value in pairs}


def edit_form(desk, daily):
    page = desk.get(url("add"), {"game": daily.game, "day": daily.day, "edit": ""})
    return page.context["form"].initial


def save(desk, form, game=LAMPS):
    """Press the button that the verdict offers."""
    target = desk.post(f"{url('verdict')}?game={game}", form).context["proposal"].target
    return desk.post(f"{url('add')}?game={game}", form | {"place": target.token})


def run(*arguments, out=None):
    out = out or StringIO()
    call_command(*map(str, arguments), stdout=out)
    return out.getvalue()


def whole_schedule():
    return list(DailyBoard.objects.values())

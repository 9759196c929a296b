"""What make_fixtures.py does inside release 52878d2, by that release's own names."""

# Ruff would sort these by which of them still exist.
# isort: skip_file
from datetime import date
from pathlib import Path

from bs4 import BeautifulSoup
from django.core.management import call_command

from puzzles import practice, schedule
from puzzles.desk import candidates, editing
from puzzles.desk.verdict import judge
from puzzles.models import CandidateSearch, DailyBoard
from puzzles.registry import game_named, games
from puzzles.toolkit.budget import Budget
from tests.browser.players import winning_moves


def edit(editor):
    for game in games():
        edit_game(editor, game)


def edit_game(editor, game):
    def seen(day):
        daily = DailyBoard.objects.of(game).get(day=date(2026, 11, day))
        return editing.Seen(game, daily.day, daily.revision)

    def place(day, **labels):
        judged = judge(game, schedule.make_board(game, date(2026, 11, 10)).board)
        editing.place(editor, seen(day), judged, action="Put a new board here", **labels)

    place(1, title="<Night> & “day”", author="Café 灯")
    editing.flag(editor, seen(3), "Seen last month")
    place(3)
    for day in (1, 2, 4):
        editing.approve(editor, seen(day))
    editing.flag(editor, seen(5), 'Too “easy”,\nsurely \\ "no"')
    editing.swap(editor, seen(6), seen(7))
    search = CandidateSearch.objects.create(game=game.slug, day=date(2026, 11, 9))
    candidates.make_candidates(search.pk)

    with Path("guest.txt").open("w") as file:
        call_command("generate", f"--game={game}", "--level=hard", stdout=file)
    call_command("import_boards", file.name, f"--game={game}", "--start=2026-11-08", author="Guest")


def stock():
    for game in games():
        for level in game.levels:
            practice.add_to_stock(practice.Kind(game, level, game.daily_sizes[level]))


def moves_to_win(html):
    root = BeautifulSoup(html, "html.parser").select_one("[data-game]")
    game = game_named(root["data-game"])
    board = game.read(root["data-board"])
    return winning_moves(game, board, game.judge(board, Budget.for_command()).answer)

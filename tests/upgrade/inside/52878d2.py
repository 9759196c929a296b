"""What make_fixtures.py does inside release 52878d2, by that release's own names."""

# Ruff would sort these by which of them still exist.
# isort: skip_file
from datetime import date
from pathlib import Path

from bs4 import BeautifulSoup
from django.core.management import call_command

from puzzles.schedule import practice
from puzzles.schedule import dailies
from puzzles.editing import changes
from puzzles.editing import candidates
from puzzles.editing.verdict import judge
from puzzles.models import CandidateSearch, DailyBoard
from puzzles.game.registry import game_named, games
from puzzles.engine.budget import Budget
from tests.browser.players import winning_moves


def edit(editor):
    for game in games():
        edit_game(editor, game)


def edit_game(editor, game):
    def seen(day):
        daily = DailyBoard.objects.of(game).get(day=date(2026, 11, day))
        return changes.Seen(game, daily.day, daily.revision)

    def place(day, **labels):
        judged = judge(game, dailies.make_board(game, date(2026, 11, 10)).board)
        changes.place(editor, seen(day), judged, action="Put a new board here", **labels)

    place(1, title="<Night> & “day”", author="Café 灯")
    changes.flag(editor, seen(3), "Seen last month")
    place(3)
    for day in (1, 2, 4):
        changes.approve(editor, seen(day))
    changes.flag(editor, seen(5), 'Too “easy”,\nsurely \\ "no"')
    changes.swap(editor, seen(6), seen(7))
    search = CandidateSearch.objects.create(game=game.slug, day=date(2026, 11, 9))
    candidates.make_candidates(search.pk)

    with Path("guest.txt").open("w") as file:
        call_command("generate", f"--game={game}", "--level=hard", stdout=file)
    call_command("import_boards", file.name, f"--game={game}", "--start=2026-11-08", author="Guest")


def stock():
    for game in games():
        for level in game.levels:
            practice.add_to_stock(practice.Kind(game, level, game.maker.daily_sizes[level]))


def moves_to_win(html):
    root = BeautifulSoup(html, "html.parser").select_one("[data-game]")
    game = game_named(root["data-game"])
    board = game.notation.read(root["data-board"])
    return winning_moves(game, board, game.judge(board, Budget.for_command()).answer)

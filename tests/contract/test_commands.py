"""`generate` and `solve` work for any game, and tell whose board they were given."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from puzzles.files import read_brought
from tests.contract.conftest import GAMES


def run(*arguments):
    printed = StringIO()
    call_command(*arguments, stdout=printed)
    return printed.getvalue()


def test_solve_reads_what_generate_prints(game):
    request = [f"--game={game}", f"--level={next(iter(game.levels))}", "--count=2", "--seed=1"]
    made = run("generate", *request)
    assert run("generate", *request) == made
    first, second = run("solve", f"--game={game}", "--json", made).splitlines()
    assert json.loads(first) != json.loads(second)
    assert "\n\nBoard 2 (" in run("solve", f"--game={game}", made)


def test_generate_refuses_a_size_or_a_format_that_the_game_lacks(game):
    request = ["generate", f"--game={game}", f"--level={next(iter(game.levels))}"]
    with pytest.raises(CommandError, match=r"\d"):
        run(*request, "--size=99")
    with pytest.raises(CommandError, match="Choose from text"):
        run(*request, "--format=pdf")


def test_the_link_to_a_board_reads_back(easy):
    game = easy.game
    [found] = read_brought(game, f"Try https://puzzles.example{game.link_to(easy.board)}.")
    assert game.notation.canonical(found.board) == game.notation.canonical(easy.board)


def test_another_game_refuses_the_link_and_names_the_right_one(easy):
    link = f"https://puzzles.example{easy.game.link_to(easy.board)}"
    for other in (game for game in GAMES if game is not easy.game):
        with pytest.raises(
            CommandError, match=rf"board of {easy.game.name}, .*--game {easy.game}\."
        ):
            run("solve", f"--game={other}", link)

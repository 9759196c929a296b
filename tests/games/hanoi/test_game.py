import json
from datetime import date
from io import StringIO

import pytest
from django.core.management import call_command

from puzzles.engine.budget import Budget
from puzzles.games.hanoi.engine.board import Board
from puzzles.games.hanoi.game import GAME
from puzzles.models import DailyBoard
from tests.contract.forms import Tab, parse

pytestmark = pytest.mark.usefixtures("clock")


def test_solve_takes_a_board_unquoted():
    call_command("solve", "--game=hanoi", "21/-/-", "-/-/21", "--json", stdout=(out := StringIO()))
    answer = [[1, 2], [1, 3], [2, 3]]
    assert json.loads(out.getvalue()) == {
        "start": "21/-/-",
        "goal": "-/-/21",
        "par": 3,
        "answer": answer,
    }


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("2/1/- -/1/2", "Move the 2 to the right peg. That is its place in the goal."),
        ("3/21/- 21/3/-", "Move the 3 to the right peg. It will move again"),
        ("21/-/- -/-/21", "The 2 must reach the right peg, so clear the 1: move it to the middle"),
        ("4321/-/- -/-/4321", "so clear the 3. To prepare, move the 1 to the middle peg."),
        ("1/-/2/- -/1/-/2", "but that can wait. First move the 1 to the second peg."),
    ],
)
def test_a_hint_gives_its_moves_purpose(line, sentence):
    board = GAME.notation.read(line)
    start = GAME.play.start(board)
    assert sentence in GAME.hint(board, start, start, Budget(0), 0).text


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("query", "discs", "pegs"),
    [
        ("", 4, 3),
        ("size=9", 9, 3),
        ("size=8&pegs=4", 8, 4),
        ("size=5&unlike=321-0-0-0-to-0-0-0-321", 5, 4),
        ("size=9&unlike=321-0-0-0-to-0-0-0-321", 9, 3),
        ("pegs=4&unlike=987654321-0-0-to-0-0-987654321", 8, 4),
    ],
)
def test_free_play_is_the_classic_tower(client, query, discs, pegs):
    page = parse(client.get(f"/hanoi/?{query}").text)
    assert page.select_one("[data-game]")["data-board"] == str(Board.tower(discs, pegs))


@pytest.mark.django_db
def test_a_tower_that_an_editor_has_scheduled_is_still_free_to_play(client):
    tower = Board.tower(4, 3)
    daily = DailyBoard(game=GAME.slug, day=date(2026, 12, 1))
    daily.hold(tower, GAME.judge(tower, Budget.for_command()))
    daily.save()
    page = parse(client.get("/hanoi/?size=4").text)
    assert page.select_one("[data-game]")["data-board"] == str(tower)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("query", "reason"),
    [("size=2", "from 3 to 9"), ("size=9&pegs=4", "from 3 to 8"), ("pegs=5", "3 or 4 pegs")],
)
def test_a_tower_that_is_not_offered_is_refused(client, query, reason):
    response = client.get(f"/hanoi/?{query}")
    assert (response.status_code, reason in response.text) == (400, True)


@pytest.mark.django_db
def test_plain_forms_take_two_presses_for_a_move(client):
    tab = Tab(client, "/hanoi/board/21-0-0-to-0-0-21/")
    for pegs, marks, said in [
        ("2", "21/-/-:0", "no disc to lift"),
        ("1", "21/-/-:0", "Now choose a peg for the 1."),
        ("2", "2/1/-:1", ""),
        ("12", "2/1/-:1", "The 2 cannot go on the smaller 1."),
        ("11", "2/1/-:1", ""),
        ("1323", "-/-/21:3", "in 3 moves"),
    ]:
        for peg in pegs:
            tab.press(f'[data-peg="{peg}"]')
        assert tab.marks == marks
        assert said in tab.page.select_one("[data-reply]").text
    assert tab.is_solved


@pytest.mark.django_db
def test_the_guide_gives_the_computed_figures(client):
    rows = parse(client.get("/hanoi/guide/").text).select("tbody tr")
    figures = [[int(cell.text) for cell in row.select("td")] for row in rows]
    on_four = enumerate([1, 3, 5, 9, 13, 17, 25, 33], 1)
    assert figures == [[2**discs - 1, moves] for discs, moves in on_four]

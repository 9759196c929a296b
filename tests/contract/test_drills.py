"""Drills, for every rule of every logic game."""

import random
from functools import cache

import pytest

from puzzles.engine.budget import Budget
from puzzles.game.drills import drill_in
from puzzles.game.registry import games
from puzzles.models import PracticeBoard
from puzzles.schedule import practice
from tests.contract.forms import parse

RULES = [(game, rule) for game in games() if game.has_check for rule in game.wording.titles]
every_rule = pytest.mark.parametrize(("game", "rule"), RULES, ids=str)
a_rule_of_each = pytest.mark.parametrize(("game", "rule"), dict(RULES[::-1]).items(), ids=str)


@cache
def drill_of(game, rule):
    board = practice.deal(practice.drill_kind(game, rule), random.Random(1), Budget.for_command())
    return drill_in(game, board, rule, Budget.for_request())


def address_of(drill, rule):
    return f"/{drill.game}/drill/{rule}/{drill.game.notation.encode(drill.board)}/"


@pytest.mark.slow
@every_rule
def test_its_move_is_forced_and_needs_the_idea(game, rule):
    drill, play = drill_of(game, rule), game.play
    assert not play.wrong_marks(drill.start, drill.answer)
    assert not drill.describe(drill.start).follows
    assert drill.show().idea == rule
    assert drill.describe(play.read(drill.board, drill.show().applied)).follows
    for mark in drill.follow:
        position = play.with_marks(drill.board, drill.start, [mark])
        assert position != drill.start
        assert not play.wrong_marks(position, drill.answer)
        assert drill.describe(position).follows


@a_rule_of_each
def test_a_right_mark_from_elsewhere_is_not_called_the_idea(game, rule):
    drill, play = drill_of(game, rule), game.play
    missing = play.missing_marks(drill.start, drill.answer)
    places = [play.squares_of(drill.board, mark) for mark in drill.follow]
    mark = next(mark for mark in missing if play.squares_of(drill.board, mark) not in places)
    reply = drill.describe(play.with_marks(drill.board, drill.start, [mark]))
    assert (reply.follows, reply.title) == (False, "Right, but not by this idea")


@a_rule_of_each
def test_it_comes_from_stock_and_plays_as_a_plain_form(game, rule, db, client):
    kind = practice.drill_kind(game, rule)
    assert kind in practice.short_kinds()
    drill = drill_of(game, rule)
    PracticeBoard.objects.create(grid=game.notation.write(drill.board), **kind.columns)
    response = client.get(f"/{game}/drill/{rule}/?number=2", follow=True)
    assert response.redirect_chain == [(address_of(drill, rule) + "?number=2", 303)]
    assert not PracticeBoard.objects.exists()
    page = parse(response.text)
    assert page.select("[data-hint=nudge]")
    form = {field["name"]: field["value"] for field in page.select("form input[type=hidden]")}
    shown = parse(client.post(address_of(drill, rule), form | {"action": "hint"}).text)
    applied = shown.select_one("[name=apply]")["value"]
    done = parse(client.post(address_of(drill, rule), form | {"apply": applied}).text)
    assert done.select("[data-follows]")
    assert done.select_one("[data-next-drill]")["href"] == f"/{game}/drill/{rule}/?number=3"


def test_practice_never_hands_out_a_drills_board(db):
    game, rule = RULES[0]
    kind = practice.drill_kind(game, rule)
    assert practice.add_to_stock(kind)
    assert practice.take_from_stock(kind._replace(rule="")) is None


@pytest.mark.parametrize(
    "address",
    [
        "/lamps/drill/overlap/",
        "/ladder/drill/count/",
        "/lamps/drill/count/nonsense/",
        "/lamps/drill/what-if/4x3-1dB0dB/",
        "/lamps/drill/count/2x2-d/",
    ],
)
def test_what_is_no_drill_is_not_found(address, db, client):
    assert client.get(address).status_code == 404

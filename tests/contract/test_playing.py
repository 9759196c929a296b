"""Moves, hints and drawings, with no site around them."""

import json
import random
from contextlib import suppress

import pytest

from puzzles.engine.budget import Budget
from puzzles.game.replies import MoveRefusedError, PositionError
from puzzles.game.squares import Scene
from tests.contract.forms import buttons_in, fields_sent, parse
from tests.contract.samples import MOST_HINTS, lessons_of


def follow_hints(sample, position, work=Budget.for_request):
    """Each hint that is given, until the board is solved."""
    game, board, hints = sample.game, sample.board, []
    while not sample.is_solved(position):
        assert len(hints) < MOST_HINTS, "The hints go round in a circle."
        hint = game.hint(board, position, sample.answer, work(), len(hints))
        # The first may be words alone.
        if hint.applied or hints:
            position = game.play.read(board, hint.applied)
            assert sample.marks(position) == hint.applied
        hints.append(hint)
    return hints


def press_at_random(sample, presses):
    """Where a careless player gets to, by the buttons that the board is drawn with."""
    game, board, position, form = sample.game, sample.board, sample.start, {}
    rng = random.Random(presses)
    for _ in range(presses):
        drawing = parse(game.display.draw(board, position, Scene(form=form)))
        if sample.is_solved(position) or not buttons_in(drawing):
            break
        form = fields_sent(rng.choice(buttons_in(drawing)), drawing.select("input[name]"), "zzzz")
        with suppress(MoveRefusedError):
            position = game.play.move(board, position, form)
    return position


def test_the_answer_is_solved_and_the_start_is_not(sample):
    assert (sample.is_solved(sample.start), sample.is_solved(sample.answer)) == (False, True)


def test_hints_finish_the_board_and_each_is_a_sentence(sample):
    for hint in follow_hints(sample, sample.start):
        for sentence in (step.text for step in (hint, *hint.chain)):
            assert sentence.strip()
            assert "%(" not in sentence
            assert "{" not in sentence
        assert all(isinstance(square, int) and square >= 0 for square in hint.looks)


@pytest.mark.parametrize("presses", [3, 20])
def test_hints_finish_the_board_after_careless_moves(easy, presses):
    position = press_at_random(easy, presses)
    assert follow_hints(easy, position) or easy.is_solved(position)


def test_hints_finish_the_board_with_no_budget(easy):
    assert follow_hints(easy, easy.start, work=lambda: Budget(0))


def test_check_costs_a_star_and_changes_nothing(easy):
    game = easy.game
    if game.has_check:
        reply = game.check(easy.board, easy.start, easy.answer)
        assert (bool(reply.text), reply.helped, reply.applied) == (True, True, "")
    else:
        assert game.play.count_moves(easy.start) == 0 < game.play.count_moves(easy.answer)


def test_the_replay_goes_from_the_start_to_a_win(sample):
    game, board = sample.game, sample.board
    frames = game.replay(board, sample.answer, Budget.for_request())
    positions = [game.play.read(board, frame.marks) for frame in frames]
    assert positions[0] == sample.start
    assert sample.is_solved(positions[-1])
    assert all(frame.reply.title and not frame.reply.applied for frame in frames)


@pytest.mark.parametrize("value", ["", "0", "-1,-1", "99,99", "²,²", "\0", "9" * 5000], ids=len)
def test_a_form_that_is_no_move_is_refused(easy, value):
    drawing = parse(easy.game.display.draw(easy.board, easy.start, Scene()))
    form = {control["name"]: f"{value}?" for control in drawing.select("[name]")}
    with pytest.raises((PositionError, MoveRefusedError)):
        easy.game.play.move(easy.board, easy.start, form)


def test_constraints_are_json_of_named_kinds(sample):
    groups = json.loads(json.dumps(sample.game.play.constraints(sample.board)))
    assert any(groups.values())
    assert all(constraint["kind"] for group in groups.values() for constraint in group)


def test_a_board_has_controls_and_a_picture_has_none(sample):
    game, board, label = sample.game, sample.board, '<b> & "quotes"'
    assert parse(game.display.draw(board, sample.start, Scene())).select("button, input")
    for position in (sample.start, sample.answer):
        picture = parse(game.display.draw(board, position, Scene(label=label)))
        assert picture.select_one('[role="img"]')["aria-label"] == label
        assert not picture.select("button, input, [style]")


def test_the_guides_lessons_can_be_played(game):
    for name, (board, position) in lessons_of(game).items():
        assert game.judge(board, Budget.for_request()).answer is not None, name
        assert not game.play.describe(board, position).solved, name

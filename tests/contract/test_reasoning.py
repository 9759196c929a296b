"""What the shared solver promises of every logic game."""

import random
import re
from contextlib import suppress
from itertools import product

import pytest

from puzzles.engine.budget import Budget
from puzzles.game.registry import games
from puzzles.game.replies import MoveRefusedError, PositionError
from tests.contract.samples import lessons_of, sample_of

logic_games = pytest.mark.parametrize("game", [one for one in games() if one.has_check], ids=str)


def solver_of(game, board):
    answer = game.judge(board, Budget.for_request()).answer
    return game.solver(board, answer, Budget.for_request())


def some_right_marks(sample, rng, share):
    """In no order that the solver would take."""
    play = sample.game.play
    marks = [
        mark for mark in play.missing_marks(sample.start, sample.answer) if rng.random() < share
    ]
    return play.with_marks(sample.board, sample.start, marks)


@logic_games
def test_the_table_and_the_wording_name_the_same_rules(game):
    in_table = {technique.rule for technique in game.solver.rules_type.techniques}
    assert {*in_table, "what-if"} == set(game.wording.titles)


@logic_games
def test_each_rule_has_a_lesson_that_begins_with_it_on_offer(game):
    lessons = lessons_of(game)
    for rule in game.wording.titles:
        board, position = lessons[rule.replace("-", "_")]
        assert rule in {offer.step.rule for offer in solver_of(game, board).way_on(position)} | {
            offer.step.rule for offer in solver_of(game, board).offers(position)
        }, rule


@logic_games
def test_every_step_on_offer_is_right_and_says_where_to_look(game):
    rng = random.Random(0)
    for level in game.levels:
        sample = sample_of(game, level)
        for share in (0, 0.2, 0.5):
            position = some_right_marks(sample, rng, share)
            offers = solver_of(game, sample.board).offers(position)
            assert offers or sample.is_solved(position)
            for step, where in offers:
                after = game.play.with_marks(sample.board, position, step.draws)
                assert where
                assert step.draws or step.rules_out
                assert not game.play.wrong_marks(after, sample.answer)
                assert not set(step.rules_out) & set(
                    game.play.missing_marks(position, sample.answer)
                )


@logic_games
def test_each_hint_ends_in_a_real_mark(game):
    sample, play = sample_of(game, "sunday"), game.play
    position = sample.start
    while missing := play.missing_marks(position, sample.answer):
        hint = game.hint(sample.board, position, sample.answer, Budget.for_request(), 0)
        before, position = position, play.read(sample.board, hint.applied)
        assert "From the answer" not in hint.title
        assert play.missing_marks(before, position)
        assert len(play.missing_marks(position, sample.answer)) <= len(missing)


def carelessly(sample, position, rng):
    """After a few presses at random, and with the marks that are then wrong."""
    play = sample.game.play
    for _ in range(3):
        square = ",".join(map(str, sample.board.place(rng.randrange(sample.board.width**2))))
        with suppress(PositionError, MoveRefusedError):
            form = {"square": square, "picked": "1,1", "digit": str(rng.randint(1, 9))}
            position = play.move(sample.board, position, form)
    return position, play.wrong_marks(position, sample.answer)


@logic_games
def test_a_nudge_gives_no_move_and_no_free_check_and_the_hint_begins_there(game):
    rng, play = random.Random(1), game.play
    for level, share in product(game.levels, (0, 0.3, 0.6)):
        sample = sample_of(game, level)
        position, wrong = carelessly(sample, some_right_marks(sample, rng, share), rng)
        right, near = position, rng.randrange(sample.board.width**2)
        while marks := play.wrong_marks(right, sample.answer):
            right = play.without(right, marks[0])
        asked = sample.answer, Budget.for_request()
        nudge = game.nudge(sample.board, position, *asked, near)
        assert nudge == game.nudge(sample.board, right, *asked, near)
        assert (nudge.applied, nudge.helped) == ("", False)
        assert {look["hint"] for step in nudge.steps for look in step.looks.values()} == {"nudge"}

        hint = game.hint(sample.board, position, *asked, 0, near)
        after = play.read(sample.board, hint.applied)
        if wrong:
            assert "mistake" in {look.get("hint") for look in hint.looks.values()}
            assert after == play.without(position, wrong[0])
        else:
            assert hint.nudge == nudge
            assert not play.wrong_marks(after, sample.answer)


@logic_games
def test_every_rule_has_a_nudge_and_every_step_a_sentence_that_points(game):
    wording = game.wording
    assert {*wording.titles, *wording.patterns} == set(wording.nudges)
    of_steps = {code for code in wording.reasons if not code.startswith(("wrong-", "reveal-"))}
    assert of_steps | set(wording.patterns) <= set(wording.pointing)
    assert not [
        code for code, said in wording.pointing.items() if re.search(r"%\((to_)?row\)", str(said))
    ]

"""What the shared solver promises of every logic game."""

import random

import pytest

from puzzles.engine.budget import Budget
from puzzles.game.registry import games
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

import random
from collections import Counter

from puzzles.engine.budget import Budget
from puzzles.engine.deduction.rules import SHORT_CHAIN
from puzzles.engine.deduction.what_if import WhatIfs
from puzzles.engine.levels import PLAYABLE_LEVELS, Level, level_by_stalls
from tests.contract.samples import lessons_of
from tests.games.number_grids.samples import (
    as_places,
    explain,
    graded,
    naive,
    solver_of,
    with_one_answer,
    wrong_steps,
)

SIMPLE_RULES = {"boxes": {"only-fit"}, "bridges": {"count", "crossing"}}


def after(game, board, position, steps):
    for step in steps:
        position = game.play.with_marks(board, position, step.draws)
    return position


def level_without_what_ifs(game, board):
    rules, stalls = naive(game), 0
    left, choices, facts = rules.start(board.rows)
    while len(left) > choices:
        if not (lost := left & set(rules.simple(left, facts))):
            if not (lost := left & set(rules.deeper(left, facts))):
                return None
            stalls += 1
        left -= lost
    return level_by_stalls(stalls)


def test_levels_are_those_of_the_rules_as_written(game):
    levels = Counter()
    for board, _answer in with_one_answer(game):
        level, expected = graded(game, board), level_without_what_ifs(game, board)
        assert level in ([expected] if expected else [Level.SUNDAY, Level.BEYOND]), (
            game.notation.write(board)
        )
        levels[level] += 1
    assert all(levels[level] > 2 for level in PLAYABLE_LEVELS)


def test_a_level_and_a_canonical_line_survive_turns_and_reflections(game):
    for board, _answer in with_one_answer(game)[-12:]:
        assert (
            len({(graded(game, turn), game.notation.canonical(turn)) for turn in board.turns()})
            == 1
        )


def test_the_steps_reach_the_answer_by_the_rules_of_its_level(game):
    for board, answer in with_one_answer(game):
        level, steps, solved = explain(game, board, answer)
        position = after(game, board, game.play.start(board), steps)
        assert (level, solved) == (graded(game, board), True), game.notation.write(board)
        assert as_places(game, board, position) == as_places(game, board, answer)
        assert not wrong_steps(game, board, steps, as_places(game, board, answer))
        rules = {step.rule for step in steps}
        assert (rules <= SIMPLE_RULES[game.slug]) == (level is Level.EASY)
        assert ("what-if" in rules) == (level in (Level.SUNDAY, Level.BEYOND))
        assert all(len(step.chain) <= SHORT_CHAIN for step in steps) == (level is not Level.BEYOND)


def some_of(game, answer, rng):
    """Right marks, in no order that the solver would take."""
    if game.slug == "boxes":
        return frozenset(box for box in sorted(answer) if rng.random() < 0.2)
    return tuple(rng.choice([0, 0, 0, 0, min(count, 1), count or -1]) for count in answer)


def test_hints_from_any_right_marks_are_reasoned_drawn_and_right(game):
    rng, titles = random.Random(0), set()
    for board, answer in with_one_answer(game)[-40:]:
        for position in (game.play.start(board), some_of(game, answer, rng)):
            while not game.play.describe(board, position).solved:
                hint = game.hint(board, position, answer, Budget.for_request(), 0)
                before, position = position, game.play.read(board, hint.applied)
                assert position != before
                assert not game.play.wrong_marks(position, answer)
                assert "target" in {look.get("hint") for look in hint.looks.values()}
                titles.add(hint.title)
    ideas = {**game.wording.titles, **game.wording.patterns}
    assert titles == {f"Hint · {title}" for title in ideas.values()}


def test_hints_need_no_deeper_rule_than_the_rules_as_written_do(game):
    for board, answer in with_one_answer(game)[-40:]:
        position, steps = game.play.start(board), []
        while way := [offer.step for offer in solver_of(game, board, answer).way_on(position)]:
            assert game.play.missing_marks(position, after(game, board, position, way[-1:]))
            position, steps = after(game, board, position, way), steps + way
        assert not wrong_steps(game, board, steps, as_places(game, board, answer))
        rules, level = {step.rule for step in steps}, level_without_what_ifs(game, board)
        assert (rules <= SIMPLE_RULES[game.slug]) == (level is Level.EASY)
        assert ("what-if" in rules) == (level is None)


def test_knowing_the_answer_changes_no_hint(game):
    for board, answer in with_one_answer(game)[-8:]:
        position = game.play.start(board)
        while way := solver_of(game, board, answer).way_on(position):
            unknowing = solver_of(game, board, answer)
            unknowing._what_ifs = WhatIfs(unknowing.rules)
            assert unknowing.way_on(position) == way
            position = after(game, board, position, [offer.step for offer in way])
        assert game.play.describe(board, position).solved


def test_every_step_can_be_shown_in_the_replay_and_by_solve(game):
    for board, answer in with_one_answer(game)[-12:]:
        frames = game.replay(board, answer, Budget.for_request())
        report = game.report(board, Budget.for_request(), count_only=False)
        assert [f.reply.text for f in frames[:-1]] == [s["reason"] for s in report.json["steps"]]
        assert all(frame.reply.looks and frame.reply.text in report.text() for frame in frames[:-1])


def test_each_lessons_first_hint_uses_its_rule_and_the_example_needs_all(game):
    lessons = lessons_of(game)
    for rule in game.wording.titles:
        board, position = lessons[rule.replace("-", "_")]
        [answer] = game.find_answers(board, Budget.for_request())
        assert rule in {
            offer.step.rule for offer in solver_of(game, board, answer).way_on(position)
        }
    figures = game.judge(lessons["example"][0], Budget.for_request()).figures
    assert all(figures[rule] for rule in game.wording.titles)

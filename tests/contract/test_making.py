"""Making boards, and judging them."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from puzzles.engine.board import GenerationError
from puzzles.engine.budget import Budget
from puzzles.engine.levels import PLAYABLE_LEVELS
from puzzles.game.notation import LONGEST_SIDE
from tests.contract.samples import generate, sample_of


def test_a_game_has_levels_in_order_and_practice_at_each_daily_size(game):
    assert list(game.levels) == [level for level in PLAYABLE_LEVELS if level in game.levels]
    assert all(game.maker.daily_sizes[level] in game.maker.sizes(level) for level in game.levels)
    assert all(map(str, [game.name, game.tagline, game.summary, *game.levels.values()]))


def test_a_board_is_judged_sound_and_of_the_level_and_size_asked_for(sample):
    game, verdict = sample.game, sample.verdict
    assert (verdict.problem, verdict.level) == ("", sample.level)
    assert game.maker.size_of(sample.board) == game.maker.daily_sizes[sample.level]
    assert max(game.maker.shape(sample.board)) <= LONGEST_SIDE


def test_a_verdict_has_the_figures_that_the_desk_and_the_guide_show(sample):
    figures = json.loads(json.dumps(dict(sample.verdict.figures)))
    assert set(sample.game.guide.figures) <= set(sample.game.figure_names) <= set(figures)


def test_a_request_has_the_budget_to_judge_any_daily(sample):
    verdict = sample.game.judge(sample.board, Budget.for_request())
    assert (verdict.problem, verdict.level) == ("", sample.level)
    assert sample.is_solved(verdict.answer)


@pytest.mark.slow
def test_practice_has_boards_at_its_smallest_and_largest_sizes(sample):
    game, level = sample.game, sample.level
    sizes = game.maker.sizes(level)
    for size in {min(sizes), max(sizes)} - {game.maker.daily_sizes[level]}:
        board = generate(game, level, size=size).board
        verdict = game.judge(board, Budget.for_request())
        assert (verdict.problem, verdict.level, game.maker.size_of(board)) == ("", level, size)


def test_the_seed_decides_the_board(easy):
    assert generate(easy.game, easy.level, seed=0) == easy.found
    assert sample_of(easy.game, seed=1).board != easy.board


def test_themes_can_be_avoided(easy):
    game, themes = easy.game, easy.game.maker.themes(easy.board)
    assert bool(themes) == bool(game.maker.rest_days)
    assert not themes & game.maker.themes(generate(game, easy.level, avoid=themes).board)


@pytest.mark.parametrize("work", [0, 100, 10_000])
def test_a_spent_budget_is_a_refusal_and_never_a_wrong_result(sample, work):
    game = sample.game
    verdict = game.judge(sample.board, Budget(work))
    assert verdict.problem or verdict.level == sample.level
    assert verdict.answer is None or sample.is_solved(verdict.answer)
    try:
        board = generate(game, sample.level, budget=Budget(work)).board
    except GenerationError:
        return
    assert game.judge(board, Budget.for_command()).level == sample.level


def test_solve_reads_what_generate_prints(easy, tmp_path):
    def printed(*arguments):
        call_command(*arguments, f"--game={easy.game}", stdout=(output := StringIO()))
        return output.getvalue()

    boards = printed("generate", f"--level={easy.level}", "--seed=1", "--count=2")
    (file := tmp_path / "boards.txt").write_text(boards)
    first, second = map(json.loads, printed("solve", "--json", str(file)).splitlines())
    assert first != second
    assert "Board 2 " in printed("solve", str(file))

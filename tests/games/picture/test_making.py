"""Subjects, their seasons and colours, and what becomes of Pictures that were traced from icons."""

import random
from datetime import date, timedelta
from zipfile import ZipFile

import pytest
from django.core.management import CommandError

from puzzles.engine.board import BoardError, GenerationError
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level, level_for
from puzzles.games.picture.engine import colours
from puzzles.games.picture.engine.generator import ARTWORK, artwork_of, generate
from puzzles.games.picture.engine.rules import DAILY_SIZES, FEWEST_SWEEPS
from puzzles.games.picture.engine.tracing import Tracer
from puzzles.games.picture.game import GAME
from puzzles.games.picture.icons import ICONS
from puzzles.games.picture.subjects import SEASONS, SUBJECTS, subjects_for
from tests.contract.samples import sample_of
from tests.games.picture.engine.oracle import sat_answers
from tests.games.picture.engine.samples import sweep
from tests.puzzles.desk.samples import run

FOX, CRAB, SNOWMAN, PUMPKIN = 0x1F98A, 0x1F980, 0x26C4, 0x1F383
NOTATION = GAME.notation


def test_there_are_subjects_to_spare_each_with_artwork_and_a_title_of_its_own():
    assert len({str(one.title) for one in SUBJECTS.values()}) == len(SUBJECTS) >= 350
    assert set(ZipFile(ARTWORK).namelist()) == {f"{subject:x}.png" for subject in SUBJECTS}
    assert SEASONS.keys() <= SUBJECTS.keys()
    assert not SUBJECTS.keys() & ICONS.keys()
    days = [level_for(date(2026, 1, 1) + timedelta(day)) for day in range(GAME.maker.rest_days + 1)]
    for level in DAILY_SIZES:
        assert len(subjects_for(level)) > 2 * days.count(level)


def test_symmetric_artwork_is_traced_symmetric_and_not_always_alike():
    rng, tracer = random.Random(0), Tracer(artwork_of(FOX), 10)
    foxes = [next(tracer.in_black(tracer.trace(rng))) for _ in range(20)]
    assert len(set(map(tuple, foxes))) > 3
    assert all(row.strip(".") == row.strip(".")[::-1] for fox in foxes for row in fox)


@pytest.mark.parametrize("level", DAILY_SIZES)
def test_subjects_reach_the_levels_that_they_are_listed_for(level):
    rng, size = random.Random(0), DAILY_SIZES[level]
    for subject in rng.sample(subjects_for(level), 15):
        board = generate(level, [subject], rng, Budget.for_request())
        assert (board.subject, board.height, board.width) == (subject, size, size)
        assert sweep(board).sweeps >= FEWEST_SWEEPS[level]
        [answer] = sat_answers(board.rows, board.columns)
        assert 0.35 <= len(answer) / size**2 <= 0.65
        assert sum(len(line.clue) > 1 for line in board.lines) >= 2 * size / 3
        assert colours.fit(board.colours, size**2)


def test_the_one_subject_that_is_left_is_used_and_keeps_its_title_and_colours():
    avoid = GAME.maker.all_themes() - {str(CRAB)}
    found = GAME.maker.generate(Level.EASY, 10, random.Random(0), Budget.for_request(), avoid)
    assert (found.title, GAME.maker.themes(found.board)) == ("Crab", {str(CRAB)})
    for board in (
        NOTATION.read(NOTATION.write(found.board)),
        NOTATION.decode(NOTATION.encode(found.board)),
        *(GAME.formats.read(GAME.formats.write([found], f))[0].board for f in GAME.formats.writers),
    ):
        assert (NOTATION.title_of(board), board.colours) == ("Crab", found.board.colours)
        assert "Twemoji" in NOTATION.credit_for(board)


def test_colours_in_a_file_go_to_their_own_boards_alone_and_damage_is_named():
    first, second = (sample_of(GAME, seed=seed).found for seed in (0, 1))
    word = GAME.formats.write([first]).split()[-1]
    text = GAME.formats.writers["text"]
    boards = GAME.formats.read(f"{word}\n{text(second.board)}\n\n{text(first.board)}")
    assert [one.board.colours for one in boards] == ["", first.board.colours]
    with pytest.raises(BoardError, match="Line 1: these colours are damaged"):
        GAME.formats.read(f"{word[:-9]}\n{text(first.board)}")
    with pytest.raises(BoardError, match="part of it may have been lost"):
        NOTATION.decode(NOTATION.encode(first.board)[:-9])


def test_a_picture_of_an_icon_keeps_its_line_link_title_and_credit(client, db):
    line, code = "3x2:2/1/1/3/1 s61444", "3x2-2_1_1_3_1-s61444"
    for board in (NOTATION.read(line), NOTATION.decode(code)):
        assert (NOTATION.write(board), NOTATION.encode(board)) == (line, code)
        assert NOTATION.title_of(board) == "Heart"
        assert "Font Awesome Free" in NOTATION.credit_for(board)
    page = client.get(GAME.link_to(board)).text
    assert ("Font Awesome Free" in page, "Twemoji" in page) == (True, False)


@pytest.mark.parametrize(
    ("day", "in_season"),
    [(date(2027, 1, 15), {SNOWMAN}), (date(2027, 10, 31), {PUMPKIN}), (date(2027, 7, 1), set())],
)
def test_a_subject_with_a_season_is_wanted_in_it_and_barred_outside(day, in_season):
    for subject in (SNOWMAN, PUMPKIN):
        assert (str(subject) in GAME.maker.in_season(day)) == (subject in in_season)
        assert (str(subject) in GAME.maker.out_of_season(day)) == (subject not in in_season)
    assert str(FOX) not in GAME.maker.out_of_season(day)


@pytest.mark.parametrize("level", DAILY_SIZES)
def test_christmas_day_has_a_subject_kept_for_it_at_every_level(level):
    eve, day = (GAME.maker.in_season(date(2027, 12, number)) for number in (24, 25))
    assert (day - eve) & set(map(str, subjects_for(level)))


@pytest.mark.parametrize(
    ("level", "size", "avoid", "cause"),
    [
        (Level.BEYOND, 10, frozenset(), "level must be one of"),
        (Level.SUNDAY, 10, frozenset(), "15×15"),
        (Level.EASY, 10, GAME.maker.all_themes(), "Every subject"),
        (Level.SUNDAY, 15, frozenset(), "work budget"),
    ],
)
def test_an_impossible_request_says_why(level, size, avoid, cause):
    with pytest.raises(GenerationError, match=cause):
        GAME.maker.generate(level, size, random.Random(0), Budget(1_000), avoid)


@pytest.mark.parametrize(("words", "title"), [("CAT", "Cat"), ("leaf clov", "Four-leaf clover")])
def test_generate_takes_a_subject(words, title):
    printed = run("generate", "--game=picture", "--level=easy", "--count=2", "--subject", words)
    assert [NOTATION.title_of(one.board) for one in GAME.formats.read(printed)] == [title] * 2


@pytest.mark.parametrize(
    ("game", "words", "cause"),
    [
        ("picture", "rupee", "No subject has “rupee”"),
        ("picture", "", "No subject has"),
        ("picture", "christmas", "Several subjects .*: Christmas tree, Father Christmas"),
        ("picture", "giraffe", "only at these levels: sunday"),
        ("lamps", "cat", "have no subjects"),
    ],
)
def test_generate_says_what_is_wrong_with_a_subject(game, words, cause):
    with pytest.raises(CommandError, match=cause):
        run("generate", "--game", game, "--level=easy", "--subject", words)

"""Boards and positions as text: what is written reads back, and the rest is refused by name."""

import pytest
from django.urls import resolve

from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget
from puzzles.game.notation import LONGEST_SIDE
from puzzles.game.replies import PositionError
from tests.contract.samples import damaged, sample_of

WAYS_TO_SAVE = {
    "utf-8": lambda text: text.encode(),
    "with a byte order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows line ends": lambda text: text.replace("\n", "\r\n"),
    "blank lines around": lambda text: f"\n{text}\n\n",
    "no last line end": lambda text: text.rstrip("\n"),
}


def boards_in(game, data):
    """As their canonical lines, since a format may have no room for a title."""
    return [game.notation.canonical(found.board) for found in game.formats.read(data, LONGEST_SIDE)]


def test_a_board_is_one_line_that_reads_back(sample):
    game, line = sample.game, sample.game.notation.write(sample.board)
    assert line.splitlines() == [line.strip()]
    # As a set, because work that is done once is looked up by its board.
    assert {game.notation.read(line)} == {sample.board}
    assert boards_in(game, line) == [game.notation.canonical(sample.board)]


def test_a_board_is_one_part_of_an_address_that_reads_back(sample):
    game, code = sample.game, sample.game.notation.encode(sample.board)
    assert game.notation.decode(code) == sample.board
    assert code in game.link_to(sample.board), "The code needs escaping in an address."
    assert code in resolve(game.link_to(sample.board)).kwargs.values()


def test_other_boards_are_no_twins(game):
    samples = [sample_of(game, seed=1), *(sample_of(game, level) for level in game.levels)]
    assert len({game.notation.canonical(one.board) for one in samples}) == len(samples)


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_each_format_reads_back_however_it_was_saved(game, way):
    found = [sample_of(game, level).found for level in game.levels]
    for format in game.formats.writers:
        saved = WAYS_TO_SAVE[way](game.formats.write(found, format))
        assert boards_in(game, saved) == [game.notation.canonical(one.board) for one in found], (
            format
        )


def read_or_refuse(read, texts, refusal):
    """What was read. Some texts must be refused, each with a sentence."""
    accepted, reasons = [], []
    for text in texts:
        try:
            accepted.append(read(text))
        except refusal as error:
            reasons.append(str(error))
    assert reasons
    assert all(reasons)
    return accepted


def test_a_damaged_link_is_refused_or_is_a_board_that_can_be_judged(easy):
    game = easy.game
    for board in read_or_refuse(
        game.notation.decode, damaged(game.notation.encode(easy.board)), BoardError
    ):
        assert max(game.maker.shape(board)) <= LONGEST_SIDE
        verdict = game.judge(board, Budget(50_000))
        assert verdict.problem or game.play.describe(board, verdict.answer).solved


def test_a_damaged_file_is_refused_or_holds_boards_that_can_be_stored(easy):
    game = easy.game
    for format in game.formats.writers:
        files = [
            b"\xff\xfe\xfd",
            b"\x89PNG\r\n",
            *damaged(game.formats.write([easy.found], format)),
        ]
        for boards in read_or_refuse(game.formats.read, files, BoardError):
            assert boards
            assert all(
                game.notation.read(game.notation.write(one.board)) == one.board for one in boards
            )


def test_a_position_has_no_white_space_and_reads_back(sample):
    for position in (sample.start, sample.answer):
        marks = sample.marks(position)
        assert marks.split() == [marks]
        assert {sample.game.play.read(sample.board, marks)} == {position}


def test_damaged_marks_are_refused_or_are_a_position_that_can_be_played(easy):
    game, board = easy.game, easy.board
    texts = [*damaged(easy.marks(easy.answer), 30), *damaged(easy.marks(easy.start), 30)]
    for position in read_or_refuse(lambda m: game.play.read(board, m), texts, PositionError):
        assert game.play.read(board, easy.marks(position)) == position
        if not easy.is_solved(position):
            assert game.hint(board, position, easy.answer, Budget(50_000), 1).text

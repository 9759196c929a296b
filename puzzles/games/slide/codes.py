"""A Slide's address: its start, then each tile's home as a hex digit, so that no word shows."""

import re

from puzzles.engine.board import BoardError
from puzzles.game.word_games import damaged_link
from puzzles.games.slide.engine.board import GAP, Board, rows_of
from puzzles.games.slide.engine.reading import board_of


def encode(board: Board) -> str:
    homes = "".join(f"{board.goal.index(letter):x}" for letter in board.start)
    return f"{board.start.replace(GAP, '_')}-{homes}"


def decode(code: str) -> Board:
    found = re.fullmatch("([a-z_]{1,16})-([0-9a-f]{1,16})", code)
    homes = [int(digit, 16) for digit in found[2]] if found else []
    if not found or sorted(homes) != list(range(len(found[1]))):
        raise damaged_link()
    start = found[1].replace("_", GAP)
    goal = "".join(letter for _home, letter in sorted(zip(homes, start, strict=True)))
    try:
        return board_of(rows_of(start), rows_of(goal))
    except BoardError as error:
        raise damaged_link(error) from error

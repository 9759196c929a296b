"""What a person does to win each game, for any browser driver.

A game's module has `moves(board, answer)`. Each input that it gives is one move and one step of
Undo, the first changes the board, and only the last wins.
"""

from importlib import import_module
from typing import NamedTuple


def selector(row, column=None):
    """A board that has no squares names each of its places by a selector alone."""
    if column is None:
        return f".game {row}"
    return f'.game [data-row="{row}"][data-col="{column}"]'


class Tap(NamedTuple):
    row: int | str
    column: int | None = None


class Drag(NamedTuple):
    """From the middle of one square to the middle of another."""

    start: tuple[int, int]
    end: tuple[int, int]


class Fill(NamedTuple):
    """A tap on a square, and then a key."""

    square: tuple[int, int]
    key: str


class Type(NamedTuple):
    """Into the game's one text box, followed by Enter."""

    text: str


def winning_moves(game, board, answer):
    return list(import_module(f"{__name__}.{game.slug}").moves(board, answer))

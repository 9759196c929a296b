"""A board and its words, fitted to the room that a booklet has for them, in millimetres."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import segno

from puzzles.game.diagram import Diagram, Rectangle, Tone, moved
from puzzles.printing.captions import Captioned
from puzzles.printing.column import Column

_GAP = 2.5
_BESIDE = 56  # The width of the words, where the room is wide enough for them beside the board.
_LICENCE = 2.2  # Its text size.
_QR_SIDE, _SMALLEST_MODULE = 15, 0.42


class Room(NamedTuple):
    width: float
    height: float


class Card(NamedTuple):
    diagram: Diagram
    square: float  # The side of its board's squares.


def qr_code(address: str) -> Diagram:
    matrix = segno.make_qr(address).matrix
    module = max(_QR_SIDE / len(matrix), _SMALLEST_MODULE)
    runs = [run for y, row in enumerate(matrix) for run in _dark_runs(y, row)]
    return Diagram(len(matrix) * module, len(matrix) * module, list(moved(runs, 0, 0, module)))


def _dark_runs(y: int, row: bytearray) -> Iterator[Rectangle]:
    x = 0
    for is_dark, run in groupby(row):
        length = len(list(run))
        if is_dark:
            yield Rectangle(x, y, length, 1, Tone.INK)
        x += length


def puzzle_card(item: Captioned, code: Diagram, room: Room) -> Card:
    is_wide = room.width > 1.4 * room.height
    text_size = 3.6 if room.height > 200 else 2.9 if room.height > 90 or is_wide else 2.6
    words = Column(_BESIDE if is_wide else room.width - code.width - _GAP)
    words.write([item.heading], 1.65 * text_size, is_bold=True)
    words.write(item.about, text_size)
    words.bottom += 1
    words.write([item.how_to_read], text_size)
    if is_wide:
        words.draw(code, gap=_GAP)
        words.write([item.licence], _LICENCE)
        left = _BESIDE + 2 * _GAP
        square = _square(item.board, Room(room.width - left, room.height - 1), largest=18)
        shapes = [*words.shapes, *moved(item.board.shapes, left, 1, square)]
        return _within(room, Card(Diagram(room.width, words.bottom, shapes), square))
    top = [*moved(code.shapes, 0, 1), *moved(words.shapes, code.width + _GAP, 0)]
    head = Diagram(room.width, max(words.bottom, code.height + 1), top)
    return _stacked(head, item, room, largest=22)


def answer_card(item: Captioned, room: Room) -> Card:
    words = Column(room.width)
    words.write([item.heading], 3.4, is_bold=True)
    words.write([*item.about, item.how_to_read], 2.5)
    return _stacked(words.diagram, item, room, largest=8)


def _stacked(head: Diagram, item: Captioned, room: Room, largest: float) -> Card:
    foot = Column(room.width)
    foot.write([item.licence], _LICENCE)
    spare = max(room.height - head.height - foot.bottom - 2 * _GAP, room.height / 4)
    square = _square(item.board, Room(room.width, spare), largest)
    card = Column(room.width)
    card.draw(head)
    card.draw(item.board, square, _GAP)
    card.draw(foot.diagram)
    return _within(room, Card(card.diagram, square))


def _square(board: Diagram, room: Room, largest: float) -> float:
    return min(room.width / board.width, room.height / board.height, largest)


def _within(room: Room, card: Card) -> Card:
    """A licence can be of any length, and none of it may be cut."""
    width, height, shapes = card.diagram
    if (scale := room.height / height) >= 1:
        return card
    smaller = Diagram(width * scale, room.height, list(moved(shapes, 0, 0, scale)))
    return Card(smaller, card.square * scale)

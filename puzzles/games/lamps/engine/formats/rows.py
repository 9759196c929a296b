"""One line of a text board: its cells, and whether it is a title instead."""

import re
from typing import NamedTuple, Self

from puzzles.games.lamps.engine.board import NUMBERS, WALL, WHITE
from puzzles.games.lamps.engine.formats.lines import Line, quoted

WHITES = frozenset(".-_")
SYMBOLS = dict.fromkeys(WHITES, WHITE) | dict.fromkeys("#xXB", WALL) | {n: n for n in NUMBERS}

# Letters that open a token. Letters that follow a square, as in #REF! or ..ab, are no word.
_WORD = re.compile(r"(?<![^\s\"'(\[{*=“«])[^\W\d_]{2,}")
_NUMBERED = re.compile(r"(?i)(no|nr)\.? ?[0-9]+")


class Row(NamedTuple):
    line: Line
    cells: list[str]
    separator: str  # a spreadsheet's, or none

    @classmethod
    def split(cls, line: Line) -> Self:
        text = line.text
        separator = max(",;\t", key=text.count)
        if separator in text:
            cells = [_read_cell(cell) for cell in text.split(separator)]
            # Tabs around a whole row are stray white space, not empty cells.
            if separator != "\t" or "\t" in text.strip() or len(max(cells, key=len)) <= 1:
                return cls(line, cells, separator)
        tokens = _unquote(text).split()
        spaced = len(tokens) > 1 and sum(len(token) == 1 for token in tokens) > len(tokens) / 2
        return cls(line, tokens if spaced else list(" ".join(tokens)), "")

    @property
    def is_empty(self) -> bool:
        return not any(self.cells)

    @property
    def is_squares(self) -> bool:
        return all(cell in SYMBOLS for cell in self.cells if cell)

    def symbols(self, row: int) -> str:
        for column, cell in enumerate(self.cells, 1):
            if cell and cell not in SYMBOLS:
                raise self.line.error(f"row {row}, column {column}: {_fault(cell)}")
        return "".join(SYMBOLS[cell or WHITE] for cell in self.cells)

    def is_title(self, width: int | None) -> bool:
        """Whether this cannot be a damaged row of the board below, which is `width` wide."""
        text = self.line.text.strip()
        if _NUMBERED.fullmatch(text.rstrip(",;")):
            return True
        words = [word for word in _WORD.findall(text) if _is_word(word)]
        if not words:
            return False
        squares = sum(cell in SYMBOLS for cell in self.cells)
        if self.separator:
            if self.cells[0].lower() in ("nan", "null", "none"):
                return False
            return len(self.cells) != width or (bool(self.cells[0]) and not squares)
        letters = sum(map(len, words))
        if len(self.cells) == width and squares * 2 >= width and letters < 5:
            return False
        return letters >= 4 or (squares <= letters and ".." not in text)


def _is_word(letters: str) -> bool:
    """One letter repeated among walls, as in ooxo, is more likely somebody's white square."""
    return len(set(letters.lower()) - set("xb")) > 1 or letters.lower() in ("by", "box")


def _read_cell(text: str) -> str:
    """A spreadsheet's cell, where a number may have gained decimals."""
    cell = _unquote(text)
    return cell[0] if cell[1:] in (".0", ".00", ",0", ",00") and cell[0] in NUMBERS else cell


def _unquote(text: str) -> str:
    text = text.strip()
    if len(text) >= 2 and text[0] == text[-1] and text[0] in "\"'`":
        return text[1:-1].strip()
    return text


def _fault(cell: str) -> str:
    if cell.isascii() and cell.isdigit() and len(cell) == 1:
        return f"a wall's number is 0 to 4, not {cell}."
    if cell == " ":
        return "a space inside a row. Write . for a white square."
    return f"{quoted(cell)} is not a square. Write . for white, # for a wall, or 0 to 4."

"""One line of a text board: its cells, and whether it is a title instead."""

import re
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

from puzzles.engine.board import BoardError
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats.headings import is_labelled
from puzzles.engine.formats.lines import Line, quoted

# Letters that open a token. Letters that follow a square, as in #REF! or ..ab, are no word.
_WORD = re.compile(r"(?<![^\s\"'(\[{*=“«])[^\W\d_]{2,}")
_NUMBER = re.compile(r"(?<![\w-])[0-9]+(?![\w-])")
_NUMBERED = re.compile(r"(?i)(no|nr)\.? ?[0-9]+")
_IN_WORDS = re.compile(r"(?i)(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\W*")
_NO_VALUE = ("nan", "null", "none", "inf", "infinity")
_WITH_DECIMALS = re.compile(r"([0-9]+)(?:,00?|\.0+)?(?:[eE][+-]0+)?")


@dataclass(frozen=True)
class Legend:
    """How people write one game's squares."""

    symbols: Mapping[str, str]  # the game's symbol for each spelling
    blank: str  # the symbol for a spreadsheet's empty cell, or "" if that is no square
    advice: str  # a sentence that says what to write
    # What to say instead for a likely mistake. It may use %(found)s.
    faults: Mapping[str, str] = field(default_factory=dict)
    # The numbers that can start a top row, if not all can. Any others there are a size line.
    opening_numbers: Container[str] | None = None
    # If every board is square, its shape settles what other boards need a size line for.
    is_square: bool = False

    @cached_property
    def may_touch(self) -> bool:
        """Squares need no spaces between them unless some take several characters."""
        return all(len(spelling) == 1 for spelling in self.symbols)

    @cached_property
    def blanks(self) -> frozenset[str]:
        return frozenset(key for key, symbol in self.symbols.items() if symbol == self.blank)

    def may_open_a_row(self, *numbers: str) -> bool:
        allowed = self.opening_numbers
        return allowed is None or all(number in allowed for number in numbers)

    def fault(self, cell: str) -> BoardError:
        if cell in self.faults:
            return BoardError(self.faults[cell], found=cell)
        cause = _("%(found)s is not a square. %(advice)s")
        return BoardError(cause, found=quoted(cell), advice=BoardError(self.advice))


class Row(NamedTuple):
    line: Line
    cells: Sequence[str]
    separator: str  # a spreadsheet's, or none
    legend: Legend

    @classmethod
    def split(cls, line: Line, legend: Legend) -> Self:
        text = line.text
        separator = max(",;\t|", key=text.count)
        if separator in text:
            # A table's row may have a bar at each end.
            ruled = separator == "|" and re.fullmatch(r"\|(.*)\|", text.strip())
            cells = [_read_cell(cell) for cell in (ruled[1] if ruled else text).split(separator)]
            # Tabs around a whole row are stray white space, not empty cells.
            one_square = all(len(cell) <= 1 or cell in legend.symbols for cell in cells)
            if separator != "\t" or "\t" in text.strip() or one_square:
                return cls(line, cells, separator, legend)
        tokens = _unquote(text).split()
        if "." not in legend.symbols:
            tokens = [_read_cell(token) for token in tokens]
        if legend.is_square and legend.may_touch:  # Its squares may come in groups.
            return cls(line, "".join(tokens), "", legend)
        spaced = len(tokens) > 1 and sum(len(token) == 1 for token in tokens) > len(tokens) / 2
        return cls(line, tokens if spaced or not legend.may_touch else " ".join(tokens), "", legend)

    @property
    def is_empty(self) -> bool:
        return not any(self.cells)

    @property
    def is_squares(self) -> bool:
        return all(cell in self.legend.symbols for cell in self.cells if cell)

    @property
    def spells_a_blank(self) -> bool:
        return not self.legend.blank or not self.legend.blanks.isdisjoint(self.cells)

    def symbols(self, row: int) -> tuple[str, ...]:
        legend = self.legend
        for column, cell in enumerate(self.cells, 1):
            if cell not in legend.symbols and (cell or not legend.blank):
                cause = _("row %(row)s, column %(column)s: %(fault)s")
                raise self.line.error(cause, row=row, column=column, fault=legend.fault(cell))
        return tuple(legend.symbols[cell] if cell else legend.blank for cell in self.cells)

    def is_title(self, width: int | None) -> bool:
        """Whether this cannot be a damaged row of the board below, which is `width` wide."""
        text = self.line.text.strip()
        if _NUMBERED.fullmatch(text.rstrip(",;")) or is_labelled(self.line):
            return True
        words = [word for word in _WORD.findall(text) if self._is_word(word)]
        if not words:
            return False
        squares = sum(cell in self.legend.symbols for cell in self.cells)
        if self.separator:
            if self.cells[0].lower() in _NO_VALUE:
                return False
            return len(self.cells) != width or (bool(self.cells[0]) and not squares)
        letters = sum(map(len, words))
        if len(self.cells) == width and squares * 2 >= width and letters < 5:
            return False
        return letters >= 4 or (squares <= letters and ".." not in text)

    def may_be_a_row_of(self, board: Sequence["Row"]) -> bool:
        """Whether this title has the form of the rows below it, and something of their squares."""
        top, text, symbols = board[0], self.line.text, self.legend.symbols
        if is_labelled(self.line) or _NUMBERED.fullmatch(text.strip(",;\t ")):
            return False
        if not top.separator:
            tokens = text.split()
            squares = sum(token in symbols for token in tokens)
            return " " in top.line.text.strip() and squares * 2 >= max(
                len(tokens), len(top.cells), 3
            )
        if self.separator != top.separator or top.is_empty:
            return False
        is_a_number = _IN_WORDS.fullmatch("".join(self.cells)) is not None
        has_a_number = any(n in symbols for n in _NUMBER.findall(text))
        like_a_square = text.islower() or is_a_number or has_a_number
        fits = len(self.cells) == len(top.cells) and not any(row.spells_a_blank for row in board)
        return (fits and like_a_square) or any(cell in symbols for cell in self.cells)

    def _is_word(self, letters: str) -> bool:
        """One stray letter among squares, as in ooxo, is more likely somebody's empty square."""
        strays = {letter.lower() for letter in letters if letter not in self.legend.symbols}
        return len(strays) > 1 or letters.lower() in ("by", "box")


def _read_cell(text: str) -> str:
    """A spreadsheet's cell, where a number may have gained decimals."""
    cell = _unquote(text)
    number = len(cell) > 2 and _WITH_DECIMALS.fullmatch(cell)
    return number[1] if number else cell


def _unquote(text: str) -> str:
    text = text.strip()
    if len(text) >= 2 and text[0] == text[-1] and text[0] in "\"'`":
        return text[1:-1].strip()
    return text

"""Patterns from text: files of grids, and the one-line form that links and forms carry."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple, Self

from lightsout.engine.pattern import Pattern
from lightsout.engine.rows import STRAY, Row, pattern_of
from puzzles.toolkit.errors import BoardError
from puzzles.toolkit.errors import gettext_noop as _
from puzzles.toolkit.formats import Legend, Line, split_lines
from puzzles.toolkit.formats import rows as any_rows
from puzzles.toolkit.formats.headings import read_heading, write_with_headings
from puzzles.toolkit.found import Found

ALL_SIZES = range(1, 21)

_LEGEND = Legend({"0": "0", "1": "1"}, blank="0", advice="")
_ROW_END = re.compile(r"[-/]")
_ONE_LINE = re.compile(r"[01]+[-/]")
_DELIMITER = re.compile(r"[,;\t|]")
_PADDING = re.compile(r"""[\s"']""")
_GROUP = re.compile(r"""[^\s"',;|]+""")
_AS_FLOAT = re.compile(r"(?<![\w.])([01])(?:\.0+)?(?:[eE][+-]0+)?(?![\w.])")
_SIZE = re.compile(r"([1-9][0-9]?)(?:(?: ?[x×] ?| )([1-9][0-9]?))?")


class _Text(NamedTuple):
    """A line, and its stretches between spaces, quotes and delimiters."""

    line: Line
    groups: list[str]

    @classmethod
    def of(cls, line: Line) -> Self:
        return cls(line, _GROUP.findall(_AS_FLOAT.sub(r"\1", line.text)))

    @property
    def cells(self) -> str:
        return "".join(self.groups)


def read_pattern(line: str, sizes: range = ALL_SIZES) -> Pattern:
    """The inverse of `str(pattern)`. Slashes may stand for the dashes."""
    if not line:
        raise BoardError(_("The pattern is empty. Write rows of 0 and 1, such as 010-111-010."))
    return pattern_of(_numbered(_ROW_END.split(line)), sizes)


def read_patterns(data: str | bytes, sizes: range = ALL_SIZES) -> list[Pattern]:
    return [found.board for found in read_file(data, sizes)]


def read_file(data: str | bytes, sizes: range = ALL_SIZES) -> list[Found[Pattern]]:
    """Grids of 0 and 1 with blank lines between them, as editors and spreadsheets save them."""
    texts = map(_Text.of, split_lines(data))
    blocks = [list(run) for filled, run in groupby(texts, lambda text: any(text.groups)) if filled]
    found: list[Found[Pattern]] = []
    titles: list[Line] = []
    size_line: _Text | None = None
    for place, block in enumerate(blocks, 1):
        following = [*block[1:], blocks[place][0] if place < len(blocks) else None]
        start = 0
        for text, below in zip(block, following, strict=True):
            if not size_line and _is_size(text, below):
                size_line = text
            elif _is_title(text, below):
                titles.append(text.line)
            else:
                break
            start += 1
        for first, rows in _grids(block[start:]):
            pattern = pattern_of(rows, sizes, first)
            if size_line:
                _check_size(size_line, pattern)
            found.append(Found(pattern, *read_heading(titles)))
            titles, size_line = [], None
    if size_line:
        raise size_line.line.error(_("this gives a size, but no board follows it."))
    if not found:
        raise BoardError(_("There is no pattern here. Write a square grid of 0 and 1."))
    return found


def write_file(patterns: Iterable[Found[Pattern]]) -> str:
    return write_with_headings(patterns, lambda pattern: "\n".join(pattern.rows), read_file)


def _is_title(text: _Text, row: _Text | None) -> bool:
    width = len(row.cells) if row else None
    return bool(STRAY.search(text.cells)) and any_rows.Row.split(text.line, _LEGEND).is_title(width)


def _is_size(text: _Text, below: _Text | None) -> bool:
    size = _SIZE.fullmatch(" ".join(text.groups))
    if not size or STRAY.search(text.cells):
        return bool(size)
    # 10 10 and 11 11 are rows too, unless a row of that length, or a whole grid, follows.
    side = int(size[1])
    cells = _ROW_END.sub("", below.cells) if below else ""
    return side > 1 and len(cells) in (side, side * side)


def _check_size(text: _Text, pattern: Pattern) -> None:
    if any(int(side) != pattern.size for side in re.findall("[0-9]+", " ".join(text.groups))):
        cause = _("the size line says %(said)s, but the pattern below is %(size)s×%(size)s.")
        raise text.line.error(cause, said=" ".join(text.groups), size=pattern.size)


def _grids(block: list[_Text]) -> Iterator[tuple[Line, list[Row]]]:
    """Each grid with its first line. One that stands on one line needs no blank line after it."""
    lines = ((text, _rows_in(text, alone=len(block) == 1)) for text in block)
    for whole, group in groupby(lines, lambda line: bool(line[1])):
        run = list(group)
        for text, _rows in run:
            _check_line(text, block[0])
        if whole:
            yield from ((text.line, _numbered(rows, text.line.number)) for text, rows in run)
        else:
            yield run[0][0].line, [Row(text.cells, text.line.number) for text, _rows in run]


def _numbered(rows: list[str], line: int | None = None) -> list[Row]:
    return [Row(cells, line, number) for number, cells in enumerate(rows, 1)]


def _rows_in(text: _Text, *, alone: bool) -> list[str]:
    """The rows of a grid that stands on this one line, or none."""
    if _ONE_LINE.match(text.cells):
        return _ROW_END.split(text.cells)
    # Among other lines, 101 010 101 is one row of nine.
    may_be_whole = alone or len(text.cells) > ALL_SIZES[-1]
    return text.groups if may_be_whole and 1 < len(text.groups) <= len(text.cells) / 2 else []


def _check_line(text: _Text, first: _Text) -> None:
    line = text.line
    if _is_title(text, first):
        raise line.error(
            _("these words are among a board's rows. A title needs a blank line above it.")
        )
    # A spreadsheet's empty cells may be a margin, but not lights.
    fields = [_PADDING.sub("", field) for field in _DELIMITER.split(line.text)]
    filled = [index for index, field in enumerate(fields) if field]
    if len(filled) <= filled[-1] - filled[0]:
        cause = _("Line %(line)s, column %(column)s is empty. Write 0 for a light that is off.")
        raise BoardError(cause, line=line.number, column=fields.index("", filled[0]) + 1)

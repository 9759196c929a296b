"""Patterns from text: files of grids, and the one-line form that links and forms carry."""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

from lightsout.engine.pattern import Pattern

ALL_SIZES = range(1, 21)

_LINE_END = re.compile(r"\r{0,2}\n|\r")
_ROW_END = re.compile(r"[-/]")
_ONE_LINE = re.compile(r"[01]+[-/]")
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")
_DELIMITER = re.compile(r"[,;\t|]")
_PADDING = re.compile(r"""[\s"']""")
_AS_FLOAT = re.compile(r"(?<![\w.])([01])\.0+(?:[eE][+-]0+)?(?![\w.])")
_STRAY = re.compile(r"[^01]")
# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_ENCODINGS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}


class PatternError(ValueError):
    """Input that is not a pattern. The message names the place and the cause."""


class _Row(NamedTuple):
    place: str
    cells: str


def read_pattern(line: str, sizes: range = ALL_SIZES) -> Pattern:
    """The inverse of `str(pattern)`. Slashes may stand for the dashes."""
    if not line:
        raise PatternError("The pattern is empty. Write rows of 0 and 1, such as 010-111-010.")
    return _pattern(_rows_of(line, "Row"), sizes)


def read_patterns(data: str | bytes, sizes: range = ALL_SIZES) -> list[Pattern]:
    """Grids of 0 and 1 with blank lines between them, as editors and spreadsheets save them."""
    text = _INVISIBLE.sub("", data if isinstance(data, str) else _decode(data))
    patterns = [_pattern(rows, sizes, in_file=True) for rows in _grids(text)]
    if not patterns:
        raise PatternError("There is no pattern here. Write a square grid of 0 and 1.")
    return patterns


def _decode(data: bytes) -> str:
    encoding = next((name for name, marks in _ENCODINGS.items() if data.startswith(marks)), "utf-8")
    # A byte that does not decode is then reported like any stray character, with its line.
    text = data.decode(encoding, errors="replace")
    if "\0" in text:
        raise PatternError("This is not plain text. Save it as UTF-8 text or as CSV.")
    return text


def _grids(text: str) -> Iterator[list[_Row]]:
    grid: list[_Row] = []
    for number, line in enumerate(_LINE_END.split(text), 1):
        place = f"Line {number}"
        cells = _cells(line, place)
        whole = _ONE_LINE.match(cells)
        if cells and not whole:
            grid.append(_Row(place, cells))
            continue
        if grid:
            yield grid
            grid = []
        if whole:
            yield _rows_of(cells, f"{place}, row")
    if grid:
        yield grid


def _rows_of(line: str, name: str) -> list[_Row]:
    return [_Row(f"{name} {number}", cells) for number, cells in enumerate(_ROW_END.split(line), 1)]


def _cells(line: str, place: str) -> str:
    """A line without the spaces, quotes and delimiters that may stand around its cells."""
    fields = [_PADDING.sub("", field) for field in _DELIMITER.split(_AS_FLOAT.sub(r"\1", line))]
    filled = [index for index, field in enumerate(fields) if field]
    if filled and len(filled) <= filled[-1] - filled[0]:
        column = fields.index("", filled[0]) + 1
        raise PatternError(f"{place}, column {column} is empty. Write 0 for a light that is off.")
    return "".join(fields)


def _pattern(rows: list[_Row], sizes: range, *, in_file: bool = False) -> Pattern:
    where = f"{rows[0].place}: " if in_file else ""
    width, height = len(rows[0].cells), len(rows)
    for place, cells in rows:
        if stray := _STRAY.search(cells):
            raise PatternError(
                f"{place}, cell {stray.start() + 1}: {stray[0]!r} is not 0 (off) or 1 (on)."
            )
        if len(cells) != width:
            raise PatternError(
                f"{place} has {_count(len(cells), 'cell')}, but the first row has {width}."
            )
    if width != height:
        advice = " Put blank lines between patterns, and none inside one." if in_file else ""
        raise PatternError(
            f"{where}A pattern must be square, but this one has {_count(height, 'row')} "
            f"of {_count(width, 'cell')}.{advice}"
        )
    if width not in sizes:
        raise PatternError(
            f"{where}This pattern is {width}×{width}, which is too "
            f"{'small' if width < sizes[0] else 'large'}. "
            f"Sizes here run from {sizes[0]}×{sizes[0]} to {sizes[-1]}×{sizes[-1]}."
        )
    return Pattern(width, int("".join(row.cells for row in rows)[::-1], 2))


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"

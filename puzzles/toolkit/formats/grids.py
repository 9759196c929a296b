"""Boards as rows of characters, typed or saved from a spreadsheet."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from puzzles.toolkit.errors import BoardError
from puzzles.toolkit.errors import gettext_noop as _
from puzzles.toolkit.formats.headings import Heading, read_heading
from puzzles.toolkit.formats.lines import Line
from puzzles.toolkit.formats.rows import Legend, Row
from puzzles.toolkit.formats.sizes import Size, read_side

_SIZE = re.compile(r"([0-9]+)(\s*[x×]\s*|\s+)([0-9]+)[,;\s]*")
_SHEET_SIZE = re.compile(r"([0-9]+)(\s*[,;]\s*)([0-9]+)[,;\s]*")
_DIVIDER = re.compile(r"-{3,}|_{3,}")
_SPACES = _("spaces cannot stand for empty squares. Write %(blank)s for each of them.")
_SPLIT_BOARD = _(
    "the blank line above seems to split a board. Delete it, "
    "or give each one-row board a size line such as 1 5."
)


class Grid(NamedTuple):
    line: Line  # where it starts
    rows: tuple[tuple[str, ...], ...]


def read_grids(
    lines: list[Line], legend: Legend, max_side: int
) -> tuple[list[tuple[Grid, Heading]], Heading]:
    """The grids in a stretch of lines that holds no other format, and a heading left at its end."""
    blocks = list(_blocks(lines, legend))
    _refuse_stray_rows(blocks)
    of_spaces = {line.number for line in lines if line.text and not line.text.strip(" ")}
    grids: list[tuple[Grid, Heading]] = []
    titles: list[Line] = []
    size_line: re.Match[str] | None = None
    for block in blocks:
        width = len(block[-1].cells)
        start = 0
        while start < len(block):
            if not size_line and (size_line := _match_size(block, start)):
                declared_on = block[start].line
            elif block[start].is_title(width if start + 1 < len(block) else None):
                titles.append(block[start].line)
            else:
                break
            start += 1
        if start == len(block):
            continue
        for rows in _boards_in(block[start:], titled=start > 0 and not size_line):
            grid = _read_rows(rows, max_side)
            mismatch = size_line and _mismatch(grid, declared_on, size_line, max_side)
            if mismatch or not size_line:
                _refuse_spaces_as_squares(rows, of_spaces)
            if mismatch:
                raise mismatch
            grids.append((grid, read_heading(titles)))
            size_line, titles = None, []
    if size_line:
        raise declared_on.error(_("this gives a size, but no board follows it."))
    return grids, read_heading(titles)


def _blocks(lines: list[Line], legend: Legend) -> Iterator[list[Row]]:
    """Stretches of lines between blank ones. Bare tabs are a row only in a tab-separated sheet."""
    for blank, stretch in groupby(lines, lambda line: not line.text.strip(" ")):
        if blank:
            continue
        rows = [Row.split(line, legend) for line in stretch]
        if any(row.separator == "\t" and not row.is_empty for row in rows):
            yield rows
        else:
            parts = groupby(rows, lambda row: not row.line.text.strip())
            yield from (list(part) for only_tabs, part in parts if not only_tabs)


def _refuse_stray_rows(blocks: list[list[Row]]) -> None:
    """A row on its own is a board, unless it looks like a divider or a piece of its neighbour."""
    lone = [block[0] for block in blocks if len(block) == 1 and block[0].is_squares]
    for row in lone:
        if len(blocks) > 1 and _DIVIDER.fullmatch(row.line.text.strip()):
            raise row.line.error(_("this may be a row or a divider. Use a blank line instead."))
    double_spaced = len(lone) >= 3 and all(len(block) == 1 for block in blocks)
    if double_spaced and len({len(row.cells) for row in lone}) == 1:
        raise lone[1].line.error(_SPLIT_BOARD)
    for above, below in pairwise(blocks):
        last, first = above[-1], below[0]
        in_a_sheet = last.separator and first.separator and last.is_squares and first.is_squares
        if in_a_sheet and 1 in (len(above), len(below)) and len(last.cells) == len(first.cells):
            raise first.line.error(_SPLIT_BOARD)


def _refuse_spaces_as_squares(rows: list[Row], of_spaces: set[int]) -> None:
    """Where no empty square is spelled out, the spaces in and around the rows may be them."""
    if any(row.separator or row.spells_a_blank for row in rows):
        return
    around = {rows[0].line.number - 1, rows[-1].line.number + 1}
    if around & of_spaces or any(" " in row.line.text for row in rows):
        raise rows[0].line.error(_SPACES, blank=rows[0].legend.blank)


def _match_size(block: list[Row], place: int) -> re.Match[str] | None:
    """A `height width` line, unless it is the board's top row."""
    row, below = block[place], block[place + 1 : place + 2]
    text = row.line.text.strip()
    match = _SIZE.fullmatch(text) or (_SHEET_SIZE.fullmatch(text) if row.separator else None)
    if not match or not below:
        return None if row.separator else match
    width = len(below[0].cells)
    counts_rows = match[1] == str(len(block) - place - 1)
    fits = counts_rows and match[3] == str(width)
    may_be_a_row = row.is_squares and len(row.cells) == width
    if may_be_a_row and row.legend.may_open_a_row(match[1], match[3]):
        if fits:
            raise row.line.error(
                _("this may be a size or the top row. Put a size line such as 4×3 first instead.")
            )
        return None
    if not row.separator:
        return match
    # In a sheet, only a number too large for a square or a row too short for the board tells.
    short = len(row.cells) == 2 != width
    return match if short or (fits and width > 2) or (counts_rows and not row.is_squares) else None


def _mismatch(grid: Grid, line: Line, match: re.Match[str], max_side: int) -> BoardError | None:
    declared = Size.read(line, height=match[1], width=match[3], max_side=max_side)
    found = Size(len(grid.rows), len(grid.rows[0]))
    # People write 4x3 either way round.
    either_way = match[2].strip() in ("x", "×")
    if found != declared and not (either_way and found == declared[::-1]):
        cause = _(
            "the size line says %(height)s high and %(width)s wide, "
            "but the board below is %(rows)s high and %(columns)s wide."
        )
        return line.error(cause, rows=found.height, columns=found.width, **declared._asdict())
    return None


def _boards_in(rows: list[Row], *, titled: bool) -> Iterator[list[Row]]:
    if all("/" in row.line.text and not row.separator for row in rows):
        for row in rows:
            parts = row.line.text.strip().strip("\"'`").removesuffix("/").split("/")
            yield [Row.split(Line(row.line.number, part), row.legend) for part in parts]
    elif boards := _without_padding(rows):
        yield from boards
    elif titled and rows[0].is_empty:
        raise rows[0].line.error(
            _(
                "these empty cells may be a gap under the title or a row of white squares. "
                "Delete the line, or put a . in one of its cells."
            )
        )
    else:
        yield rows


def _without_padding(rows: list[Row]) -> list[list[Row]] | None:
    """The boards of a sheet that spells out its white squares, so that empty cells are margin."""
    if not all(row.separator for row in rows):
        return None
    boards = []
    for empty, part in groupby(rows, lambda row: row.is_empty):
        if empty:
            continue
        board = list(part)
        filled = {tuple(i for i, cell in enumerate(row.cells) if cell) for row in board}
        columns = filled.pop()
        start, stop = columns[0], columns[-1] + 1
        is_rectangle = not filled and 1 < len(columns) == stop - start and len(board) > 1
        if not is_rectangle or not any(row.spells_a_blank for row in board):
            return None
        boards.append([row._replace(cells=row.cells[start:stop]) for row in board])
    return boards


def _read_rows(rows: list[Row], max_side: int) -> Grid:
    first = rows[0]
    read_side(first.line, "height", str(len(rows)), max_side)
    read_side(first.line, "width", str(max(len(row.cells) for row in rows)), max_side)
    symbols = []
    for number, row in enumerate(rows, 1):
        if number > 1 and row.is_title(len(first.cells)):
            raise row.line.error(
                _("these words are among a board's rows. A title needs a blank line above it.")
            )
        symbols.append(row.symbols(number))
    widths = [len(row) for row in symbols]
    width = max(widths, key=widths.count)
    for number, row in enumerate(rows, 1):
        if len(row.cells) != width:
            _refuse_spaces_as_squares(rows, set())
            cause = _("row %(row)s has %(found)s squares, expected %(expected)s.")
            raise row.line.error(cause, row=number, found=len(row.cells), expected=width)
        if row.separator != first.separator:
            cause = _("row %(row)s separates its squares differently from row 1.")
            raise row.line.error(cause, row=number)
    return Grid(first.line, tuple(symbols))

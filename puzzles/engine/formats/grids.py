"""Boards as rows of characters, typed or saved from a spreadsheet."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import Generic, NamedTuple

from puzzles.engine.board import Board, BoardError
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats.headings import Heading, read_heading
from puzzles.engine.formats.lines import Line, split_lines
from puzzles.engine.formats.rows import Legend, Row
from puzzles.engine.formats.sizes import Limits, Size

_SIZE = re.compile(r"([1-9][0-9]*)(\s*[x×]\s*|\s+)([0-9]+)[,;\s]*")
_SHEET_SIZE = re.compile(r"([0-9]+)(\s*[,;]\s*)([0-9]+)[,;\s]*")
_SIDE = re.compile(r"(?=([2-9]|[1-9][0-9])$)()(.+)")  # With the groups of a size, for a square.
_RULE = re.compile(r"[\s,;|:+]*([-_])(?:\1|[\s,;|:+])*+")

_SPACES = _("spaces cannot stand for empty squares. Write %(blank)s for each of them.")
_TITLE_OR_ROW = _("this may be a title or a damaged row. Correct it, or start it with Title:")
_RULE_OR_ROW = _("this may be a row, a divider or a table's rule. Delete it, or give a size line.")
_COUNTED = _("the rows or columns seem to be numbered. Delete the numbering, or give a size line.")
_LONE_ROW = _(
    "a row on its own may be a board, a divider or a piece of a board. "
    "Join it to its board, delete it, or give it a size line such as 1×5."
)
_BARE_NUMBERS = _(
    "these numbers may be a board, a size or a list of clues. "
    "Write a size on one line, such as 4×3, above its board."
)


class Grid(NamedTuple):
    line: Line  # where it starts
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Text(Generic[Board]):
    legend: Legend
    read: Callable[[Grid], Board]
    spell: Callable[[Board], Sequence[str]]  # its rows

    def write(self, board: Board) -> str:
        """With a size line only if the rows would be in doubt without one."""
        rows = self.spell(board)
        text = "\n".join(rows)
        size = Size(len(rows), len(Row.split(Line(1, rows[0]), self.legend).cells))
        with suppress(BoardError):
            grids, _heading = read_grids(split_lines(text), self.legend, Limits(max(size)))
            if [len(grid.rows) for grid, _above in grids] == [size.height]:
                return text
        return f"{size.height}×{size.width}\n{text}"


def read_grids(
    lines: list[Line], legend: Legend, limits: Limits, *, whole_file: bool = False
) -> tuple[list[tuple[Grid, Heading]], Heading]:
    """The grids in a stretch of lines that holds no other format, and a heading left at its end."""
    of_spaces = {line.number for line in lines if line.text and not line.text.strip(" ")}
    last = next((line for line in reversed(lines) if line.text.strip()), None)
    grids: list[tuple[Grid, Heading]] = []
    titles: list[Line] = []
    size_line: re.Match[str] | None = None
    fragment: BoardError | None = None
    for block in _blocks(lines, legend):
        width = len(block[-1].cells)
        start = 0
        while start < len(block):
            row = block[start]
            if row.line is last and row.is_squares:
                break
            if not size_line and (size_line := _match_size(block, start)):
                declared_on = row.line
            elif row.is_title(width if start + 1 < len(block) else None):
                titles.append(row.line)
            else:
                break
            start += 1
        title = block[start - 1] if start and not size_line else None
        for rows in _boards_in(block[start:], title, limits):
            if size_line:
                grid = _read_rows(rows, limits)
                _check_size(rows, declared_on, size_line, limits, of_spaces)
            else:
                _refuse_rules_and_numbering(rows)
                grid = _read_rows(rows, limits)
                _refuse_spaces_as_squares(rows, of_spaces)
                fragment = fragment or _as_fragment(rows)
            grids.append((grid, read_heading(titles)))
            size_line, titles = None, []
        if fragment and (len(grids) > 1 or not whole_file):
            raise fragment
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


def _as_fragment(rows: list[Row]) -> BoardError | None:
    """Why these rows, though a board if they stand alone, may be something else among others."""
    top = rows[0]
    if top.legend.is_square:
        return None
    if len(rows) == 1:
        return top.line.error(_LONE_ROW)
    all_numbers = all(cell.isdigit() for row in rows for cell in row.cells)
    if all_numbers and (len(top.cells) == 1 or not any(row.spells_a_blank for row in rows)):
        return top.line.error(_BARE_NUMBERS)
    return None


def _refuse_rules_and_numbering(rows: list[Row]) -> None:
    """What a table or a spreadsheet adds to a board, and could pass for its squares."""
    top = rows[0]
    if top.legend.is_square:
        return
    rules = [row for row in rows if _RULE.fullmatch(row.line.text)]
    others = {cell for row in rows if not _RULE.fullmatch(row.line.text) for cell in row.cells}
    blanks = others & {"", *top.legend.blanks}
    for row in rules:
        in_markdown = row.separator == "|" and rows[1:2] == [row]
        if in_markdown or (blanks and blanks.isdisjoint(row.cells)):
            raise row.line.error(_RULE_OR_ROW)
    for cells in (top.cells, [cell for row in rows for cell in row.cells[:1]]):
        counts = ([str(n) for n in range(first, first + len(cells))] for first in (0, 1))
        if top.separator and len(cells) > 2 and list(cells) in counts:
            raise top.line.error(_COUNTED)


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
    if side := _SIDE.fullmatch(text):
        return None if below and row.is_squares and len(row.cells) == len(below[0].cells) else side
    match = _SIZE.fullmatch(text) or (_SHEET_SIZE.fullmatch(text) if row.separator else None)
    if not match or (row.legend.is_square and row.is_squares and match[1] == "1"):
        return None
    if not below:
        is_square = row.legend.is_square and match[1] == match[3]
        return match if is_square or not row.separator else None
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


def _check_size(
    rows: list[Row], line: Line, match: re.Match[str], limits: Limits, of_spaces: set[int]
) -> None:
    declared = Size(limits.side(line, "height", match[1]), limits.side(line, "width", match[3]))
    found = Size(len(rows), len(rows[0].cells))
    # People write 4x3 either way round.
    either_way = match[2].strip() in ("x", "×")
    if found != declared and not (either_way and found == declared[::-1]):
        _refuse_spaces_as_squares(rows, of_spaces)
        cause = _(
            "the size line says %(height)s high and %(width)s wide, "
            "but the board below is %(rows)s high and %(columns)s wide."
        )
        raise line.error(cause, rows=found.height, columns=found.width, **declared._asdict())


def _rows_on_one_line(row: Row, limits: Limits, *, alone: bool) -> list[str]:
    """With slashes between them. A square board's may also have dashes or spaces."""
    text, legend = row.line.text.strip().strip("\"'`"), row.legend
    if "/" in text and not row.separator:
        return text.removesuffix("/").split("/")
    if not legend.is_square:
        return []
    if "-" not in legend.symbols and re.fullmatch(r"\w+(-\w+)+", text):
        return text.split("-")
    groups = [group.strip("\"'") for group in re.split(r"[,;|]\s*|\s+", text.strip(",;|"))]
    # Among other lines, 101 010 101 is one row of nine.
    may_be_whole = alone or sum(map(len, groups)) > limits.longest_side
    in_groups = len(groups) > 1 and all(len(group) > 1 and group.isdigit() for group in groups)
    return groups if may_be_whole and in_groups else []


def _boards_in(rows: list[Row], title: Row | None, limits: Limits) -> Iterator[list[Row]]:
    if rows and title and title.may_be_a_row_of(rows):
        raise title.line.error(_TITLE_OR_ROW)
    if all(_rows_on_one_line(row, limits, alone=len(rows) == 1) for row in rows):
        for row in rows:
            parts = _rows_on_one_line(row, limits, alone=True)
            limits.side(row.line, "height", str(len(parts)))
            yield [Row.split(Line(row.line.number, part), row.legend) for part in parts]
    elif boards := _without_padding(rows):
        yield from boards
    elif title and rows[0].is_empty:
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


def _read_rows(rows: list[Row], limits: Limits) -> Grid:
    first = rows[0]
    limits.admit(first.line, height=len(rows), width=max(len(row.cells) for row in rows))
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

"""Boards as rows of characters, typed or saved from a spreadsheet."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from puzzles.games.lamps.engine.board import Board
from puzzles.games.lamps.engine.formats.lines import Line
from puzzles.games.lamps.engine.formats.rows import WHITES, Row
from puzzles.games.lamps.engine.formats.sizes import Size, read_side

_SIZE = re.compile(r"([0-9]+)(\s*[x×]\s*|\s+)([0-9]+)[,;\s]*")
_SHEET_SIZE = re.compile(r"([0-9]+)(\s*[,;]\s*)([0-9]+)[,;\s]*")
_DIVIDER = re.compile(r"-{3,}|_{3,}")
_SPLIT_BOARD = (
    "the blank line above seems to split a board. Delete it, "
    "or give each one-row board a size line such as 1 5."
)


def read(lines: list[Line], max_side: int) -> Iterator[Board]:
    """The boards in a stretch of lines that holds no other format."""
    blocks = list(_blocks(lines))
    _refuse_stray_rows(blocks)
    size_line: re.Match[str] | None = None
    for block in blocks:
        width = len(block[-1].cells)
        start = 0
        while start < len(block):
            if not size_line and (size_line := _match_size(block, start)):
                declared_on = block[start].line
            elif not block[start].is_title(width if start + 1 < len(block) else None):
                break
            start += 1
        if start == len(block):
            continue
        for board in _read_block(block[start:], max_side, titled=start > 0 and not size_line):
            if size_line:
                _check_size(board, declared_on, size_line, max_side)
                size_line = None
            yield board
    if size_line:
        raise declared_on.error("this gives a size, but no board follows it.")


def write(board: Board) -> str:
    return "\n".join(board.rows)


def _blocks(lines: list[Line]) -> Iterator[list[Row]]:
    """Stretches of lines between blank ones. Bare tabs are a row only in a tab-separated sheet."""
    for blank, stretch in groupby(lines, lambda line: not line.text.strip(" ")):
        if blank:
            continue
        rows = [Row.split(line) for line in stretch]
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
            raise row.line.error("this may be a row or a divider. Use a blank line instead.")
    double_spaced = len(lone) >= 3 and all(len(block) == 1 for block in blocks)
    if double_spaced and len({len(row.cells) for row in lone}) == 1:
        raise lone[1].line.error(_SPLIT_BOARD)
    for above, below in pairwise(blocks):
        last, first = above[-1], below[0]
        in_a_sheet = last.separator and first.separator and last.is_squares and first.is_squares
        if in_a_sheet and 1 in (len(above), len(below)) and len(last.cells) == len(first.cells):
            raise first.line.error(_SPLIT_BOARD)


def _match_size(block: list[Row], place: int) -> re.Match[str] | None:
    """A `height width` line. No top row starts so: its 2, 3 or 4 could not get its lamps."""
    row, below = block[place], block[place + 1 : place + 2]
    text = row.line.text.strip()
    if row.separator:
        # In a sheet, only a size too large for a wall or a row too short for the board tells.
        match = _SIZE.fullmatch(text) or _SHEET_SIZE.fullmatch(text)
        if not match or not below:
            return None
        too_large = not re.fullmatch("[0-4]{2}", match[1] + match[3])
        counts_rows = match[1] == str(len(block) - place - 1)
        short = len(row.cells) == 2 != len(below[0].cells)
        fits = counts_rows and match[3] == str(len(below[0].cells)) and match[3] in "34"
        return match if short or fits or (too_large and counts_rows) else None
    match = _SIZE.fullmatch(text)
    could_be_a_row = match and below and len(below[0].cells) == len(row.cells)
    if match and could_be_a_row and re.fullmatch("[01]+", match[1] + match[3]):
        return None
    return match


def _check_size(board: Board, line: Line, match: re.Match[str], max_side: int) -> None:
    declared = Size.read(line, height=match[1], width=match[3], max_side=max_side)
    found = Size(board.height, board.width)
    # People write 4x3 either way round.
    either_way = match[2].strip() in ("x", "×")
    if found != declared and not (either_way and found == declared[::-1]):
        raise line.error(f"the size line says {declared}, but the board below is {found}.")


def _read_block(rows: list[Row], max_side: int, *, titled: bool) -> Iterator[Board]:
    if all("/" in row.line.text and not row.separator for row in rows):
        for row in rows:
            parts = row.line.text.strip().strip("\"'`").removesuffix("/").split("/")
            yield _read_rows([Row.split(Line(row.line.number, part)) for part in parts], max_side)
    elif boards := _without_padding(rows):
        yield from (_read_rows(board, max_side) for board in boards)
    elif titled and rows[0].is_empty:
        raise rows[0].line.error(
            "these empty cells may be a gap under the title or a row of white squares. "
            "Delete the line, or put a . in one of its cells."
        )
    else:
        yield _read_rows(rows, max_side)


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
        if not is_rectangle or not any(WHITES.intersection(row.cells) for row in board):
            return None
        boards.append([row._replace(cells=row.cells[start:stop]) for row in board])
    return boards


def _read_rows(rows: list[Row], max_side: int) -> Board:
    first = rows[0]
    read_side(first.line, "height", str(len(rows)), max_side)
    read_side(first.line, "width", str(max(len(row.cells) for row in rows)), max_side)
    symbols = []
    for number, row in enumerate(rows, 1):
        if number > 1 and row.is_title(len(first.cells)):
            raise row.line.error(
                "these words are among a board's rows. A title needs a blank line above it."
            )
        symbols.append(row.symbols(number))
    widths = [len(row) for row in symbols]
    width = max(widths, key=widths.count)
    for number, row in enumerate(rows, 1):
        if len(row.cells) != width:
            raise row.line.error(f"row {number} has {len(row.cells)} squares, expected {width}.")
        if row.separator != first.separator:
            raise row.line.error(f"row {number} separates its squares differently from row 1.")
    return Board(tuple(symbols))

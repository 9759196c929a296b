"""`.non` files, and bundles of them with ==== between, as mikix/nonogram-db describes them."""

import html
import re
from collections import deque
from collections.abc import Sequence
from itertools import islice

from puzzles.games.picture.engine.board import EMPTY, FILLED, Board, Clue
from puzzles.games.picture.engine.formats.clues import Kind, checked
from puzzles.toolkit.errors import gettext_noop as _
from puzzles.toolkit.formats import Line, Size, quoted
from puzzles.toolkit.formats.headings import tidy
from puzzles.toolkit.formats.sizes import read_side
from puzzles.toolkit.found import Found

_Runs = dict[Line, list[int]]  # The numbers on each line under `rows` or `columns`.

_DIVIDER = "===="
_NEEDED = ("width", "height", "rows", "columns")
_KEYS = (*_NEEDED, "title", "by", "goal")
_SIDE = re.compile(r"(?i)\s*(width|height)\s+[0-9]+\s*")
# What only a .non file has above its size. "by Ann" may head a board in any format.
_HEADING = re.compile(r'(?i)\s*((catalogue|title|by|copyright)\s+"|license\s|color\s+\S\s+#)')
_MOST_LINES_ABOVE_SIZE = 30
_CLUE = re.compile(r"[0-9]{1,3}([,\s]+[0-9]{1,3})*,?|")
_IN_COLOUR = re.compile(r"[0-9][a-zA-Z](,|$)")
_COLOUR = _("this puzzle is in colour; only black and white ones are played.")
_MISCOUNTED = {
    "row": _("found clues for %(found)s rows, but the height is %(expected)s."),
    "column": _("found clues for %(found)s columns, but the width is %(expected)s."),
}


def take(lines: deque[Line], max_side: int) -> Found[Board] | None:
    """Read a puzzle off the front of `lines`, if one starts there."""
    if not _starts_puzzle(lines):
        return None
    first = lines[0]
    values, blocks = _take_keys(lines)
    for key in _NEEDED:
        if key not in values:
            raise first.error(_("this .non puzzle has no %(key)s line."), key=key)
    size = Size(*(read_side(values[s], s, values[s].text, max_side) for s in ("height", "width")))
    rows, columns = _read_block(blocks["rows"]), _read_block(blocks["columns"])
    if sum(map(sum, rows.values())) != sum(map(sum, columns.values())):
        # A clue may have been lost, and the gap below its block must not stand in for it.
        rows, columns = _without_blanks(rows), _without_blanks(columns)
    board = Board(
        _count_clues(values["rows"], rows, "row", size.height, size.width),
        _count_clues(values["columns"], columns, "column", size.width, size.height),
    )
    if goal := values.get("goal"):
        _check_goal(goal, board)
    return Found(board, *(_string(values[key]) if key in values else "" for key in ("title", "by")))


def write_file(boards: Sequence[Found[Board]]) -> str:
    return f"{_DIVIDER}\n".join(map(_write, boards))


def _starts_puzzle(lines: deque[Line]) -> bool:
    if _HEADING.match(lines[0].text):
        return any(_SIDE.fullmatch(line.text) for line in islice(lines, _MOST_LINES_ABOVE_SIZE))
    return _SIDE.fullmatch(lines[0].text) is not None


def _take_keys(lines: deque[Line]) -> tuple[dict[str, Line], dict[str, list[Line]]]:
    """Each known key's value, and the lines of numbers under it. Other keys are to be ignored."""
    values: dict[str, Line] = {}
    blocks: dict[str, list[Line]] = {}
    block: list[Line] = []
    while lines:
        line = Line(lines[0].number, lines.popleft().text.strip())
        if line.text == _DIVIDER:
            break
        if not line.text[:1].isalpha():
            block.append(line)
            continue
        word, *value = line.text.split(maxsplit=1)
        key, block = word.lower(), []
        if key == "color":
            raise line.error(_COLOUR)
        if key in values:
            cause = _("a second %(key)s line. Put a line of ==== between two puzzles.")
            raise line.error(cause, key=key)
        if key in _KEYS:
            values[key], blocks[key] = Line(line.number, "".join(value)), block
    return values, blocks


def _read_block(block: list[Line]) -> _Runs:
    block = [line for line in block if not line.text.startswith("#")]
    for line in block:
        if _IN_COLOUR.search(line.text):
            raise line.error(_COLOUR)
        if not _CLUE.fullmatch(line.text):
            cause = _("expected a clue such as 2,1, but found %(found)s.")
            raise line.error(cause, found=quoted(line.text))
    return {line: [int(run) for run in re.findall("[0-9]+", line.text)] for line in block}


def _without_blanks(block: _Runs) -> _Runs:
    return {line: runs for line, runs in block.items() if runs}


def _count_clues(key: Line, block: _Runs, kind: Kind, count: int, length: int) -> tuple[Clue, ...]:
    """A blank line is a clue with no runs, or only a gap if there are enough clues without it."""
    written = _without_blanks(block)
    clues = list((written if len(written) >= count else block).items())
    while len(clues) > count and not clues[-1][1]:
        clues.pop()
    if len(clues) != count:
        raise key.error(_MISCOUNTED[kind], found=len(clues), expected=count)
    return tuple(checked(line, kind, n, runs, length) for n, (line, runs) in enumerate(clues, 1))


def _check_goal(goal: Line, board: Board) -> None:
    symbols = "".join(EMPTY if symbol == "0" else FILLED for symbol in _string(goal))
    rows = [symbols[start : start + board.width] for start in range(0, board.area, board.width)]
    if len(symbols) != board.area or Board.of_picture(rows) != board:
        raise goal.error(_("the goal does not match the clues, so one of them is damaged."))


def _string(value: Line) -> str:
    return tidy(html.unescape(value.text.removeprefix('"').removesuffix('"')))


def _write(found: Found[Board]) -> str:
    board, named = found.board, {"title": tidy(found.title), "by": tidy(found.author)}
    lines = [f'{key} "{html.escape(text)}"' for key, text in named.items() if text]
    lines += [f"width {board.width}", f"height {board.height}"]
    for key, clues in (("rows", board.rows), ("columns", board.columns)):
        lines += ["", key, *(",".join(map(str, clue)) or "0" for clue in clues)]
    return "\n".join(lines) + "\n"

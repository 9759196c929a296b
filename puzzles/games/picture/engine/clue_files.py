"""Files that list a nonogram's clues: .non (of mikix/nonogram-db), .nin, webpbn's XML and JSON."""

import html
import html.entities
import json
import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import dropwhile, islice, takewhile
from typing import Any
from xml.etree import ElementTree

from puzzles.engine.board import BoardError, Labelled
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats import Limits, Line, quoted
from puzzles.engine.formats.headings import Heading, is_labelled, read_heading, tidy
from puzzles.games.picture.engine.board import EMPTY, FILLED, Board, Clue, room_for

_Clues = Sequence[Sequence[int]]

_DIVIDER = "===="
_NEEDED = ("width", "height", "rows", "columns")
_KEY = re.compile(
    r"(?ai)\s*(?:(width|height)\s+(?=[0-9])|(rows|columns)(?=[\s0-9:]*$)"
    r"|(title|by|copyright|license)\s+|(goal)\s+(?=[\"01])|(color)\s+\S\s+#)(.*)"
)
_SIDE = re.compile(r"(?i)\s*(width|height)\s+[0-9]+\s*")
_MOST_LINES_ABOVE_SIZE = 30
_CLUE = re.compile(r"\s*[0-9]{1,3}([,\s]+[0-9]{1,3})*+[,\s]*")
_IN_COLOUR = re.compile(r"\s*([0-9]+,\s*)*+[0-9]+[a-zA-Z](,|\s*$)")
_DRAWN = re.compile(r"[-#._01xX□⬜■█⬛,;|\s]*[-#._01xX□⬜■█⬛,;|]\s*|[0-9]+ ?[x× ] ?[0-9]+")
_CODED = re.compile(r"nonogram(_\w+)?/[0-9]|[0-9]x[0-9]+:[0-9/]|SAVEFILE:|[#.]/[#.]")

_COLOUR = _("this puzzle is in colour; only black and white ones are played.")
_NOT_CLUES = _("expected rows and columns, each a list of clues that are lists of numbers.")
_OTHER_LIST = _(
    "%(fault)s If this is a list of clues, bring it as .non, .nin, webpbn's XML, "
    "or JSON with rows and columns."
)
_ZERO = {
    "rows": _("the clue of row %(number)s has a 0 among its runs."),
    "columns": _("the clue of column %(number)s has a 0 among its runs."),
}
_TOO_LONG = {
    "rows": _("the clue of row %(number)s needs %(room)s squares, but a row has %(length)s."),
    "columns": _(
        "the clue of column %(number)s needs %(room)s squares, but a column has %(length)s."
    ),
}
_MISCOUNTED = {
    "rows": _("found clues for %(found)s rows, but the height is %(expected)s."),
    "columns": _("found clues for %(found)s columns, but the width is %(expected)s."),
}


def board_of(line: Line, rows: _Clues, columns: _Clues) -> Board:
    """Every format's clues are checked here. A lone 0 is a line with no runs."""

    def checked(kind: str, clues: _Clues, length: int) -> Iterator[Clue]:
        for number, runs in enumerate(clues, 1):
            if 0 in runs and len(runs) > 1:
                raise line.error(_ZERO[kind], number=number)
            if (room := room_for(runs)) > length:
                raise line.error(_TOO_LONG[kind], number=number, room=room, length=length)
            yield tuple(filter(None, runs))

    return Board(
        tuple(checked("rows", rows, len(columns))), tuple(checked("columns", columns, len(rows)))
    )


def take_non(lines: deque[Line], limits: Limits) -> Labelled[Board] | None:
    """Read a puzzle off the front of `lines`, if one starts there. Unknown lines are ignored."""
    if not _starts_non(lines):
        return None
    first = lines[0]
    values, blocks = _take_keys(lines)
    for key in _NEEDED:
        if key not in values:
            raise first.error(_("this .non puzzle has no %(key)s line."), key=key)
    size = limits.admit(values["width"], height=values["height"].text, width=values["width"].text)
    counts = {"rows": size.height, "columns": size.width}
    clues = {kind: _read_block(blocks[kind], count) for kind, count in counts.items()}
    balanced = _total(clues["rows"]) == _total(clues["columns"])
    for kind, count in counts.items():
        # A blank line is a clue with no runs, but must not stand in for one that was lost.
        written = [runs for runs in clues[kind] if runs]
        if len(written) >= count or not balanced:
            clues[kind] = written
        if len(clues[kind]) < count or any(clues[kind][count:]):
            raise values[kind].error(_MISCOUNTED[kind], found=len(written), expected=count)
    board = board_of(values["rows"], clues["rows"][: size.height], clues["columns"][: size.width])
    strings = {key: html.unescape(re.sub('^"|"$', "", line.typed)) for key, line in values.items()}
    if "goal" in values and not _is_answer(strings["goal"], board):
        cause = _("the goal does not match the clues, so one of them is damaged.")
        raise values["goal"].error(cause)
    return _credited(board, strings)


def write_non(boards: Sequence[Labelled[Board]]) -> str:
    def write(found: Labelled[Board]) -> str:
        board, named = found.board, zip(("title", "by", "license"), Heading.of(found), strict=True)
        lines = [f'{key} "{html.escape(text)}"' for key, text in named if text]
        lines += [f"width {board.width}", f"height {board.height}"]
        for key, clues in (("rows", board.rows), ("columns", board.columns)):
            lines += ["", key, *(",".join(map(str, clue)) or "0" for clue in clues)]
        return "\n".join(lines) + "\n"

    return f"{_DIVIDER}\n".join(map(write, boards))


def read_nin(lines: list[Line], limits: Limits, refusal: BoardError) -> Labelled[Board]:
    """Only numbers mark a .nin file, so it is tried once all else has given this `refusal`."""
    lines = [line for line in lines if line.text.strip()]
    body = list(dropwhile(lambda line: re.search(r"[^\W\d_xX]", line.text), lines))
    if 2 < len(body) <= 2 * limits.longest_side + 2 and all(_CLUE.fullmatch(n.text) for n in body):
        size, *clues = map(_runs_on, body)
        if on_two_lines := len(size) == 1:
            size += clues.pop(0)
        if len(size) == 2 and len(clues) == sum(size):
            # On two lines, other programs give the height first. Only the totals tell.
            splits = {n for n in size if _total(clues[:n]) == _total(clues[n:])}
            height = limits.admit(body[0], width=size[0], height=size[1]).height
            if splits == {height} or (height in splits and not on_two_lines):
                board = board_of(body[0], clues[:height], clues[height:])
                return Labelled(board, *read_heading(lines[: -len(body)]))
    listed = sum(bool(re.fullmatch(r"([^:]*:)?[][()0-9\s,;/|]+", line.text)) for line in lines)
    if listed * 2 >= len(lines) > 0 and not any(_SIDE.fullmatch(line.text) for line in lines):
        raise BoardError(_OTHER_LIST, fault=refusal)
    raise refusal


def read_xml_or_json(lines: list[Line], limits: Limits) -> list[Labelled[Board]]:
    """Nothing, if the file is neither."""
    text = "\n".join(line.typed for line in lines)
    is_xml = re.match(r"\s*<(\?xml|!|puzzle)", text)
    if not (is_xml or re.match(r'\s*(\[\s*)?\{\s*"', text)):
        return []
    first = next(line for line in lines if line.text.strip())
    try:
        puzzles = list(_puzzles_in_xml(text.lstrip(), first)) if is_xml else json.loads(text)
    except BoardError:
        raise
    except (ValueError, RecursionError, ElementTree.ParseError) as error:
        raise BoardError(_("This XML or JSON is damaged: %(fault)s"), fault=error) from None
    puzzles = puzzles if isinstance(puzzles, list) else [puzzles]
    return [_read_lists(puzzle, first, limits) for puzzle in puzzles or [{}]]


def _puzzles_in_xml(text: str, line: Line) -> Iterator[dict[str, Any]]:
    if re.search("<!(ENTITY|ATTLIST)", text):  # Either can make a small file enormous.
        raise line.error(_("this XML declares entities or attributes, which is not allowed."))
    parser = ElementTree.XMLParser()
    parser.entity.update(html.entities.entitydefs)  # Such as &copy;, from webpbn's own DTD.
    root = ElementTree.fromstring(text, parser)
    of_the_set = {key: root.findtext(key) for key in ("author", "copyright")}
    for puzzle in [root] if root.tag == "puzzle" else root.findall("puzzle"):
        usual = puzzle.get("defaultcolor", "black")
        if len({count.get("color", usual) for count in puzzle.iter("count")}) > 1:
            raise line.error(_COLOUR)
        found: dict[str, Any] = {
            key: puzzle.findtext(key) or of_the_set.get(key) for key in ("title", *of_the_set)
        }
        for clues in puzzle.findall("clues"):
            found[clues.get("type", "")] = [[int(n.text or "") for n in runs] for runs in clues]
        yield found


def _read_lists(puzzle: Any, line: Line, limits: Limits) -> Labelled[Board]:
    rows, columns = (puzzle.get(kind) if isinstance(puzzle, dict) else None for kind in _ZERO)
    if not (isinstance(rows, list) and isinstance(columns, list)):
        raise line.error(_OTHER_LIST, fault=BoardError(_NOT_CLUES))
    limits.admit(line, height=len(rows), width=len(columns))
    for runs in (*rows, *columns):
        if not isinstance(runs, list) or not all(type(n) is int and 0 <= n < 1000 for n in runs):
            raise line.error(_NOT_CLUES)
    return _credited(board_of(line, rows, columns), puzzle)


def _credited(board: Board, keys: Mapping[str, Any]) -> Labelled[Board]:
    def said(*names: str) -> str:
        return "; ".join(filter(None, (tidy(keys[n]) for n in names if type(keys.get(n)) is str)))

    return Labelled(
        board, said("title"), said("by", "author"), said("copyright", "license", "licence")
    )


def _starts_non(lines: deque[Line]) -> bool:
    """Whether a size comes soon, with nothing before it that belongs to another board."""
    if lines[0].number > 1 and _DRAWN.fullmatch(lines[0].text):
        return False
    near = list(islice(lines, _MOST_LINES_ABOVE_SIZE))
    text = "".join([line.text for line in near]).lower()
    if "width" not in text and "height" not in text:  # Far quicker than a match on each line.
        return False
    above = list(takewhile(lambda line: not _SIDE.fullmatch(line.text), near))
    return len(above) < len(near) and not any(
        is_labelled(line) or _starts_another_board(line, below)
        for line, below in zip(above, near[1:], strict=False)
    )


def _starts_another_board(line: Line, below: Line) -> bool:
    if _DRAWN.fullmatch(line.text) and _DRAWN.fullmatch(below.text):
        return True
    return bool(_CODED.search(line.text)) and not re.match(r'\s*(\w+\s+"|# )', line.text)


def _take_keys(lines: deque[Line]) -> tuple[dict[str, Line], dict[str, list[Line]]]:
    """Each known key's value, and the lines under it."""
    values: dict[str, Line] = {}
    blocks: dict[str, list[Line]] = {}
    block: list[Line] = []
    while lines:
        line = lines.popleft()
        if line.text.strip() == _DIVIDER and values:
            break
        if not (match := _KEY.fullmatch(line.typed) or _KEY.fullmatch(line.text)):
            below = lines[0] if lines else Line(0, "")
            if not _CLUE.fullmatch(line.text) and _starts_another_board(line, below):
                raise line.error(_("this seems to be another board. Put a line of ==== above it."))
            block.append(line)
            continue
        key, value = next(filter(None, match.groups())).lower(), match[6].strip().rstrip(",;")
        if key == "color":
            raise line.error(_COLOUR)
        if key in values and key in _NEEDED:
            cause = _("a second %(key)s line. Put a line of ==== between two puzzles.")
            raise line.error(cause, key=key)
        values.setdefault(key, Line(line.number, value, value))
        blocks[key] = block = []
    return values, blocks


def _read_block(block: list[Line], count: int) -> list[list[int]]:
    clues: list[list[int]] = []
    written = 0
    for line in block:
        if _IN_COLOUR.match(line.text):
            raise line.error(_COLOUR)
        if _CLUE.fullmatch(line.text) or not line.text.strip():
            clues.append(_runs_on(line))
            written += bool(clues[-1])
        elif written >= count:
            break  # Any numbers from here on belong to this unknown line.
        elif line.text.strip()[0].isdigit() and len(clues) < count:
            cause = _("expected a clue such as 2,1, but found %(found)s.")
            raise line.error(cause, found=quoted(line.text))
    return clues


def _runs_on(line: Line) -> list[int]:
    return [int(run) for run in re.findall("[0-9]+", line.text)]


def _total(clues: _Clues) -> int:
    return sum(map(sum, clues))


def _is_answer(goal: str, board: Board) -> bool:
    symbols = "".join(EMPTY if symbol == "0" else FILLED for symbol in goal)
    rows = [symbols[start : start + board.width] for start in range(0, board.area, board.width)]
    return len(symbols) == board.area and Board.of_picture(rows) == board

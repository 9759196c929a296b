"""Sudoku as a line of 81 squares, as nine rows, and as puzz.link and Tatham's Solo spell it."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from puzzles.engine.board import Labelled
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats import (
    Code,
    Grid,
    Legend,
    Limits,
    Line,
    Puzzlink,
    Reader,
    Size,
    Tatham,
    Text,
    quoted,
    split_lines,
)
from puzzles.engine.formats.codes import endings, words_in
from puzzles.engine.formats.headings import is_labelled, write_with_headings
from puzzles.engine.formats.number_grids import LONGEST_SIDE
from puzzles.engine.formats.puzzlink import find_link, read_numbers, write_numbers
from puzzles.engine.formats.rows import Row
from puzzles.engine.formats.tatham import find_id, read_squares, write_squares
from puzzles.games.sudoku.engine.board import Board, board_of, repeats

_LEGEND = Legend(
    dict.fromkeys(".0-_*", ".") | {digit: digit for digit in "123456789"},
    blank=".",
    advice=_("Write a digit from 1 to 9, or . for an empty square."),
    is_square=True,
)
_FEWEST_IN_A_LINE = 41  # Fewer are an ID, a rating or a row.
_RUN = re.compile(rf"[^\s,;:|\"'`<>()\[\]=&?/#]{{{_FEWEST_IN_A_LINE},}}")
_BETWEEN_SQUARES = re.compile(r"[\s,;|/\"'\[\]]")
_SDK_NOTE = re.compile(r"#([ABCDHLNSTU])(.*)|\[Puzzle]")
_SDK_LABELS = {"A": "Author", "D": "Title"}
_BARS = "|!│┃║"
_RULE = re.compile(r"[\s|!*+:.'=\u2500-\u257f-]*")
_VARIANT = re.compile(r"(?:^|[\s#:])[0-9]+(?:x[0-9]+)?(?=[jkx]+(?:[a-z][a-z0-9]*)?(?::|$))([jkx])")
_VARIANTS = {"j": "Jigsaw", "k": "Killer", "x": "X"}


def write_line(board: Board) -> str:
    return "".join(str(digit or ".") for digit in board.squares)


def _board(line: Line, symbols: Iterable[object]) -> Board:
    squares = [str(symbol or ".") for symbol in symbols]
    if len(squares) != 81:
        cause = _("found %(found)s squares, but a Sudoku has 81: nine rows of nine.")
        raise line.error(cause, found=len(squares))
    for row in range(9):
        Row(line, squares[9 * row : 9 * row + 9], "", _LEGEND).symbols(row + 1)
    board = board_of([int(symbol) if symbol.isdigit() else 0 for symbol in squares])
    for one, other in repeats(board.squares):
        cause = _(
            "the %(number)s in row %(row)s, column %(column)s is repeated "
            "in row %(to_row)s, column %(to_column)s."
        )
        raise line.error(cause, **board.parts(one), **board.parts(other, "to_"))
    return board


def _check_size(line: Line, height: int, width: int) -> None:
    if (height, width) != (9, 9):
        cause = _("this board is %(height)s high and %(width)s wide. Only 9×9 Sudoku is played.")
        raise line.error(cause, height=height, width=width)


def _read_grid(grid: Grid) -> Board:
    _check_size(grid.line, len(grid.rows), len(grid.rows[0]))
    return _board(grid.line, chain(*grid.rows))


def _read_link(code: Code) -> Board:
    _check_size(code.line, *code.size)
    return _board(code.line, chain(*code.fold(read_numbers(code))))


def _read_id(code: Code) -> Board:
    """Its size is that of a box."""
    _check_size(code.line, code.size.squares, code.size.squares)
    if code.size.width != 3:
        raise code.line.error(_("only Sudoku with boxes of 3×3 is played."))
    code = replace(code, size=Size(9, 9))
    return _board(code.line, chain(*code.fold(read_squares(code, "_|[0-9]+"))))


def _take_line(lines: deque[Line], limits: Limits) -> Labelled[Board] | None:
    """All 81 squares on one line: alone, among an ID and a rating, or in a link."""
    line = lines[0]
    if is_labelled(line) or any(
        find_id(w) or find_link(w, ["sudoku"]) for w in words_in(line.text)
    ):
        return None
    runs = [run for run in _RUN.findall(line.text) if _count_squares(run) > 0.9 * len(run)]
    if "://" in line.text:  # A full stop may end its sentence.
        runs = [next((end for end in endings(run) if len(end) == 81), run) for run in runs]
    if not runs:
        cells = Row.split(line, _LEGEND).cells
        spaced = _BETWEEN_SQUARES.sub("", line.text)
        if len(cells) == 81 or _count_squares(spaced) == len(spaced) >= _FEWEST_IN_A_LINE:
            runs = [cells if len(cells) == 81 else spaced]
    if not runs:
        return None
    limits.admit(line, height=9, width=9)
    board, *others = (_board(line, run) for run in runs)
    # Puzzle banks put the answer beside the board.
    if not all(board.numbers.items() <= other.numbers.items() for other in others) or any(
        0 in other.squares for other in others
    ):
        raise line.error(_("this line holds several boards. Give each a line of its own."))
    lines.popleft()
    return Labelled(board)


def _count_squares(text: str) -> int:
    return sum(map(text.count, _LEGEND.symbols))


def _without_dressing(lines: Iterable[Line]) -> Iterator[Line]:
    """Without the bars, rules and gaps between boxes, and with an .sdk file's notes as labels."""
    rows, has_dashes = 0, False  # Of the board so far.
    for line in lines:
        text = line.text.strip(" ")
        if variant := not is_labelled(line) and _VARIANT.search(text):
            cause = _("%(found)s Sudoku is a variant; only the standard rules are played.")
            raise line.error(cause, found=quoted(_VARIANTS[variant[1]]))
        if note := _SDK_NOTE.fullmatch(line.typed.strip()):
            label = _SDK_LABELS.get(note[1])
            text = f"{label}: {note[2]}" if label else ""
            yield Line(line.number, text, text)
        elif _is_rule(text) or (
            rows in (3, 6) and not text.strip("" if has_dashes else f"-{_BARS} ")
        ):
            continue
        else:
            if 1 < sum(map(text.count, _BARS)) <= 4 and _count_squares(text) > 4:
                line = line._replace(text=re.sub(f"[{_BARS}]", " ", text))
            cells = Row.split(line, _LEGEND)
            is_row = len(cells.cells) == 9 and cells.is_squares
            if is_row and rows == 9:  # A frame was all that parted two boards.
                yield Line(line.number, "")
            rows = rows % 9 + 1 if is_row else 0
            has_dashes = "-" in text or (has_dashes and rows > 1)
            yield line


def _is_rule(text: str) -> bool:
    """Up to ten dashes or stars may be a row of empty squares, even if it is a damaged one."""
    if not _RULE.fullmatch(text) or not re.search("[-=─━═]", text):
        return False
    return text.count("-") > 10 or bool(re.search("[+=─━═]", text))


_READER = Reader(
    LONGEST_SIDE,
    Text(_LEGEND, _read_grid, lambda board: re.findall(".{9}", write_line(board))),
    Puzzlink(
        "Sudoku",
        ["sudoku"],
        _read_link,
        lambda board: f"9/9/{write_numbers(digit or None for digit in board.squares)}",
    ),
    Tatham(
        "Solo",
        "solo",
        r"(a|r[24]|m[248]|md[24]?|d[tbiaeu])*",
        _read_id,
        lambda board: f"3x3:{write_squares((str(digit or '') for digit in board.squares), '_')}",
    ),
    others=[_take_line],
)


class SudokuFormats:
    writers: dict[str, Callable[[Board], str]] = {**_READER.writers, "line": write_line}

    def read(self, data: str | bytes, max_side: int | None = None) -> list[Labelled[Board]]:
        lines = _without_dressing(split_lines(data))
        return _READER.read_lines(lines, Limits(max_side or LONGEST_SIDE))

    def write(self, boards: Sequence[Labelled[Board]], format: str = "text") -> str:
        text = write_with_headings(boards, self.writers[format], self.read)
        return text.replace("\n\n", "\n") if format == "line" else text


FORMATS = SudokuFormats()

"""Picture as a drawing of its answer, Tatham's Pattern, puzz.link's Nonogram and files of clues."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, chain, pairwise

from puzzles.engine.board import BoardError, Labelled
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.budget import Budget
from puzzles.engine.formats import (
    Code,
    Grid,
    Legend,
    Limits,
    Line,
    Puzzlink,
    Reader,
    Tatham,
    Text,
    split_lines,
)
from puzzles.engine.formats.puzzlink import read_numbers, write_numbers
from puzzles.games.picture.engine import clue_files, colour_words
from puzzles.games.picture.engine.board import EMPTY, FILLED, LONGEST_SIDE, Board
from puzzles.games.picture.engine.counting import find_answers

_CROSS = "x"  # Filled, unless something else is: then it may be a player's "not here".
_LEGEND = Legend(
    dict.fromkeys(".-_0□⬜", EMPTY) | dict.fromkeys("#1■█⬛", FILLED) | dict.fromkeys("xX", _CROSS),
    blank=EMPTY,
    advice=_("Draw the answer with # for a filled square and . for an empty one."),
    faults={" ": _("a space inside a row. Write . for an empty square.")},
)


class ClueReader(Reader[Board]):
    """It takes files of clues too, and keeps a board's colours in any format."""

    @property
    def writers(self) -> dict[str, Callable[[Board], str]]:
        return super().writers | {"non": lambda board: self.write([Labelled(board)], "non").strip()}

    def read(self, data: str | bytes, max_side: int | None = None) -> list[Labelled[Board]]:
        lines, words = colour_words.take(split_lines(data))
        boards = self._read_clues(lines, Limits(max_side or LONGEST_SIDE))
        return [one._replace(board=colour_words.apply(words, one.board)) for one in boards]

    def write(self, boards: Iterable[Labelled[Board]], format: str = "text") -> str:
        boards = list(boards)
        text = clue_files.write_non(boards) if format == "non" else super().write(boards, format)
        words = [colour_words.write(one.board) for one in boards if one.board.colours]
        return "\n".join([text, *words, ""]) if words else text

    def _read_clues(self, lines: list[Line], limits: Limits) -> list[Labelled[Board]]:
        if boards := clue_files.read_xml_or_json(lines, limits):
            return boards
        try:
            return self.read_lines(lines, limits)
        except BoardError as error:
            return [clue_files.read_nin(lines, Limits(limits.longest_side), error)]


def _read_drawing(grid: Grid) -> Board:
    if {FILLED, _CROSS} <= set(chain(*grid.rows)):
        row = next(number for number, row in enumerate(grid.rows, 1) if _CROSS in row)
        cause = _("the x in row %(row)s may be filled or crossed out. Use only # and . instead.")
        raise grid.line.error(cause, row=row)
    return Board.of_picture(["".join(row).replace(_CROSS, FILLED) for row in grid.rows])


def _draw(board: Board) -> Sequence[str]:
    answers = find_answers(board, Budget.for_command())
    if not answers:
        raise BoardError(_("A board with no answer cannot be drawn. Choose another format."))
    return board.picture(answers[0].filled)


def _board_of(code: Code, clues: Sequence[Sequence[int]]) -> Board:
    """Links and IDs both give the columns' clues first."""
    return clue_files.board_of(code.line, clues[code.size.width :], clues[: code.size.width])


def _places(height: int, width: int) -> list[int]:
    """How many each clue has in a link, where it is written from the grid outwards."""
    return [(height + 1) // 2] * width + [(width + 1) // 2] * height


def _read_link(code: Code) -> Board:
    numbers, ends = read_numbers(code), [0, *accumulate(_places(*code.size))]
    if len(numbers) != ends[-1]:
        cause = (
            _("the link is cut short: found %(found)s places for clues, expected %(expected)s.")
            if len(numbers) < ends[-1]
            else _("the link is too long: found %(found)s places for clues, expected %(expected)s.")
        )
        raise code.line.error(cause, found=len(numbers), expected=ends[-1])
    clues = (reversed(numbers[start:end]) for start, end in pairwise(ends))
    return _board_of(code, [[run for run in clue if run is not None] for clue in clues])


def _spell_link(board: Board) -> str:
    numbers: list[int | None] = []
    clues = (*board.columns, *board.rows)
    for clue, places in zip(clues, _places(board.height, board.width), strict=True):
        numbers += [*reversed(clue), *[None] * (places - len(clue))]
    return f"{board.width}/{board.height}/{write_numbers(numbers)}"


def _read_id(code: Code) -> Board:
    code.pieces(r"[0-9]{1,3}(?![0-9])(\.(?=[0-9]))?|/")
    clues = code.body.split("/")
    if len(clues) != sum(code.size):
        cause = _(
            "found %(found)s clues, expected %(expected)s "
            "for a board %(height)s high and %(width)s wide."
        )
        parts = {"found": len(clues), "expected": sum(code.size), **code.size._asdict()}
        raise code.line.error(cause, **parts)
    return _board_of(code, [[int(run) for run in clue.split(".") if run] for clue in clues])


def write_id(board: Board, no_runs: str = "") -> str:
    clues = (".".join(map(str, clue)) or no_runs for clue in (*board.columns, *board.rows))
    return f"{board.width}x{board.height}:{'/'.join(clues)}"


FORMATS = ClueReader(
    LONGEST_SIDE,
    Text(_LEGEND, _read_drawing, _draw),
    Puzzlink("Nonogram", ("nonogram",), _read_link, _spell_link),
    Tatham("Pattern", "pattern", "", _read_id, write_id),
    others=[clue_files.take_non],
)

"""The formats of any game whose board is a grid with numbers in some of its squares."""

from collections.abc import Sequence

from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats import Code, Grid, Legend, Puzzlink, Reader, Tatham, Text, quoted
from puzzles.engine.formats.puzzlink import read_numbers, write_numbers
from puzzles.engine.formats.tatham import read_squares, write_squares
from puzzles.engine.grids import NumberGrid

LONGEST_SIDE = 50  # of a board that a command reads

_BLANK = "."


class NumberGridFormats:
    """`advice` says what a square may hold. Numbers that can have several digits are kept apart."""

    def __init__(
        self,
        *,
        largest: int,
        advice: str,
        link_title: str,
        link_names: Sequence[str],
        id_title: str,
        id_page: str,
        id_parameters: str,
        id_suffix: str = "",
    ) -> None:
        self._id_suffix = id_suffix
        self._between, self._in_id = ("_", "_|[0-9]+") if largest > 9 else ("", "[0-9]")
        self._numbers = {str(number): str(number) for number in range(1, largest + 1)}
        legend = Legend(dict.fromkeys(".-_0", _BLANK) | self._numbers, _BLANK, advice)
        puzzlink = Puzzlink(link_title, link_names, self._read_link, _spell_link)
        tatham = Tatham(id_title, id_page, id_parameters, self._read_id, self._write_id)
        reader = Reader(LONGEST_SIDE, Text(legend, _read_grid, _spell_rows), puzzlink, tatham)
        self.read, self.write, self.writers = reader.read, reader.write, reader.writers

    def _write_id(self, board: NumberGrid) -> str:
        body = write_squares((str(number or "") for number in board.squares), self._between)
        return f"{board.width}x{board.height}{self._id_suffix}:{body}"

    def _read_link(self, code: Code) -> NumberGrid:
        return self._board(code, ["" if n is None else str(n) for n in read_numbers(code)])

    def _read_id(self, code: Code) -> NumberGrid:
        return self._board(code, read_squares(code, self._in_id))

    def _board(self, code: Code, squares: Sequence[str]) -> NumberGrid:
        for row, symbols in enumerate(code.fold(squares), 1):
            for column, symbol in enumerate(symbols, 1):
                if symbol and symbol not in self._numbers:
                    cause = _("row %(row)s, column %(column)s: this game has no number %(found)s.")
                    raise code.line.error(cause, row=row, column=column, found=quoted(symbol))
        return NumberGrid(code.size.width, code.size.height, tuple(int(s or 0) for s in squares))


def _read_grid(grid: Grid) -> NumberGrid:
    squares = tuple(0 if symbol == _BLANK else int(symbol) for row in grid.rows for symbol in row)
    return NumberGrid(len(grid.rows[0]), len(grid.rows), squares)


def _spell_rows(board: NumberGrid) -> list[str]:
    digits = len(str(max(board.squares)))
    return [" ".join(f"{number or _BLANK:>{digits}}" for number in row) for row in board.rows]


def _spell_link(board: NumberGrid) -> str:
    return f"{board.width}/{board.height}/{write_numbers(n or None for n in board.squares)}"

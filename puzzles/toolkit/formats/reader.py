"""One game's reader: it tells the formats apart, so a file may mix them."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

from puzzles.toolkit.errors import BoardError
from puzzles.toolkit.errors import gettext_noop as _
from puzzles.toolkit.formats import pzpr as pzprv3
from puzzles.toolkit.formats.codes import endings, words_in
from puzzles.toolkit.formats.grids import Grid, read_grids
from puzzles.toolkit.formats.headings import Heading, is_verbatim, write_with_headings
from puzzles.toolkit.formats.lines import Line, split_lines
from puzzles.toolkit.formats.puzzlink import Puzzlink
from puzzles.toolkit.formats.pzpr import Pzpr
from puzzles.toolkit.formats.rows import Legend
from puzzles.toolkit.formats.sizes import LONGEST_SIDE
from puzzles.toolkit.formats.tatham import Tatham
from puzzles.toolkit.found import Board, Found

_MAY_HOLD_LINK = re.compile(r"[?:/%]|x[0-9a-z]{1,40}#")
_ONLY_A_LINK = re.compile(r"\W*\w+://[^\s,;]*[\s,;]*")
_NO_BOARD = _(
    "No board was found. Expected rows of squares, a puzz.link link, "
    "or a %(game)s game ID or save file."
)
_NO_BOARD_OR_FILE = _(
    "No board was found. Expected rows of squares, a puzz.link link, "
    "a pzprv3 file, or a %(game)s game ID or save file."
)


@dataclass(frozen=True)
class Reader(Generic[Board]):
    legend: Legend
    read_grid: Callable[[Grid], Board]
    puzzlink: Puzzlink[Board]
    tatham: Tatham[Board]
    pzpr: Pzpr[Board] | None = None
    # Each is given the lines and the size limit. It takes one board off the front, or gives None.
    others: Sequence[Callable[[deque[Line], int], Found[Board] | None]] = ()

    def read(self, data: str | bytes, max_side: int | None = None) -> list[Found[Board]]:
        """Every board in `data`, in order, or a BoardError that names the line and the cause."""
        max_side = max_side or LONGEST_SIDE
        lines = deque(split_lines(data))
        boards: list[Found[Board]] = []
        while lines:
            plain: list[Line] = []
            coded: list[Found[Board]] = []
            while lines and not (coded := self._take(lines, max_side)):
                plain.append(lines.popleft())
            grids, heading = read_grids(plain, self.legend, max_side)
            boards += [Found(self.read_grid(grid), *above) for grid, above in grids]
            for board, title, author, _licence in coded:
                boards.append(Found(board, title or heading.title, author or heading.author))
                heading = Heading()
        if not boards:
            raise BoardError(_NO_BOARD_OR_FILE if self.pzpr else _NO_BOARD, game=self.tatham.title)
        return boards

    def write(self, boards: Iterable[Found[Board]], write_board: Callable[[Board], str]) -> str:
        return write_with_headings(boards, write_board, self.read)

    def _take(self, lines: deque[Line], max_side: int) -> list[Found[Board]]:
        """The boards of the file or the links at the front of `lines`, taken off it."""
        for take in (*self.others, self.tatham.take):
            if found := take(lines, max_side):
                return [found]
        line = lines[0]
        if line.text == "columns":  # Its clues could pass for rows under a title.
            raise line.error(_("this is part of a nonogram's .non file."))
        if pzprv3.starts_file(line):
            return [pzprv3.take(lines, self.puzzlink, self.pzpr, max_side)]
        if not _MAY_HOLD_LINK.search(line.text) or is_verbatim(line):
            return []
        files = [
            pzprv3.take(file, self.puzzlink, self.pzpr, max_side) for file in pzprv3.unfold(line)
        ]
        words = (word for word in words_in(line.text) if "pzprv3" not in word)
        links = [self._read_link(line, word, max_side) for word in words]
        if boards := [*dict.fromkeys(files), *filter(None, links)]:
            lines.popleft()
        elif _ONLY_A_LINK.fullmatch(line.text):
            cause = _("this link holds no board. Expected one like %(example)s")
            raise line.error(cause, example=f"https://puzz.link/p?{self.puzzlink.names[0]}/…")
        return boards

    def _read_link(self, line: Line, word: str, max_side: int) -> Found[Board] | None:
        refusal = None
        for form in endings(word):
            for envelope in (self.tatham, self.puzzlink):
                if code := envelope.find(form):
                    try:
                        return Found(envelope.open(line, code, max_side))
                    except BoardError as error:
                        refusal = error
                    break
        if refusal:
            raise refusal
        return None

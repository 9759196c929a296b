"""One game's reader: it tells the formats apart, so a file may mix them."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic

from puzzles.toolkit.errors import BoardError
from puzzles.toolkit.errors import gettext_noop as _
from puzzles.toolkit.formats import pzpr as pzprv3
from puzzles.toolkit.formats.codes import endings, words_in
from puzzles.toolkit.formats.grids import Grid, read_grids
from puzzles.toolkit.formats.headings import Heading, is_labelled, tidy
from puzzles.toolkit.formats.lines import Line, split_lines
from puzzles.toolkit.formats.puzzlink import Puzzlink
from puzzles.toolkit.formats.pzpr import Pzpr
from puzzles.toolkit.formats.rows import Legend
from puzzles.toolkit.formats.sizes import LONGEST_SIDE
from puzzles.toolkit.formats.tatham import Tatham
from puzzles.toolkit.found import Board, Found

_MAY_HOLD_LINK = re.compile(r"[?:/%]|x[0-9a-z]{1,40}#")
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
            for board, title, author in coded:
                boards.append(Found(board, title or heading.title, author or heading.author))
                heading = Heading()
        if not boards:
            raise BoardError(_NO_BOARD_OR_FILE if self.pzpr else _NO_BOARD, game=self.tatham.title)
        return boards

    def write(self, boards: Iterable[Found[Board]], write_board: Callable[[Board], str]) -> str:
        """A whole file: a line for each link or ID, or a blank line between longer entries."""
        entries = [self._entry(found, write_board(found.board)) for found in boards]
        one_a_line = all("\n" not in entry and ":" in entry for entry in entries)
        return ("" if one_a_line else "\n").join(entry + "\n" for entry in entries)

    def _entry(self, found: Found[Board], text: str) -> str:
        heading = Heading(tidy(found.title), tidy(found.author))
        if not any(heading):
            return text
        plain = "\n".join([*heading.plain(), text])
        with suppress(BoardError):
            if [one[1:] for one in self.read(plain)] == [heading]:
                return plain
        return "\n".join([*heading.labelled(), text])

    def _take(self, lines: deque[Line], max_side: int) -> list[Found[Board]]:
        """The boards of the file or the links at the front of `lines`, taken off it."""
        for take in (*self.others, self.tatham.take):
            if found := take(lines, max_side):
                return [found]
        line = lines[0]
        if pzprv3.starts_file(line):
            return [pzprv3.take(lines, self.puzzlink, self.pzpr, max_side)]
        if not _MAY_HOLD_LINK.search(line.text) or is_labelled(line):
            return []
        files = [
            pzprv3.take(file, self.puzzlink, self.pzpr, max_side) for file in pzprv3.unfold(line)
        ]
        boards = list(dict.fromkeys(files)) + self._read_links(line, max_side, alone=not files)
        if boards:
            lines.popleft()
        return boards

    def _read_links(self, line: Line, max_side: int, *, alone: bool) -> list[Found[Board]]:
        boards = []
        words = words_in(line.text)
        for word in words:
            if "pzprv3" in word:
                continue
            if found := self._read_link(line, word, max_side):
                boards.append(found)
            elif alone and len(words) == 1 and "://" in word:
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

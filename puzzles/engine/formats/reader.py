"""One game's reader: it tells the formats apart, so a file may mix them."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol

from puzzles.engine.board import Board, BoardError, Labelled
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats import pzpr as pzprv3
from puzzles.engine.formats.codes import endings, words_in
from puzzles.engine.formats.grids import Text, read_grids
from puzzles.engine.formats.headings import Heading, is_verbatim, read_heading, write_with_headings
from puzzles.engine.formats.lines import Line, quoted, split_lines
from puzzles.engine.formats.puzzlink import Puzzlink, find_link
from puzzles.engine.formats.pzpr import Pzpr
from puzzles.engine.formats.sizes import Limits
from puzzles.engine.formats.tatham import Tatham, find_id, starts_save_file

_MAY_HOLD_LINK = re.compile(r"[?:/%]|x[0-9a-z]{1,40}#")
_ONLY_A_LINK = re.compile(r"\W*\w+://[^\s,;]*[\s,;]*")
_NO_BOARD = _(
    "No board was found. Expected rows of squares, a puzz.link link, "
    "or a %(game)s game ID or save file."
)
_ANOTHER_GAME = _("%(found)s is a link, an ID or a saved file of another game.")


class Formats(Protocol[Board]):
    """What each game's `engine/formats.py` calls FORMATS. A Reader is one."""

    @property
    def writers(self) -> Mapping[str, Callable[[Board], str]]:
        """For each format's name, what writes one board. `text` is always among them."""

    def read(self, data: str | bytes, max_side: int | None = None) -> list[Labelled[Board]]:
        """Every board in what a person has typed or saved, in any of the formats."""

    def write(self, boards: Sequence[Labelled[Board]], format: str = "text") -> str:
        """A file that `read` reads back."""


@dataclass(frozen=True)
class Reader(Generic[Board]):
    longest_side: int  # of a board that a command reads
    text: Text[Board] | None = None
    puzzlink: Puzzlink[Board] | None = None
    tatham: Tatham[Board] | None = None
    pzpr: Pzpr[Board] | None = None
    # Each takes one board off the front of the lines, or gives None.
    others: Sequence[Callable[[deque[Line], Limits], Labelled[Board] | None]] = ()

    @property
    def writers(self) -> dict[str, Callable[[Board], str]]:
        formats = {name: getattr(self, name) for name in ("text", "puzzlink", "tatham", "pzpr")}
        return {name: format.write for name, format in formats.items() if format}

    def write(self, boards: Iterable[Labelled[Board]], format: str = "text") -> str:
        return write_with_headings(boards, self.writers[format], self.read)

    def read(self, data: str | bytes, max_side: int | None = None) -> list[Labelled[Board]]:
        """Every board in `data`, in order, or a BoardError that names the line and the cause."""
        return self.read_lines(split_lines(data), Limits(max_side or self.longest_side))

    def read_lines(self, all_lines: Iterable[Line], limits: Limits) -> list[Labelled[Board]]:
        lines = deque(all_lines)
        boards: list[Labelled[Board]] = []
        while lines:
            plain: list[Line] = []
            coded: list[Labelled[Board]] = []
            while lines and not (lines[0].text and (coded := self._take(lines, limits))):
                plain.append(lines.popleft())
            if text := self.text:
                whole_file = not (boards or coded)
                grids, heading = read_grids(plain, text.legend, limits, whole_file=whole_file)
                boards += [Labelled(text.read(grid), *above) for grid, above in grids]
            else:
                heading = read_heading(plain)
            for board, *own in coded:
                boards.append(Labelled(board, *(a or b for a, b in zip(own, heading, strict=True))))
                heading = Heading()
        if not boards:
            if self.tatham and self.puzzlink:
                raise BoardError(_NO_BOARD, game=self.tatham.title)
            advice = BoardError(self.text.legend.advice) if self.text else ""
            raise BoardError(_("No board was found. %(advice)s"), advice=advice)
        return boards

    def _take(self, lines: deque[Line], limits: Limits) -> list[Labelled[Board]]:
        """The boards of the file or the links at the front of `lines`, taken off it."""
        for take in (*self.others, self.tatham.take) if self.tatham else self.others:
            if found := take(lines, limits):
                return [found]
        line = lines[0]
        if self.puzzlink and pzprv3.starts_file(line):
            return [pzprv3.take(lines, self.puzzlink, self.pzpr, limits)]
        boards = self.boards_on(line, limits)
        if boards:
            lines.popleft()
        elif _ONLY_A_LINK.fullmatch(line.text):
            raise line.error(_("this link holds no board."))
        return boards

    def boards_on(self, line: Line, limits: Limits) -> list[Labelled[Board]]:
        """Those of the links and IDs on this line. Another game's are refused."""
        if starts_save_file(line) or pzprv3.starts_file(line):
            raise line.error(_ANOTHER_GAME, found=quoted(line.text))
        if not _MAY_HOLD_LINK.search(line.text) or is_verbatim(line):
            return []
        words, boards = words_in(line.text), []
        if self.puzzlink:
            words = [word for word in words if "pzprv3" not in word]
            files = pzprv3.unfold(line)
            boards = [pzprv3.take(file, self.puzzlink, self.pzpr, limits) for file in files]
        links = (self._read_link(line, word, limits) for word in words)
        return [*dict.fromkeys(boards), *filter(None, links)]

    def _read_link(self, line: Line, word: str, limits: Limits) -> Labelled[Board] | None:
        refusal = None
        for form in endings(word):
            game_id = find_id(form)
            envelope = self.tatham if game_id else self.puzzlink
            if code := game_id or find_link(form, self.puzzlink.names if self.puzzlink else ()):
                if not envelope:
                    raise line.error(_ANOTHER_GAME, found=quoted(code))
                try:
                    return Labelled(envelope.open(line, code, limits))
                except BoardError as error:
                    refusal = error
        if refusal:
            raise refusal
        return None

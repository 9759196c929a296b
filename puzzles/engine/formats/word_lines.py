"""Files with a puzzle on each line, under any `Title:`, `Author:` and `Licence:` lines.

Where a game has clues, each is `word: clue`, on a line below its puzzle or after a `|`.
"""

import re
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Generic, NamedTuple
from unicodedata import normalize

from puzzles.engine.board import Board, BoardError, Labelled
from puzzles.engine.board import gettext_noop as _
from puzzles.engine.formats import Limits, Line, Reader, split_lines
from puzzles.engine.formats.headings import Heading, is_labelled, read_heading
from puzzles.engine.levels import Level

_LONGEST_LINE = 200
# What people and spreadsheets put between words.
_BETWEEN = re.compile(r"""(?:[\s,;|"'“”\u2018’→–—>]|(?<!\S)-(?=\s)|[-=]>)+""")
_GOAL = "goal|end|to|last|final|finish|target"
_COLUMN_NAME = re.compile(rf"(start|begin|from|first|source|word|row|{_GOAL})s?_?(word|\d)?")
_CLUE = re.compile(r"(?i)(?:^|\|)\s*([a-z]{3,4}) ?[:\uff1a](?!//)")
_WITHOUT_LINKS: Reader[object] = Reader(1)  # It names any link or ID as another game's.
_HEADING_OR_PUZZLE = _(
    "this may be a heading or part of a puzzle. "
    "Put # before a heading, or write the puzzle on one line in small letters."
)


class _Words(NamedTuple):
    line: Line
    text: str  # without its comment
    words: list[str]
    clues: list[tuple[str, str]]


def read_puzzles(
    data: str | bytes,
    read: Callable[[list[str]], Board],
    example: str,
    goes_on: Callable[[list[str], list[str]], bool] = lambda words, below: False,
    with_clue: Callable[[Board, str, str], Board] | None = None,
) -> list[Labelled[Board]]:
    """`read` is given a line's words in lower case, with those below while it `goes_on`."""
    boards: list[Labelled[Board]] = []
    labels: list[Line] = []
    lines, limits = deque(_lines_with_words(data, has_clues=bool(with_clue))), Limits(1)
    while lines:
        line, _text, words, _clues = first = lines.popleft()
        if is_labelled(line):
            labels.append(line)
            continue
        if not words:
            raise line.error(_("a clue goes below its puzzle. Write the puzzle’s words first."))
        _WITHOUT_LINKS.boards_on(line._replace(text=first.text), limits)
        limits.admit(line, height=1, width=1)
        in_doubt = lines and not labels and _may_be_a_heading(first, lines[0])
        set_apart = lines and lines[0].line.number > line.number + 1
        parts = [first]
        while lines and (not lines[0].words or (not set_apart and goes_on(words, lines[0].words))):
            parts.append(lines.popleft())
            words = words + parts[-1].words
        try:
            board = read(words)
        except BoardError as error:
            if len(words) > 1 and all(map(_COLUMN_NAME.fullmatch, words)):
                if re.match(_GOAL, words[0]):
                    raise line.error(_("the start must come before the goal.")) from None
                continue
            raise (
                line.error(_HEADING_OR_PUZZLE) if in_doubt else error.on_line(line.number)
            ) from None
        if in_doubt:
            raise line.error(_HEADING_OR_PUZZLE)
        board = _clued(board, parts, with_clue) if with_clue else board
        boards.append(Labelled(board, *read_heading(labels)))
        labels = []
    if not boards:
        raise BoardError(_("No board was found. Expected a line like: %(line)s"), line=example)
    return boards


class WordLines(ABC, Generic[Board]):
    """The formats of a game whose board's `str` is its line."""

    writers: Mapping[str, Callable[[Board], str]] = {"text": str}

    @abstractmethod
    def read(self, data: str | bytes, max_side: int | None = None) -> list[Labelled[Board]]:
        """With `read_puzzles`."""

    def write(self, boards: Iterable[Labelled[Board]], format: str = "text") -> str:
        lines = (line for one in boards for line in (*Heading.of(one).labelled(), one.board))
        return "".join(f"{line}\n" for line in lines)


def _clued(
    board: Board, parts: list[_Words], with_clue: Callable[[Board, str, str], Board]
) -> Board:
    for part in parts:
        try:
            for word, clue in part.clues:
                board = with_clue(board, word.lower(), clue)
        except BoardError as error:
            raise error.on_line(part.line.number) from None
    return board


def _may_be_a_heading(first: _Words, below: _Words) -> bool:
    """It has capitals that the line below lacks, or only names columns or a level."""
    if len(first.words) > 1 and first.text == " ".join(first.words):
        return False  # As puzzles are written.
    names = all(_COLUMN_NAME.fullmatch(word) or word in list(Level) for word in first.words)
    return names or (first.text != first.text.lower() and below.text.islower())


def split_clues(text: str) -> tuple[str, list[tuple[str, str]]]:
    """What comes before the first clue, and each word with its clue."""
    before, *rest = _CLUE.split(text)
    return before, list(zip(rest[::2], rest[1::2], strict=True))


def _lines_with_words(data: str | bytes, *, has_clues: bool) -> Iterator[_Words]:
    for line in split_lines(data):
        text = line.text
        clues: list[tuple[str, str]] = []
        if has_clues and not is_labelled(line) and _CLUE.search(line.typed.partition("#")[0]):
            text, clues = split_clues(line.typed)  # A clue keeps its ½ and its #.
            text = normalize("NFKC", text)
        text = text.partition("#")[0].strip()
        if len(text) > _LONGEST_LINE and not is_labelled(line):
            raise line.error(_("this line is too long to be a puzzle. Put one on each line."))
        if (words := _BETWEEN.sub(" ", text[:_LONGEST_LINE].lower()).split()) or clues:
            yield _Words(line, text, words, clues)

"""Files with a puzzle on each line, and perhaps a `Title:` and an `Author:` line above it."""

import re
from collections.abc import Callable, Iterable, Iterator

from puzzles.toolkit.errors import BoardError
from puzzles.toolkit.errors import gettext_noop as _
from puzzles.toolkit.formats import Line, split_lines
from puzzles.toolkit.formats.headings import Heading, is_labelled, read_heading, tidy
from puzzles.toolkit.found import Board, Found

_LONGEST_LINE = 200
# What people and spreadsheets put between words.
_BETWEEN = re.compile(r"""(?:[\s,;|"'“”\u2018’→–—>]|-(?=[\s>])|=>)+""")
_COLUMN_NAMES = ["start", "goal"]


def read_puzzles(
    data: str | bytes,
    read: Callable[[list[str]], Board],
    example: str,
    goes_on: Callable[[list[str]], bool] = lambda words: False,
) -> list[Found[Board]]:
    """`read` is given a line's words in lower case, with the next line's while it `goes_on`."""
    boards: list[Found[Board]] = []
    labels: list[Line] = []
    lines = _lines_with_words(data)
    for line, words in lines:
        if is_labelled(line):
            labels.append(line)
            continue
        while goes_on(words) and (following := next(lines, None)):
            words += following[1]
        try:
            boards.append(Found(read(words), *read_heading(labels)))
        except BoardError as error:
            raise error.on_line(line.number) from None
        labels = []
    if not boards:
        raise BoardError(_("No board was found. Expected a line like: %(line)s"), line=example)
    return boards


def write_puzzles(boards: Iterable[Found[Board]]) -> str:
    return "".join(
        f"{line}\n"
        for board, title, author, _licence in boards
        for line in (*Heading(tidy(title), tidy(author)).labelled(), board)
    )


def _lines_with_words(data: str | bytes) -> Iterator[tuple[Line, list[str]]]:
    for line in split_lines(data):
        text = line.text.partition("#")[0].strip().lower()
        if len(text) > _LONGEST_LINE and not is_labelled(line):
            raise line.error(_("this line is too long to be a puzzle. Put one on each line."))
        words = _BETWEEN.sub(" ", text).split()
        if words and words != _COLUMN_NAMES:
            yield line, words

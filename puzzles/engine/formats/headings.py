"""The title and the author in the lines of words above a board."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple, Self

from puzzles.engine.board import Board, BoardError, Labelled
from puzzles.engine.formats.lines import Line

_LABELLED = re.compile(r"(?ai)\s*(title|author|by|licen[cs]e) ?:(.*)")
_FIELDS = {"by": "author", "license": "licence"}
_IN_QUOTES = re.compile(r'"(.*)"')
_NOTE = re.compile(r"(?i)(source|date|size|level|difficulty|note) ?:|.*(://|:$)")
_BY = re.compile(r"(?:^|(?<=[,;–—-]) )by ")
_MARKDOWN = re.compile(r"#+ |// ?")


class Heading(NamedTuple):
    title: str = ""
    author: str = ""
    licence: str = ""

    @classmethod
    def of(cls, found: Labelled[Board]) -> Self:
        return cls(*map(tidy, found[1:]))

    def plain(self) -> list[str]:
        lines = (self.title, f"by {self.author}", f"Licence: {self.licence}")
        return [line for line, text in zip(lines, self, strict=True) if text]

    def labelled(self) -> list[str]:
        """For words that would not read back as they stand, such as the title "12"."""
        return [f'{name.title()}: "{text}"' for name, text in self._asdict().items() if text]


def is_labelled(line: Line) -> bool:
    return _LABELLED.match(line.text) is not None


def is_verbatim(line: Line) -> bool:
    """Whether this is a label's words in quotes, where a link is not a board."""
    label = _LABELLED.match(line.text)
    return bool(label and _IN_QUOTES.fullmatch(label[2].strip()))


def read_heading(lines: Iterable[Line]) -> Heading:
    """A label wins. Otherwise the title is the first line of the paragraph nearest the board."""
    labelled: dict[str, str] = {}
    title, author, last = "", "", 0
    for line in lines:
        text = _bare(line.typed)
        if label := _LABELLED.match(line.typed) or _LABELLED.match(text):
            value = tidy(label[2].rstrip(",;\t"))
            verbatim = _IN_QUOTES.fullmatch(value)
            name = label[1].casefold()
            labelled[_FIELDS.get(name, name)] = verbatim[1] if verbatim else value
        elif not _NOTE.match(text):
            follows = bool(title) and line.number == last + 1
            words, *by = _BY.split(re.sub("^By ", "by ", text) if follows else text, maxsplit=1)
            if words and not follows:
                title, author = words.rstrip(" ,;–—-") if by else words, ""
            author = by[0] if by else author
        last = line.number
    return Heading(title, author)._replace(**labelled)


def write_with_headings(
    boards: Iterable[Labelled[Board]],
    write_board: Callable[[Board], str],
    read: Callable[[str], list[Labelled[Board]]],
) -> str:
    """A whole file: a line for each link or ID, or a blank line between longer entries."""
    entries = [_entry(found, write_board(found.board), read) for found in boards]
    one_a_line = all("\n" not in entry and ":" in entry for entry in entries)
    return ("" if one_a_line else "\n").join(entry + "\n" for entry in entries)


def _entry(found: Labelled[Board], text: str, read: Callable[[str], list[Labelled[Board]]]) -> str:
    heading = Heading.of(found)
    if not any(heading):
        return text
    plain = "\n".join([*heading.plain(), text])
    with suppress(BoardError):
        if [one[1:] for one in read(plain)] == [heading]:
            return plain
    return "\n".join([*heading.labelled(), text])


def tidy(text: str) -> str:
    """One line with nothing in it that cannot be printed."""
    return "".join(filter(str.isprintable, " ".join(text.split())))


def _bare(text: str) -> str:
    """Without a spreadsheet's empty cells and quotes, or Markdown's marks."""
    text = text.replace(',""', "").replace(';""', "").strip(",;\t ")
    if len(text) > 1 and text[0] == text[-1] == '"':
        text = text[1:-1].replace('""', '"')
    if mark := _MARKDOWN.match(text):
        text = text[mark.end() :]
    return tidy(text.strip("*= "))

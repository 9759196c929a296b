"""The title and the author in the lines of words above a board."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from puzzles.toolkit.formats.lines import Line

_LABELLED = re.compile(r"(?i)\s*(title|author|by) ?:(.*)")
_NOTE = re.compile(r"(?i)(source|date|size|level|difficulty|note|licen[cs]e) ?:|.*(://|:$)")
_BY = re.compile(r"(?:^|(?<=[,;–—-]) )by ")
_MARKDOWN = re.compile(r"#+ |// ?")


class Heading(NamedTuple):
    title: str = ""
    author: str = ""

    def plain(self) -> list[str]:
        return [line for line in (self.title, self.author and f"by {self.author}") if line]

    def labelled(self) -> list[str]:
        """For words that would not read back as they stand, such as the title "12"."""
        return [f"{name.title()}: {text}" for name, text in self._asdict().items() if text]


def is_labelled(line: Line) -> bool:
    return _LABELLED.match(line.text) is not None


def read_heading(lines: Iterable[Line]) -> Heading:
    """A label wins. Otherwise the title is the first line of the paragraph nearest the board."""
    labelled: dict[str, str] = {}
    title, author, last = "", "", 0
    for line in lines:
        text = _bare(line.text)
        if label := _LABELLED.match(line.text) or _LABELLED.match(text):
            labelled[label[1].lower().replace("by", "author")] = tidy(label[2].rstrip(",;\t"))
        elif not _NOTE.match(text):
            follows = bool(title) and line.number == last + 1
            words, *by = _BY.split(re.sub("^By ", "by ", text) if follows else text, maxsplit=1)
            if words and not follows:
                title, author = words.rstrip(" ,;–—-") if by else words, ""
            author = by[0] if by else author
        last = line.number
    return Heading(labelled.get("title", title), labelled.get("author", author))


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

"""The title, the credit and the licence that players see with a board."""

import re
from textwrap import shorten
from typing import Any

from lampsite.core import language
from puzzles.engine.board import Labelled
from puzzles.models import DailyBoard, ReplacedBoard

LONGEST_LABEL = 80
LONGEST_LICENCE = 500
# By field: what a refusal calls it, and its limit.
LABELS = {
    "title": ("A title", LONGEST_LABEL),
    "author": ("An author’s credit", LONGEST_LABEL),
    "licence": ("A licence", LONGEST_LICENCE),
}
_JOINERS = "\u200c\u200d"  # Some scripts are spelt with them.
_EXPORT_HEADING = re.compile(r"^.*? No\. -?[0-9]+ [A-Za-z]+day [0-9]{4}-[0-9]{2}-[0-9]{2} [a-z]+ ?")


def is_plain(text: str) -> bool:
    return all(letter.isprintable() or letter in _JOINERS for letter in text)


def export_heading(daily: DailyBoard) -> str:
    heading = f"{daily.get_game().name} No. {daily.number} {daily.day:%A} {daily.day} {daily.level}"
    return f"{heading} {daily.title}".strip()


def as_shown(stored: DailyBoard | ReplacedBoard) -> dict[str, str]:
    """In the players' language: once saved, a label is shown as it stands."""
    with language.for_players():
        return {"title": stored.full_title, "author": stored.author, "licence": stored.full_licence}


def from_file(found: Labelled[Any]) -> dict[str, str]:
    """A file's title and credit are made to fit. Its licence is never cut."""
    title, author = _fitted(found.title), _fitted(found.author)
    return {"title": title, "author": author, "licence": _plain(found.licence)}


def _plain(text: str) -> str:
    return "".join(filter(is_plain, " ".join(text.split())))


def _fitted(text: str) -> str:
    """An export's number and date are no part of it."""
    text = _EXPORT_HEADING.sub("", _plain(text))
    cut = shorten(text, LONGEST_LABEL, placeholder="…")
    return f"{text[: LONGEST_LABEL - 1]}…" if cut == "…" != text else cut

"""The title and the credit that players see with a board."""

import re
from textwrap import shorten

from puzzles.models import DailyBoard

LONGEST_LABEL = 80
_JOINERS = "\u200c\u200d"  # Some scripts are spelt with them.
_EXPORT_HEADING = re.compile(r"^.*? No\. -?[0-9]+ [A-Za-z]+day [0-9]{4}-[0-9]{2}-[0-9]{2} [a-z]+ ?")


def is_plain(text: str) -> bool:
    return all(letter.isprintable() or letter in _JOINERS for letter in text)


def export_heading(daily: DailyBoard) -> str:
    heading = f"{daily.rules.name} No. {daily.number} {daily.day:%A} {daily.day} {daily.level}"
    return f"{heading} {daily.title}".strip()


def from_file(text: str) -> str:
    """A file's title or credit, made to fit. An export's number and date are no part of it."""
    text = "".join(filter(is_plain, _EXPORT_HEADING.sub("", " ".join(text.split()))))
    cut = shorten(text, LONGEST_LABEL, placeholder="…")
    return f"{text[: LONGEST_LABEL - 1]}…" if cut == "…" != text else cut

"""Builds the word file and its notice from Debian’s `scowl` package.

    python -m puzzles.engine.words.build

A different file can change the par of a published Ladder, so this is not a routine step.
"""

import gzip
import re
import textwrap
from pathlib import Path

from puzzles.engine.words.lists import DATA, LENGTHS, WORD_FILE

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_README = Path("/usr/share/doc/scowl/README.gz")
NOTICE_FILE = DATA / "SCOWL-NOTICE.txt"
SPELLINGS = ("english", "american", "british")
SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
HEADER = f"""\
# Words from SCOWL, copyright Kevin Atkinson and others: see {NOTICE_FILE.name} in this folder.
# Built by puzzles.engine.words.build. A line is a SCOWL size, then words that first appear in it.
"""


def word_file_text() -> str:
    lines: list[str] = []
    seen: set[str] = set()
    for size in SIZES:
        new = _words_of(size) - seen
        seen |= new
        lines += (f"{size} {line}\n" for line in textwrap.wrap(" ".join(sorted(new)), 96))
    return HEADER + "".join(lines)


def notice_text() -> str:
    """The section of SCOWL’s README on its copyright and sources, whole."""
    readme = gzip.decompress(SCOWL_README.read_bytes()).decode()
    section = readme[readme.index("COPYRIGHT, SOURCES") : readme.index("FUTURE PLANS:")]
    return section.rstrip() + "\n"


def _words_of(size: int) -> set[str]:
    return {
        word
        for spelling in SPELLINGS
        for word in (SCOWL / f"{spelling}-words.{size}").read_text(encoding="utf-8").split()
        if len(word) in LENGTHS and re.fullmatch("[a-z]+", word)
    }


if __name__ == "__main__":
    WORD_FILE.write_text(word_file_text(), encoding="utf-8")
    NOTICE_FILE.write_text(notice_text(), encoding="utf-8")

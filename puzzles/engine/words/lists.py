"""The files of words, each read when it is first needed."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

DATA = Path(__file__).with_name("data")
WORD_FILE = DATA / "words.txt"
LENGTHS = range(3, 6)


@cache
def scowl_sizes() -> Mapping[str, int]:
    """SCOWL’s words, each with the smallest size that holds it. Larger means rarer."""
    return {word: int(size) for size, *words in _lines(WORD_FILE) for word in words}


@cache
def word_sizes() -> Mapping[str, int]:
    """Every accepted word. Ours rank just after SCOWL’s common ones."""
    return {**scowl_sizes(), **dict.fromkeys(labelled("modern"), 40)}


@cache
def labelled(label: str) -> frozenset[str]:
    """One of our own lists: `avoided`, `obscure`, `loaded` or `modern`. Each file says its use."""
    return frozenset(word for words in _lines(DATA / f"{label}.txt") for word in words)


def _lines(path: Path) -> Iterator[list[str]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            yield line.split()

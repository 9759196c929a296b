"""The colours that a win reveals. A board carries its own, so no upgrade can change them.

They are one word: six hex digits for each colour, then the squares in reading order, as runs.
A run is a letter from `g` on for its colour, and its length unless that is 1. colours.js reads it.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

_LETTERS = "ghijklmnop"
MOST_COLOURS = len(_LETTERS)
_WORD = re.compile(r"((?:[0-9a-f]{6}){1,10})((?:[g-p][0-9]{0,4})+)")


def spell(palette: Iterable[bytes], squares: Iterable[int]) -> str:
    """From each colour's red, green and blue, and each square's place among those."""
    runs = ((_LETTERS[place], len(list(run))) for place, run in groupby(squares))
    spelt = (f"{letter}{length}" if length > 1 else letter for letter, length in runs)
    return b"".join(palette).hex() + "".join(spelt)


def fit(colours: str, area: int) -> bool:
    """Whether the word is sound, and colours just this many squares."""
    if not _WORD.fullmatch(colours):
        return False
    runs = list(runs_of(colours))
    return all(len(colour) == 6 for colour, _ in runs) and sum(n for _, n in runs) == area


def runs_of(colours: str) -> Iterator[tuple[str, int]]:
    """Each run's colour in hex, and its length."""
    palette = re.split("[g-p]", colours, maxsplit=1)[0]
    for letter, length in re.findall("([g-p])([0-9]*)", colours):
        start = 6 * _LETTERS.index(letter)
        yield palette[start : start + 6], int(length or 1)

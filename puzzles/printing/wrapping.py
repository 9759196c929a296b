"""SVG does not wrap text, and its font is the reader's, so widths here are generous guesses."""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate
from unicodedata import east_asian_width

_NEVER_FIRST = "、。」』\uff09\uff01\uff1fーっゃゅょッャュョ"


def wrap(text: str, ems: float) -> Iterator[str]:
    """Lines end at a space, or else after a slash. Japanese can end almost anywhere."""
    rest = " ".join(text.split())
    while rest:
        end = max(1, bisect(list(accumulate(map(_ems, rest))), ems))
        if 1 < end < len(rest) and rest[end] in _NEVER_FIRST:
            end -= 1
        elif end < len(rest) and not _is_wide(rest[end]):
            end = rest.rfind(" ", 0, end + 1) + 1 or rest.rfind("/", 0, end) + 1 or end
        yield rest[:end].rstrip()
        rest = rest[end:].lstrip()


def _is_wide(character: str) -> bool:
    return east_asian_width(character) in ("W", "F")


def _ems(character: str) -> float:
    if character in "MWmw@%—…" or _is_wide(character):
        return 1
    if character in " fijlt.,:;/’·":
        return 0.3
    return 0.56 if character.isascii() and not character.isupper() else 0.78

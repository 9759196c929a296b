from collections.abc import Mapping
from typing import NamedTuple


class Reason(NamedTuple):
    """Why something holds. The game's wording has one whole sentence for each code."""

    code: str
    parts: Mapping[str, int | str]


class Count(int):
    """A part that is spelt out, so that nobody takes it for a number on the board."""

"""The boards that build.py found for the rules which few dailies need."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

DRILLS = Path(__file__).with_name("data") / "drills.txt"


@cache
def lines_for(rule: str) -> Sequence[str]:
    """There are none for a common rule."""
    rows = map(str.split, DRILLS.read_text().splitlines())
    return [line for name, line in rows if name == rule]

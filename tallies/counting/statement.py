"""The statements that count. Either one is atomic alone, and the same on both databases."""

from typing import NamedTuple


class Statements(NamedTuple):
    # Tried first, because it costs half as much as an insert that conflicts.
    update: str
    upsert: str


def statements(day: str, name: str) -> Statements:
    """Both statements, with a driver's own placeholders for the day and the name."""
    return Statements(
        update=f"UPDATE tallies_tally SET count = count + 1 WHERE day = {day} AND name = {name}",
        upsert=f"INSERT INTO tallies_tally (day, name, count) VALUES ({day}, {name}, 1)"
        " ON CONFLICT (day, name) DO UPDATE SET count = tallies_tally.count + 1",
    )

"""The one statement that counts, as both databases spell it."""

_INCREMENT = """
    INSERT INTO tallies_tally (day, name, count) VALUES ({day}, {name}, 1)
    ON CONFLICT (day, name) DO UPDATE SET count = tallies_tally.count + 1
"""


def increment(day: str, name: str) -> str:
    """The statement, with a driver's own placeholders for the day and the name."""
    return _INCREMENT.format(day=day, name=name)

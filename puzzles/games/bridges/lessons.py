"""The guide's boards. Their steps and starting marks come from the solver."""

from puzzles.games.bridges.engine.formats import FORMATS

LESSON_BOARDS = {
    "count": FORMATS.read_one("5x5m2:3a3g1a4a2g1b"),
    "crossing": FORMATS.read_one("5x5m2:3a2g4c3e2a1a1"),
    "isolation": FORMATS.read_one("5x5m2:1a2a3o1a3a4"),
    "what-if": FORMATS.read_one("6x6m2:1b2g1f2b3a2f3d2"),
}

# It needs all four rules, and is smaller than any daily.
WORKED_EXAMPLE = FORMATS.read_one("6x6m2:2b3a3b1i2a2b3f1b3a2")

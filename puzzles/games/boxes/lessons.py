"""The guide's boards. Their steps and starting marks come from the solver."""

from puzzles.games.boxes.engine.formats import FORMATS

LESSON_BOARDS = {
    "only-fit": FORMATS.read_one("5x5:6c6f3i4_6b"),
    "overlap": FORMATS.read_one("5x5:2a6a3e6f6c2c"),
    "only-reach": FORMATS.read_one("5x5:a3b4b6e6b6h"),
    "what-if": FORMATS.read_one("5x5:b6a2f6g3_4b4a"),
}

# It needs all four rules, and is smaller than any daily.
WORKED_EXAMPLE = FORMATS.read_one("5x5:c4c6b6g4a2c3")

"""The sheets that a booklet can be set on, in millimetres."""

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
# Columns and rows, by the number of puzzles on a page.
GRIDS = {1: (1, 1), 2: (1, 2), 3: (1, 3), 4: (2, 2), 5: (2, 3), 6: (2, 3)}
USUAL_PAPER, USUAL_PER_PAGE = "a4", 4

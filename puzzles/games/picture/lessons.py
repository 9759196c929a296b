"""The guide's boards. Their steps and starting marks come from the solver."""

from puzzles.games.picture.engine.board import Board

_DRAWINGS = {
    "overlap": "#.#.... ###...# ###...# .####.# .###### .#####. .#..#..",
    "finished": "..#.. .###. ##### .#.#. .###.",
    "edge": "..##. ..#.# ..#.. ###.. ###..",
    "gap": "....#. #...## #####. .####. .#..#. .#..#.",
    "reach": ".##... ###... .#...# .##### .##### ..###.",
    "every-way": "..###. .####. ##.#.. ...#.# #...##",
    "what-if": "..###.. ..#.#.. ..###.. ...#... #..#..# ##.#.## .#####.",
}
LESSON_BOARDS = {rule: Board.of_picture(rows.split()) for rule, rows in _DRAWINGS.items()}

_UMBRELLA = "..###.. .#####. ####### ...#... ...#... .#.#... .###..."
WORKED_EXAMPLE = Board.of_picture(_UMBRELLA.split())

"""The games that are installed: each one's slug and package, in their usual order."""

GAME_APPS = {
    "lamps": "puzzles.games.lamps",
    "picture": "puzzles.games.picture",
    "boxes": "puzzles.games.boxes",
    "bridges": "puzzles.games.bridges",
    "sudoku": "puzzles.games.sudoku",
    "ladder": "puzzles.games.ladder",
    "slide": "puzzles.games.slide",
    "switch": "lightsout",
    "hanoi": "puzzles.games.hanoi",
}
DEFAULT_GAME = next(iter(GAME_APPS))

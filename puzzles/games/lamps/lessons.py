"""The guide's boards. Their steps and starting marks come from the solver."""

from puzzles.games.lamps.engine.board import Board

LESSON_BOARDS = {
    "count": Board.from_line(".#.../.#.2./...../.4.#./...#."),
    "only-light": Board.from_line("....#/..2../.#.3./..1../#...."),
    "diagonal": Board.from_line("...#./...#./.1.2./.1.../.1..."),
    "what-if": Board.from_line(".1.../...../11.0#/...../...#."),
}

# It needs all four rules. The schedule's 7×7 boards are easy, so it is never one of them.
WORKED_EXAMPLE = Board.from_line("...0#.2/......./.....##/.2...2./2#...../......./#.#1...")

"""The guide's boards. Their steps and starting marks come from the solver."""

from puzzles.games.lamps.engine.board import Board, Position
from puzzles.games.lamps.engine.reasoning import explain
from puzzles.games.lamps.engine.steps import Rule
from puzzles.play.game import Game, Kind
from puzzles.play.links import check, link_to
from puzzles.play.replies import after
from puzzles.play.turns import Turn

LESSON_BOARDS = {
    Rule.COUNT: Board.from_line(".#.../.#.2./...../.4.#./...#."),
    Rule.ONLY_LIGHT: Board.from_line("....#/..2../.#.3./..1../#...."),
    Rule.DIAGONAL: Board.from_line("...#./...#./.1.2./.1.../.1..."),
    Rule.WHAT_IF: Board.from_line(".1.../...../11.0#/...../...#."),
}

# It needs all four rules. The schedule's 7×7 boards are easy, so it is never one of them.
WORKED_EXAMPLE = Board.from_line("...0#.2/......./.....##/.2...2./2#...../......./#.#1...")


def lesson_game(board: Board) -> Game:
    answer, level, _ = check(board)
    return Game(board, answer, level, Kind.LESSON, link_to(board))


def lesson(rule: Rule) -> Turn:
    """The rule's board, played up to the moment when that rule is the next step."""
    board, position = LESSON_BOARDS[rule], Position()
    for step in explain(board).steps:
        if step.rule is rule:
            break
        position = after(position, step)
    return Turn(lesson_game(board), position)

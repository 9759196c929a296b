from puzzles.engine.board import BoardError
from puzzles.game.notation import Notation, damaged_link
from puzzles.games.hanoi.engine.board import Board
from puzzles.games.hanoi.engine.formats import board_of


class HanoiNotation(Notation[Board]):
    """In an address, `21/-/- -/-/21` is `21-0-0-to-0-0-21`."""

    is_typed_as_words = True

    def read(self, line: str) -> Board:
        return board_of(line.split())

    def canonical(self, board: Board) -> str:
        return board.canonical()

    def encode(self, board: Board) -> str:
        return str(board).translate(str.maketrans("-/", "0-")).replace(" ", "-to-")

    def decode(self, code: str) -> Board:
        sides = [side.translate(str.maketrans("0-", "-/")) for side in code.split("-to-")]
        if len(sides) != 2 or not all("/" in side for side in sides):
            raise damaged_link()
        try:
            return board_of(sides)
        except BoardError as error:
            raise damaged_link(error) from error

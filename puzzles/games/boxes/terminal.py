"""A Boxes board for a terminal."""

from puzzles.games.boxes.engine.board import Board, Position
from puzzles.games.boxes.engine.play import squares_in


def draw(board: Board, position: Position) -> str:
    """Its numbers, with a line wherever one box meets another square."""
    box_at = {board.place(square): box for box in position for square in squares_in(board, box)}
    span = len(str(max(board.width, *board.squares))) + 2
    columns = range(1, board.width + 1)

    def parted(row: int, column: int, down: int, across: int) -> bool:
        return box_at.get((row, column)) != box_at.get((row + down, column + across))

    def rule_below(row: int) -> str:
        lines = ["-" if parted(row, column, 1, 0) else " " for column in range(board.width + 2)]
        drawn = "     "
        for column in range(board.width + 1):
            upright = parted(row, column, 0, 1) or parted(row + 1, column, 0, 1)
            level = "-" in lines[column : column + 2]
            drawn += (" -", "|+")[upright][level] + lines[column + 1] * span
        return drawn

    drawn = ["     " + "".join(f"{column:>{span}} " for column in columns), rule_below(0)]
    for row, numbers in enumerate(board.rows, 1):
        bars = ["|" if parted(row, column, 0, 1) else " " for column in range(board.width + 1)]
        squares = (
            f"{n or '.':>{span - 1}} {bar}" for n, bar in zip(numbers, bars[1:], strict=True)
        )
        drawn += [f"{row:>4} {bars[0]}{''.join(squares)}", rule_below(row)]
    return "\n".join(line.rstrip() for line in drawn if line.strip())

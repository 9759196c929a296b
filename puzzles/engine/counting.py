"""An exhaustive search for answers. It shares no code with the reasoning, so each checks the other."""

from puzzles.engine.board import Board, Squares, squares_in
from puzzles.engine.budget import Budget


def find_answers(board: Board, budget: Budget | None = None) -> list[Squares]:
    """The lamps of each answer, stopping at two."""
    budget = budget or Budget.for_command()
    answers: list[Squares] = []
    stack = [(board.white, board.white, 0)]
    while stack and len(answers) < 2:
        free, dark, lamps = stack.pop()
        budget.spend(len(board.numbers) + dark.bit_count() + 1)
        choices = [board.sight[square] & free for square in squares_in(dark)]
        for wall, number in board.numbers.items():
            sides = board.sides[wall]
            missing = number - (sides & lamps).bit_count()
            if missing < 0 or missing > (sides & free).bit_count():
                choices.append(0)
            elif missing:
                choices.append(sides & free)
            else:
                free &= ~sides
        if not choices:
            answers.append(lamps)
        elif fewest := min((choice & free for choice in choices), key=int.bit_count):
            lamp = fewest.bit_length() - 1
            stack.append((free ^ 1 << lamp, dark, lamps))
            stack.append((free & ~board.sight[lamp], dark & ~board.sight[lamp], lamps | 1 << lamp))
    return answers

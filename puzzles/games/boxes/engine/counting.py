"""Finds a board's answers by exhaustive search. It shares no code with the reasoning."""

from puzzles.engine.budget import Budget
from puzzles.engine.grids import Squares
from puzzles.games.boxes.engine.board import Board, Position, box_of, find_fits

Choices = dict[int, list[Squares]]  # The rectangles left to each number that has none yet.


def find_answers(board: Board, budget: Budget) -> list[Position]:
    """Up to two."""
    if sum(board.squares) != len(board.squares):
        return []
    answers: list[Position] = []
    failures = [1] * len(board.numbers)
    cost = 1 + len(board.squares) // 800
    everywhere = (1 << len(board.squares)) - 1
    waiting: list[tuple[Choices, Squares, list[Squares]]] = [
        (dict(enumerate(find_fits(board, budget))), everywhere, [])
    ]
    while waiting and len(answers) < 2:
        choices, free, placed = waiting.pop()
        while choices:
            size = sum(map(len, choices.values()))
            budget.spend(cost * (5 + size // 2 + len(choices)))
            narrowed = _narrow(choices, free, placed, failures)
            if not narrowed:
                break
            choices, free = narrowed
            if choices and sum(map(len, choices.values())) == size:
                # Guess where the search has failed most, so that it meets a dead end early.
                _, number = min((len(fits) / failures[n], n) for n, fits in choices.items())
                guess, *others = choices[number]
                waiting.append((choices | {number: others}, free, placed.copy()))
                choices[number] = [guess]
        else:
            answers.append(frozenset(box_of(board, rectangle) for rectangle in placed))
    return answers


def _narrow(
    choices: Choices, free: Squares, placed: list[Squares], failures: list[int]
) -> tuple[Choices, Squares] | None:
    """One pass over the numbers. Rectangles that are certain join `placed`."""
    once = twice = claimed = 0
    spans = []
    for fits in choices.values():
        some, every = 0, free
        for fit in fits:
            some |= fit
            every &= fit
        twice |= once & some
        once |= some
        claimed |= every
        spans.append((some, every))
    if bare := free & ~once:
        for number, fits in choices.items():
            failures[number] += any(fit & (bare << 1 | bare >> 1) for fit in fits)
        return None
    left: Choices = {}
    for (number, fits), (some, every) in zip(choices.items(), spans, strict=True):
        needed = some & ~twice & free
        checked = needed | some & (claimed ^ every | ~free)
        kept = [fit for fit in fits if fit & checked == needed]
        if not kept:
            failures[number] += 1
            return None
        if len(kept) == 1:
            placed.append(kept[0])
            free ^= kept[0]
        else:
            left[number] = kept
    return left, free

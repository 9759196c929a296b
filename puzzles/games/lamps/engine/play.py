"""The rules as a player meets them: light, clashes, numbers and winning."""

from typing import NamedTuple

from puzzles.games.lamps.engine.board import Board, Position, Square, Squares, squares_in


class Standing(NamedTuple):
    """What a set of lamps does to a board."""

    lit: Squares
    facing_lamps: list[tuple[Square, Square]]
    glare: Squares  # Lamps that light each other, and the squares between them.
    satisfied_walls: list[Square]
    overfull_walls: list[Square]
    solved: bool

    @property
    def has_clash(self) -> bool:
        return bool(self.facing_lamps or self.overfull_walls)


def assess(board: Board, lamps: Squares) -> Standing:
    sight = board.sight
    lit = glare = 0
    facing: list[tuple[Square, Square]] = []
    for lamp in squares_in(lamps):
        if lit >> lamp & 1:
            for earlier in squares_in(sight[lamp] & lamps & (1 << lamp) - 1):
                facing.append((earlier, lamp))
                glare |= sight[earlier] & sight[lamp] & _span(earlier, lamp)
        lit |= sight[lamp]

    satisfied, overfull = [], []
    sides = board.sides
    for wall, number in board.numbers.items():
        beside = (sides[wall] & lamps).bit_count()
        if beside == number:
            satisfied.append(wall)
        elif beside > number:
            overfull.append(wall)

    solved = lit == board.white and not facing and len(satisfied) == len(board.numbers)
    return Standing(lit, facing, glare, satisfied, overfull, solved)


def wrong_marks(position: Position, answer: Squares) -> Squares:
    return position.lamps & ~answer | position.dots & answer


def cycle_mark(position: Position, square: Square) -> Position:
    """A tap: an empty square takes a lamp, a lamp becomes a dot, a dot goes."""
    tapped = 1 << square
    if position.lamps & tapped:
        return Position(position.lamps ^ tapped, position.dots | tapped)
    if position.dots & tapped:
        return Position(position.lamps, position.dots ^ tapped)
    return Position(position.lamps | tapped, position.dots)


def _span(first: Square, last: Square) -> Squares:
    return (2 << last) - (1 << first)

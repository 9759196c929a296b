"""Pegs and discs on the page and on paper, with the goal beneath them."""

from collections.abc import Iterator
from math import ceil, isqrt
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy

from puzzles.game.diagram import THIN, Diagram, Line, Rectangle, Shape, Text, Tone, moved
from puzzles.game.display import Display
from puzzles.game.squares import Scene
from puzzles.games.hanoi.engine.board import Board, Layout, Position, top_of
from puzzles.games.hanoi.engine.search import shortest_way
from puzzles.games.hanoi.play import pegs_in
from puzzles.games.hanoi.wording import describe_pegs

_WIDTH = 360
_ON_PAPER = 6 / _WIDTH  # As wide as six squares of another game.


class Disc(NamedTuple):
    number: int
    x: int  # Of its middle, like `y`.
    y: int
    width: int
    height: int

    @property
    def box(self) -> tuple[float, float, int, int]:
        """Around its middle."""
        return -self.width / 2, -self.height / 2, self.width, self.height


class Rack(NamedTuple):
    """A layout, measured from its top left corner. game.js moves the discs by the same figures."""

    board: Board
    layout: Layout
    width: int
    floor: int
    pitch: int  # From one disc up to the next.
    top: int  # Of the pegs. A lifted disc hangs above them.
    lifted: int | None = None

    @classmethod
    def to_play(cls, board: Board, layout: Layout, lifted: int | None = None) -> "Rack":
        pitch = min(26, 170 // (board.size + 2))
        return cls(board, layout, _WIDTH, 176, pitch, pitch + 12, lifted)

    @classmethod
    def of_goal(cls, board: Board) -> "Rack":
        tallest = max(map(len, board.stacks(board.goal)))
        return cls(board, board.goal, 264, 84, min(17, 74 // tallest), 6)

    @property
    def posts(self) -> list[int]:
        span = self.width // self.board.pegs
        return list(range(span // 2, self.width, span))

    @property
    def type_size(self) -> int:
        return self.pitch * 2 // 3 + 2

    @property
    def discs(self) -> Iterator[Disc]:
        widest = self.width // self.board.pegs - 8
        for x, stack in zip(self.posts, self.board.stacks(self.layout), strict=True):
            for height, disc in enumerate(stack):
                foot = self.top if disc == self.lifted else self.floor - height * self.pitch
                width = widest * (disc + 2) // (self.board.size + 2)
                yield Disc(disc, x, foot - self.pitch // 2, width, self.pitch - 1)

    def shapes(self) -> Iterator[Shape]:
        yield from (Line(x, self.top, x, self.floor, 4) for x in self.posts)
        yield Rectangle(0, self.floor, self.width, 5, Tone.INK)
        for disc in self.discs:
            face = Rectangle(*disc.box, Tone.LIGHT, 1.5)
            yield from moved([face, Text(0, 0, str(disc.number), self.type_size)], disc.x, disc.y)


class HanoiDisplay(Display[Board, Position]):
    rules_in_a_line = gettext_lazy(
        "Make the pegs look like the small picture, in as few moves as you can. "
        "Move one top disc at a time, and never onto a smaller one."
    )
    answer_note = gettext_lazy("Each move is from one peg to another, counted from the left.")

    def draw(self, board: Board, position: Position, scene: Scene) -> SafeString:
        layout, pressed = position.layout, pegs_in(scene.form, board)
        lifted = top_of(layout, pressed[0]) if len(pressed) == 1 and layout != board.goal else None
        pegs = [
            {
                "label": label,
                "hint": scene.looks.get(peg, {}).get("hint"),
                "is_lifted": lifted and [peg] == pressed,
                "has_focus": [peg] == pressed[-1:],
            }
            for peg, label in enumerate(describe_pegs(board, layout))
        ]
        context = {
            "picture_label": scene.label,
            "pegs": pegs,
            "source": pressed[0] + 1 if lifted else "",
            "rack": Rack.to_play(board, layout, lifted),
            "goal": Rack.of_goal(board),
            "goal_in_words": " ".join(describe_pegs(board, board.goal)),
        }
        return render_to_string("hanoi/board.html", context)

    def diagram(self, board: Board, position: Position) -> Diagram:
        """The goal is on the puzzle already, so the answer is the moves that lead there."""
        if position.layout == board.goal:
            return _moves_of(board)
        rack, goal = Rack.to_play(board, position.layout), Rack.of_goal(board)
        shapes = [
            *moved(rack.shapes(), 0, -rack.top),
            Line(_WIDTH / 2, 160, _WIDTH / 2, 184, 3),
            *(Line(_WIDTH / 2 + side, 176, _WIDTH / 2, 184, 3) for side in (-8, 8)),
            Rectangle(36, 192, _WIDTH - 72, 102, stroke=1.5),
            *moved(goal.shapes(), 48, 196),
        ]
        return Diagram(6, 296 * _ON_PAPER, list(moved(shapes, 0, 0, _ON_PAPER)))


def _moves_of(board: Board) -> Diagram:
    """In reading order, on a sheet that is about square."""
    moves = [f"{move.source + 1}>{move.target + 1}" for move in shortest_way(board, board.start)]
    columns = max(4, isqrt(len(moves) // 2))
    texts = [
        Text(at % columns * 1.5 + 0.75, at // columns * 0.75 + 0.5, move, 0.45)
        for at, move in enumerate(moves)
    ]
    width, height = columns * 1.5, ceil(len(moves) / columns) * 0.75 + 0.25
    return Diagram(width, height, [Rectangle(0, 0, width, height, stroke=THIN), *texts])

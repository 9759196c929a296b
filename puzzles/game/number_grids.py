"""What games share whose board is a grid of numbers, and whose marks span two squares."""

import random
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString

from puzzles.engine.board import Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.steps import AnyMark, Step
from puzzles.engine.grids import NumberGrid, Square
from puzzles.engine.levels import Level
from puzzles.engine.near_misses import FindAnswers, NewDraft, search
from puzzles.game.display import LogicDisplay
from puzzles.game.drawing_tool import DrawingTool, Sketch
from puzzles.game.maker import Efforts, Maker
from puzzles.game.notation import IdNotation
from puzzles.game.play import Form, Play
from puzzles.game.replies import Looks, add_look
from puzzles.game.squares import Cell, Scene, draw_grid, square_in
from puzzles.game.underlay import Shape, draw_shapes, shapes_in
from puzzles.game.verdicts import Position, Verdict


class NumberNotation(IdNotation[NumberGrid]):
    def canonical(self, board: NumberGrid) -> str:
        return self.write(min(board.turns()))


class NearMissMaker(Maker[NumberGrid]):
    daily_sizes = {Level.EASY: 7, Level.MIDDLE: 8, Level.HARD: 9, Level.SUNDAY: 10}
    other_sizes = range(6, 15)

    def __init__(
        self, new_draft: NewDraft, find_answers: FindAnswers, efforts: Mapping[Level, Efforts]
    ) -> None:
        self.new_draft, self.find_answers, self.efforts = new_draft, find_answers, efforts

    def make(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[NumberGrid]:
        return Labelled(search(level, size, rng, budget, self.new_draft, self.find_answers))


class NumberTool(DrawingTool[NumberGrid, Any]):
    gap = " "

    def sketch(self, board: NumberGrid, verdict: Verdict[Any]) -> Sketch:
        return [[str(number or ".") for number in row] for row in board.rows]


def pressed(board: NumberGrid, form: Form) -> tuple[Square, Square | None]:
    """A plain form's square, and the one that the press before it picked."""
    shape = board.height, board.width
    picked = square_in({"square": form["picked"]}, *shape) if "picked" in form else None
    return square_in(form, *shape), picked


class TwoPressDisplay(LogicDisplay[NumberGrid, Position, AnyMark]):
    """Without scripts, a first press picks a square, and the page remembers it for the second."""

    css_class: str

    def __init__(self, play: Play[NumberGrid, Position]) -> None:
        self._play = play

    @abstractmethod
    def can_pick(self, board: NumberGrid, square: Square) -> bool: ...

    @abstractmethod
    def paint(
        self, board: NumberGrid, position: Position, picked: Square | None
    ) -> tuple[Sequence[Cell], Sequence[Shape]]: ...

    @abstractmethod
    def label(self, board: NumberGrid) -> str:
        """What a screen reader says of the whole board."""

    def draw(self, board: NumberGrid, position: Position, scene: Scene) -> SafeString:
        picked = self._just_picked(board, position, scene.form)
        cells, shapes = self.paint(board, position, picked)
        grid = draw_grid(
            cells,
            board.width,
            scene,
            css_class=f"{self.css_class} shaped",
            label=self.label(board),
            beneath=draw_shapes([*shapes, *shapes_in(scene.looks)], board.height, board.width),
        )
        if picked is None:
            return grid
        field = '{}<input type="hidden" name="picked" value="{}">'
        return format_html(field, grid, scene.form["square"])

    def trace(self, looks: Looks, board: NumberGrid, step: Step[AnyMark], link: str = "") -> None:
        """A link is numbered at a cause of its own."""
        free = [square for square in step.causes if "link" not in looks.get(square, {})]
        add_look(looks, free[:1] if link else (), link=link)

    def _just_picked(self, board: NumberGrid, position: Position, form: Form) -> Square | None:
        marks = self._play.write(board, position)
        if "picked" in form or form.get("marks", marks) != marks:
            return None
        places = (f"{row},{column}" for row, column in map(board.place, range(len(board.squares))))
        chosen = (square for square, place in enumerate(places) if place == form.get("square"))
        return next((square for square in chosen if self.can_pick(board, square)), None)

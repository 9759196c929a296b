"""The game interface, filled in further for grids of numbers whose rules strike out options."""

import random
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from puzzles.engine.board import Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.deduction.solver import Mark, Solver, Step
from puzzles.engine.formats.number_grids import FORMATS, NumberGridFormats
from puzzles.engine.grids import NumberGrid, Square
from puzzles.engine.levels import Level
from puzzles.engine.near_misses import DAILY_SIZES, SIZES, NewDraft, search
from puzzles.game import squares
from puzzles.game.drawing_tool import DrawingTool, Sketch
from puzzles.game.interface import Position
from puzzles.game.logic_game import Explained, LogicGame
from puzzles.game.notation import code_of_id, read_code
from puzzles.game.squares import Scene, square_in
from puzzles.game.underlay import Shape, draw_shapes, shapes_in
from puzzles.game.verdicts import Verdict


class NumberGridGame(LogicGame[NumberGrid, Position, Step[Mark]], Generic[Position, Mark]):
    daily_sizes = DAILY_SIZES
    formats = FORMATS
    spellings: NumberGridFormats
    solver: type[Solver[Position, Mark]]
    new_draft: NewDraft

    @abstractmethod
    def miscount(self, board: NumberGrid) -> str:
        """Why the numbers' total alone rules out an answer; empty if it does not."""

    @abstractmethod
    def can_pick(self, board: NumberGrid, square: Square) -> bool:
        """Whether a move of two presses can start here."""

    @abstractmethod
    def paint(
        self, board: NumberGrid, position: Position, picked: Square | None
    ) -> tuple[Sequence[squares.Square], Sequence[Shape]]: ...

    @abstractmethod
    def label(self, board: NumberGrid) -> str:
        """What a screen reader says of the whole board."""

    def generate(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[NumberGrid]:
        return Labelled(search(level, size, rng, budget, self.new_draft, self.find_answers))

    def sizes(self, level: Level) -> Sequence[int]:
        return SIZES

    def judge(self, board: NumberGrid, budget: Budget) -> Verdict[Position]:
        if problem := self.miscount(board):
            return Verdict(problem=problem)
        return super().judge(board, budget)

    def write(self, board: NumberGrid) -> str:
        return self.spellings.write_id(board)

    def read(self, line: str) -> NumberGrid:
        return self.spellings.read_one(line)

    def canonical(self, board: NumberGrid) -> str:
        return self.write(min(board.turns()))

    def encode(self, board: NumberGrid) -> str:
        return code_of_id(self.write(board))

    def decode(self, code: str) -> NumberGrid:
        return read_code(self, code, body="[0-9a-z_]+")

    def read_file(
        self, data: str | bytes, max_side: int | None = None
    ) -> list[Labelled[NumberGrid]]:
        return self.spellings.read(data, max_side)

    def write_file(self, boards: Sequence[Labelled[NumberGrid]], format: str) -> str:
        return self.spellings.write(boards, format)

    def shape(self, board: NumberGrid) -> tuple[int, int]:
        return board.height, board.width

    def elsewhere(self, board: NumberGrid) -> Mapping[str, str]:
        return {_("Open in puzz.link"): self.spellings.write_link(board)}

    def pressed(self, board: NumberGrid, form: Mapping[str, Any]) -> tuple[Square, Square | None]:
        """A plain form's square, and the one that the press before it picked."""
        shape = self.shape(board)
        picked = square_in({"square": form["picked"]}, *shape) if "picked" in form else None
        return square_in(form, *shape), picked

    def draw(self, board: NumberGrid, position: Position, scene: Scene) -> SafeString:
        picked = self._just_picked(board, position, scene.form)
        squares, shapes = self.paint(board, position, picked)
        grid = squares.draw_grid(
            squares,
            board.width,
            scene,
            css_class=f"{self.slug} shaped",
            label=self.label(board),
            beneath=draw_shapes([*shapes, *shapes_in(scene.looks)], *self.shape(board)),
        )
        if picked is None:
            return grid
        field = '{}<input type="hidden" name="picked" value="{}">'
        return format_html(field, grid, scene.form["square"])

    def explain(self, board: NumberGrid, answer: Position, budget: Budget) -> Explained[Step[Mark]]:
        return Explained(*self.solver(board, budget).explain(self.start(board), answer))

    def next_step(self, board: NumberGrid, position: Position, budget: Budget) -> Step[Mark] | None:
        return self.solver(board, budget).hint(position)

    def step_towards(
        self, board: NumberGrid, position: Position, answer: Position, budget: Budget
    ) -> Step[Mark] | None:
        return self.solver(board, budget).hint(position, answer)

    def after(self, board: NumberGrid, position: Position, step: Step[Mark]) -> Position:
        return self.solver.after(position, step)

    def tell(self, step: Step[Mark]) -> str:
        return " ".join(self.word(reason) for reason in step.summary or [step.reason])

    def _just_picked(
        self, board: NumberGrid, position: Position, form: Mapping[str, Any]
    ) -> Square | None:
        marks = self.write_position(board, position)
        if "picked" in form or form.get("marks", marks) != marks:
            return None
        places = (f"{row},{column}" for row, column in map(board.place, range(len(board.squares))))
        pressed = (square for square, place in enumerate(places) if place == form.get("square"))
        return next((square for square in pressed if self.can_pick(board, square)), None)


class NumberTool(DrawingTool[NumberGrid, Any]):
    gap = " "

    def sketch(self, board: NumberGrid, verdict: Verdict[Any]) -> Sketch:
        return [[str(number or ".") for number in row] for row in board.rows]

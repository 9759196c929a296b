"""Hanoi, as the site sees it."""

import random
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.board import Labelled
from puzzles.engine.budget import Budget
from puzzles.engine.levels import Level
from puzzles.game.maker import Maker
from puzzles.game.par_game import ParGame
from puzzles.game.replies import Reply
from puzzles.game.verdicts import Exhibit
from puzzles.games.hanoi import towers
from puzzles.games.hanoi.display import HanoiDisplay
from puzzles.games.hanoi.engine import generator, search
from puzzles.games.hanoi.engine.board import Board, Move, Position
from puzzles.games.hanoi.engine.formats import FORMATS
from puzzles.games.hanoi.engine.generator import RECIPES
from puzzles.games.hanoi.notation import HanoiNotation
from puzzles.games.hanoi.play import HanoiPlay
from puzzles.games.hanoi.wording import explain

_LONGEST_DAILY = 31  # moves, as for a tower of five


class HanoiMaker(Maker[Board]):
    daily_sizes = {level: recipe.discs for level, recipe in RECIPES.items()}
    # Four discs make only a few hundred boards, so each is its own theme, and rests for a year.
    allows_twins = True
    rest_days = 365

    def make(
        self, level: Level, size: int, rng: random.Random, budget: Budget, avoid: frozenset[str]
    ) -> Labelled[Board]:
        return Labelled(generator.generate(level, rng, budget, avoid))

    def themes(self, board: Board) -> frozenset[str]:
        return frozenset([board.canonical()])

    def shape(self, board: Board) -> tuple[int, int]:
        return board.size, board.pegs

    def size_of(self, board: Board) -> int:
        return board.size

    def name_size(self, size: int) -> str:
        return ngettext("%(count)s disc", "%(count)s discs", size) % {"count": size}


class Hanoi(ParGame[Board, Position]):
    slug = "hanoi"
    hue = "teal"
    card_script = "hanoi/card.js"
    name = _("Hanoi")
    tagline = _("Move the discs to the goal")
    summary = _(
        "The Tower of Hanoi, with a new start and goal every day: "
        "move one disc at a time, and never onto a smaller one."
    )
    levels = {
        Level.EASY: _("Four discs, par 10 to 13"),
        Level.MIDDLE: _("Five discs, par 18 to 24"),
        Level.HARD: _("Six discs on four pegs, par 12 to 14"),
        Level.SUNDAY: _("Seven discs on four pegs, par 16 to 18"),
    }
    figure_names = {"par": _("Par"), "pegs": _("Pegs")}

    formats = FORMATS
    notation = HanoiNotation()
    maker = HanoiMaker()
    play = HanoiPlay()
    display = HanoiDisplay()
    guide = towers.GUIDE
    deal = staticmethod(towers.deal)
    deals_at_random = False
    free_sizes = {size: str(size) for size in towers.SIZES}

    def shortest_way(self, board: Board, position: Position, budget: Budget) -> Sequence[Position]:
        """It needs no budget: the largest board's search takes some milliseconds."""
        way = [position]
        for move in search.shortest_way(board, position.layout):
            way.append(Position(move.made_on(way[-1].layout), way[-1].moves + 1))
        return way

    def flaw(self, board: Board, way: Sequence[Position]) -> str:
        return gettext("The start is already the goal.") if board.start == board.goal else ""

    def level_of(self, board: Board, par: int) -> Level:
        fitting = (level for level, recipe in RECIPES.items() if board.size <= recipe.discs)
        return next(fitting, Level.BEYOND) if par <= _LONGEST_DAILY else Level.BEYOND

    def measure(self, board: Board, par: int) -> dict[str, int]:
        return {"par": par, "pegs": board.pegs}

    def exhibits(self, board: Board, way: Sequence[Position]) -> Sequence[Exhibit[Position]]:
        if not way:
            return []
        return [
            Exhibit(way[0], {}, "The start", f"A par solution, from peg to peg: {_spelt(way)}.")
        ]

    def tell(self, board: Board, before: Position, after: Position, left: int) -> Reply:
        move = Move.between(before.layout, after.layout)
        looks = {move.source: {"hint": "cause"}, move.target: {"hint": "target"}}
        return Reply(explain(board, before.layout, move), looks=looks)

    def as_json(self, board: Board, way: Sequence[Position]) -> dict[str, Any]:
        start, goal = str(board).split()
        return {"start": start, "goal": goal, "par": len(way) - 1, "answer": _pegs_along(way)}

    def as_text(self, board: Board, way: Sequence[Position], *, count_only: bool) -> str:
        par = len(way) - 1
        heading = f"({self.maker.describe_size(board)} on {board.pegs} pegs): par {par}"
        if count_only or not par:
            return f"{heading}.\n\n  {board}"
        moves = f"Move, from peg to peg: {_spelt(way)}"
        return f"{heading}, level {self.level_of(board, par)}.\n\n  {board}\n\n{moves}"


def _pegs_along(way: Sequence[Position]) -> list[list[int]]:
    moves = (Move.between(before.layout, after.layout) for before, after in pairwise(way))
    return [[move.source + 1, move.target + 1] for move in moves]


def _spelt(way: Sequence[Position]) -> str:
    return " ".join(f"{source}>{target}" for source, target in _pegs_along(way))


GAME = Hanoi()

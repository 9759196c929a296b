"""Bridges, as the site sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.budget import Budget
from puzzles.engine.deduction.solver import Step
from puzzles.engine.levels import Level
from puzzles.engine.reasons import Reason
from puzzles.game.diagram import Diagram
from puzzles.game.drawing_tool import Ink
from puzzles.game.logic_game import Nudge
from puzzles.game.number_grids import NumberGridGame, NumberTool
from puzzles.game.replies import Looks, Reply
from puzzles.game.squares import Square
from puzzles.game.underlay import Shape
from puzzles.games.bridges import diagram, drawing, lessons, moves, remarks, terminal, wording
from puzzles.games.bridges.engine.board import LARGEST_NUMBER, Board, Position, chart_of
from puzzles.games.bridges.engine.counting import find_answers
from puzzles.games.bridges.engine.draft import Draft
from puzzles.games.bridges.engine.formats import FORMATS
from puzzles.games.bridges.engine.play import assess
from puzzles.games.bridges.engine.reasoning import BridgeSolver, Mark
from puzzles.games.bridges.marks import read_marks, write_marks


class Islands(NumberTool):
    inks = (
        Ink(".", "water"),
        *(Ink(str(n), f"island {n}", "ring", str(n)) for n in range(1, LARGEST_NUMBER + 1)),
    )
    help = "A click cycles water, 1 to 8."


class Bridges(NumberGridGame[Position, Mark]):
    slug = "bridges"
    name = _("Bridges")
    tagline = _("Join the islands")
    summary = _("Hashi: join the islands by reasoning alone, with hints that explain themselves.")
    rules_in_a_line = _(
        "Join the islands into one group with bridges that run across or down, at most two between "
        "a pair, and never crossing. A number counts its island’s bridges."
    )
    levels = {
        Level.EASY: _("Counting, and bridges in the way"),
        Level.MIDDLE: _("Needs isolation at one point"),
        Level.HARD: _("Needs it again and again"),
        Level.SUNDAY: _("Needs a short what-if"),
    }
    own_figures = {"islands": _("Islands"), "bridges": _("Bridges")}
    drawing_tool = Islands()
    rule_titles = wording.RULE_TITLES
    simple_rules = frozenset({"count", "crossing"})
    reasons = wording.REASONS
    lesson_boards = lessons.LESSON_BOARDS
    worked_example = lessons.WORKED_EXAMPLE
    spellings = FORMATS
    solver = BridgeSolver
    new_draft = Draft.new

    def miscount(self, board: Board) -> str:
        sentence = gettext(
            "No answer: the numbers add up to %(total)s, but every bridge has two ends, "
            "so their total must be even."
        )
        return sentence % {"total": total} if (total := sum(board.squares)) % 2 else ""

    def start(self, board: Board) -> Position:
        return (0,) * len(chart_of(board).links)

    def write_position(self, board: Board, position: Position) -> str:
        return write_marks(position)

    def read_position(self, board: Board, marks: str) -> Position:
        return read_marks(board, marks)

    def move(self, board: Board, position: Position, form: Mapping[str, Any]) -> Position:
        link = moves.link_pressed(board, position, *self.pressed(board, form))
        change = moves.closed_or_opened if form.get("closing") else moves.cycled
        return position if link is None else change(position, link)

    def can_pick(self, board: Board, square: int) -> bool:
        return square in board.numbers

    def constraints(self, board: Board) -> Mapping[str, Sequence[Mapping[str, object]]]:
        chart = chart_of(board)
        ends = [chart.ends(link) for link in range(len(chart.links))]
        return {
            "islands": [
                {"kind": "sum", "of": [link for link, _neighbour in own], "least": n, "most": n}
                for own, n in zip(chart.neighbours, board.numbers.values(), strict=True)
            ],
            "crossings": [
                {"kind": "exclusive", "of": links, "at": square}
                for square, links in chart.links_over.items()
                if len(links) > 1
            ],
            "joined": [{"kind": "connected", "of": chart.islands, "links": ends}],
        }

    def paint(
        self, board: Board, position: Position, picked: int | None
    ) -> tuple[Sequence[Square], Sequence[Shape]]:
        return drawing.paint(board, position, picked)

    def label(self, board: Board) -> str:
        return gettext(
            "Bridges board, %(rows)s rows by %(columns)s columns. Arrows move; Shift with an "
            "arrow builds from an island; Space on water cycles one bridge, two, none."
        ) % {"rows": board.height, "columns": board.width}

    def diagram(self, board: Board, position: Position) -> Diagram:
        return diagram.draw(board, position)

    def describe(self, board: Board, position: Position) -> Reply:
        return remarks.describe(board, position)

    def find_answers(self, board: Board, budget: Budget) -> Sequence[Position]:
        return find_answers(board, budget)

    def word(self, reason: Reason) -> str:
        counts = {name: int(reason.parts.get(name, 0)) for name in ("short", "room")}
        spelt = {name: str(wording.SPELT.get(count, count)) for name, count in counts.items()}
        return super().word(Reason(reason.code, {**reason.parts, **spelt}))

    def looks_of(self, board: Board, step: Step[Mark]) -> Looks:
        return drawing.looks_of(board, step)

    def clashes(self, board: Board, position: Position) -> str:
        return remarks.name_clashes(board, assess(board, position))

    def count_wrong(self, board: Board, position: Position, answer: Position) -> str:
        return remarks.count_wrong(position, answer)

    def mistake(self, board: Board, position: Position, answer: Position) -> Nudge[Position] | None:
        return remarks.mistake(board, position, answer)

    def reveal(self, board: Board, position: Position, answer: Position) -> Nudge[Position]:
        return remarks.reveal(board, position, answer)

    def differences(self, board: Board, one: Position, other: Position) -> Sequence[int]:
        links = (link for link, count in enumerate(one) if count > max(0, other[link]))
        return sorted({end for link in links for end in chart_of(board).ends(link)})

    def measure(self, board: Board, answer: Position) -> dict[str, int]:
        return {"islands": len(board.numbers), "bridges": sum(answer)}

    def answer_as_json(self, board: Board, answer: Position | None) -> dict[str, Any]:
        built = [Mark(link, count) for link, count in enumerate(answer or ()) if count > 0]
        return {"answer": _placed(board, built)}

    def answers_as_text(self, board: Board, answers: Sequence[Position]) -> str:
        tables = [terminal.draw(board, answer) for answer in answers]
        return "\n\n".join([*tables, terminal.KEY]) if answers else terminal.draw(board, ())

    def step_as_json(self, board: Board, step: Step[Mark]) -> dict[str, Any]:
        built = [mark for mark in step.draws if mark.bridges > 0]
        limits = [Mark(link, count - 1) for link, count in step.rules_out]
        limits += [Mark(link, 0) for link, count in step.draws if count < 0]
        return {"at_least": _placed(board, built), "at_most": _placed(board, limits)}

    def step_as_text(self, board: Board, step: Step[Mark]) -> str:
        return " ".join(
            [self.word(step.reason), *(terminal.name_link(board, *m) for m in step.draws)]
        )


def _placed(board: Board, marks: Sequence[Mark]) -> list[tuple[int, ...]]:
    ends = (chart_of(board).ends(mark.link) for mark in marks)
    return [
        (*board.place(one), *board.place(other), mark.bridges)
        for (one, other), mark in zip(ends, marks, strict=True)
    ]


GAME = Bridges()

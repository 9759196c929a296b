"""One turn of a game. With JavaScript off, a plain form carries the whole of it, history too."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from django.http import HttpRequest
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from puzzles.game.logic_game import LogicGame
from puzzles.game.replies import MoveRefusedError, Reply
from puzzles.game.squares import Scene
from puzzles.play import work_limit
from puzzles.play.help import HELP_ACTIONS, count_in, help_with
from puzzles.play.puzzle import Puzzle

MOST_UNDO_STEPS = 40
_MOST_IDEAS = 20
# Past and future together. Even with every character escaped, they fit a request's 64 kB.
_MOST_HISTORY_CHARACTERS = 18_000


@dataclass(frozen=True)
class Turn:
    """What the play component is drawn from."""

    puzzle: Puzzle
    position: Any
    reply: Reply
    past: list[str] = field(default_factory=list)
    future: list[str] = field(default_factory=list)
    helped: bool = False
    hints: int = 0
    nudges: int = 0
    ideas: frozenset[str] = frozenset()  # The rules that help was about.
    form: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def first(cls, puzzle: Puzzle, position: Any = None) -> Self:
        position = puzzle.start if position is None else position
        return cls(puzzle, position, puzzle.describe(position))

    @property
    def marks(self) -> str:
        return self.puzzle.game.play.write(self.puzzle.board, self.position)

    @property
    def drawing(self) -> SafeString:
        scene = Scene(self.reply.on_show.looks, form=self.form)
        return self.puzzle.game.display.draw(self.puzzle.board, self.position, scene)

    @property
    def moves(self) -> int | None:
        return self.puzzle.game.play.count_moves(self.position)

    @property
    def near(self) -> int:
        """The square that was last pressed, near which help looks first."""
        row, _comma, column = self.form.get("square", "").partition(",")
        if not column:
            return count_in(self.form.get("near", ""))
        _rows, columns = self.puzzle.game.maker.shape(self.puzzle.board)
        return max(0, (count_in(row) - 1) * columns + count_in(column) - 1)

    @property
    def needed(self) -> str:
        """The hardest idea that the player took help with."""
        game = self.puzzle.game
        rules = game.wording.titles if isinstance(game, LogicGame) else {}
        return next((rule for rule in reversed([*rules]) if rule in self.ideas), "")

    @property
    def stars(self) -> int:
        return 3 - self.helped - ((self.moves or 0) > self.puzzle.most_moves)

    @property
    def drawn_stars(self) -> str:
        return ("★" * self.stars).ljust(3, "☆")


def play_turn(request: HttpRequest, puzzle: Puzzle) -> Turn:
    """The turn that follows the button pressed in a plain form."""
    form, action = request.POST, request.POST.get("action", "")
    past, future = (form.get(name, "").split()[-MOST_UNDO_STEPS:] for name in ("past", "future"))
    for marks in (*past, *future):
        _position_in(puzzle, marks)
    turn = replace(
        Turn.first(puzzle, _position_in(puzzle, form.get("marks", ""))),
        past=past,
        future=future,
        helped=bool(form.get("helped")),
        hints=count_in(form.get("hints", "")),
        nudges=count_in(form.get("nudges", "")),
        ideas=frozenset(form.get("ideas", "").split()[:_MOST_IDEAS]),
        form=form,
    )
    if "step" in form:  # Next or Back, in help that is counted already.
        walked = _helped(request, turn, "hint" if form.get("walking") == "hint" else "nudge")
        reply = replace(walked.reply, shown=count_in(form["step"]))
        return replace(turn, reply=reply, helped=walked.helped)
    if action in HELP_ACTIONS:
        return _helped(request, turn, action)
    if action == "undo":
        return _at(turn, past[-1], past[:-1], [*future, turn.marks]) if past else turn
    if action == "redo":
        return _at(turn, future[-1], [*past, turn.marks], future[:-1]) if future else turn
    try:
        marks = _marks_after_move(turn, action)
    except MoveRefusedError as refusal:
        return replace(turn, reply=Reply(str(refusal)), form={**form.dict(), "refused": True})
    kept = min(MOST_UNDO_STEPS, _MOST_HISTORY_CHARACTERS // (len(marks) + 1))
    return turn if marks == turn.marks else _at(turn, marks, [*past, turn.marks][-kept:], [])


def _marks_after_move(turn: Turn, action: str) -> str:
    puzzle, game = turn.puzzle, turn.puzzle.game
    if action == "restart":
        return puzzle.start_marks
    if "apply" in turn.form:
        return str(turn.form["apply"])
    if turn.reply.solved:
        return turn.marks
    return game.play.write(puzzle.board, game.play.move(puzzle.board, turn.position, turn.form))


def _helped(request: HttpRequest, turn: Turn, action: str) -> Turn:
    try:
        reply = help_with(request, turn.puzzle, turn.position, action)
    except (work_limit.BusyError, work_limit.OverLimitError):
        reply = Reply(_("The site is busy. Ask again in a moment."))
    return replace(
        turn,
        reply=reply,
        helped=turn.helped or reply.helped,
        hints=turn.hints + (reply.helped and action == "hint"),
        nudges=turn.nudges + (bool(reply.idea) and action == "nudge"),
        ideas=turn.ideas | {reply.idea} - {""},
    )


def _at(turn: Turn, marks: str, past: list[str], future: list[str]) -> Turn:
    position = _position_in(turn.puzzle, marks)
    reply = turn.puzzle.describe(position)
    return replace(turn, position=position, reply=reply, past=past, future=future)


def _position_in(puzzle: Puzzle, marks: str) -> Any:
    return puzzle.game.play.read(puzzle.board, marks)
